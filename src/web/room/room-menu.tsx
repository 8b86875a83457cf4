import { BoardDialog } from '../leaderboard/board-dialog.tsx';
import { Link } from '../router.tsx';

export function LeaveLink() {
  return (
    <Link href="/" class="button small">
      Leave
    </Link>
  );
}

export function RoomMenu() {
  return (
    <>
      <BoardDialog />
      <LeaveLink />
    </>
  );
}
