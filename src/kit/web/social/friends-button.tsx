import { panel, waitingCount } from './shell.ts';
import { Tally } from './tally.tsx';

export function FriendsButton() {
  return (
    <button
      type="button"
      class="button small"
      aria-haspopup="dialog"
      onClick={() => panel.set('lists')}
    >
      Friends <Tally count={waitingCount.useValue()} of="waiting" />
    </button>
  );
}
