import './challenges.css';
import { TableNote, WaitingNote } from '../leaderboard/run-table.tsx';
import { ChallengeBoard } from './challenge-board.tsx';
import { useChallenge } from './use-challenge.ts';

/** A challenge's board in a dialog, so that a pilot can look without giving up a seat. */
export default function RoomChallengeBoard({ id }: { id: string }) {
  const { answer, ...waiting } = useChallenge(id);
  if (answer) return <ChallengeBoard challenge={answer} inRoom />;
  return (
    <TableNote>
      <WaitingNote {...waiting} />
    </TableNote>
  );
}
