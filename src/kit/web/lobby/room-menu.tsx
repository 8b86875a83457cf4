import type { ChallengeView } from '../../client/room-view.ts';
import type { OptionValues } from '../../game/game.ts';
import { Link } from '../browser/router.tsx';
import { DialogButton, LoadingContents } from '../ui/dialog.tsx';
import { lazy } from '../ui/lazy.tsx';

const RoomBoard = lazy(() => import('../leaderboard/room-board.tsx'), LoadingContents);
const ChallengeBoard = lazy(() => import('../challenges/room-board.tsx'), LoadingContents);

export function LeaveLink() {
  return (
    <Link href="/" class="button small" unguarded>
      Leave
    </Link>
  );
}

interface RoomMenuProps {
  mode: string;
  options?: OptionValues;
  challenge: ChallengeView | null;
}

export function RoomMenu({ mode, options = {}, challenge }: RoomMenuProps) {
  return (
    <>
      <DialogButton label="Leaderboard" title={challenge?.name || undefined} size="wide">
        {challenge?.id ? (
          <ChallengeBoard id={challenge.id} />
        ) : (
          <RoomBoard mode={mode} options={options} />
        )}
      </DialogButton>
      <LeaveLink />
    </>
  );
}
