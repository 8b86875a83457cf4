import { panel, waitingCount } from '../../state/friends.ts';
import { CountBadge } from './count-badge.tsx';

export function FriendsButton() {
  return (
    <button
      type="button"
      class="button small"
      aria-haspopup="dialog"
      onClick={() => panel.set('lists')}
    >
      Friends <CountBadge count={waitingCount.useValue()} of="waiting" />
    </button>
  );
}
