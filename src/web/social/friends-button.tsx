import { panel, waitingCount } from './shell.ts';

export function FriendsButton() {
  const waiting = waitingCount.useValue();
  return (
    <button type="button" class="button small friends-button" onClick={() => panel.set('lists')}>
      Friends
      {waiting > 0 && <span class="tally">{waiting}</span>}
    </button>
  );
}
