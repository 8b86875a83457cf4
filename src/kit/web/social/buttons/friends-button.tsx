import { panel, waitingCount } from '../../state/friends.ts';
import { Tally } from './count-badge.tsx';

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
