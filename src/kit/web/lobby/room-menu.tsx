import type { OptionValues } from '../../game/game.ts';
import { Link } from '../browser/router.tsx';
import { DialogButton, LoadingContents } from '../ui/dialog.tsx';
import { lazy } from '../ui/lazy.tsx';

const RoomBoard = lazy(() => import('../leaderboard/room-board.tsx'), LoadingContents);

export function LeaveLink() {
  return (
    <Link href="/" class="button small" unguarded>
      Leave
    </Link>
  );
}

export function RoomMenu({ mode, options = {} }: { mode: string; options?: OptionValues }) {
  return (
    <>
      <DialogButton label="Leaderboard" size="wide">
        <RoomBoard mode={mode} options={options} />
      </DialogButton>
      <LeaveLink />
    </>
  );
}
