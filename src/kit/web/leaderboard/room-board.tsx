import { useState } from 'preact/hooks';
import { Board } from './board.tsx';
import { type BoardChoice, readChoice } from './board-choice.ts';

/** The leaderboard in a dialog, so that a pilot can look without giving up a seat. */
export default function RoomBoard(board: Pick<BoardChoice, 'mode' | 'options'>) {
  const [choice, choose] = useState({ ...readChoice(''), ...board });
  return <Board choice={choice} choose={choose} newTab />;
}
