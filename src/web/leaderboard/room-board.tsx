import { useState } from 'preact/hooks';
import { Board } from './board.tsx';
import { FIRST_CHOICE } from './board-choice.ts';

/** The leaderboard in a dialog, so that a pilot can look without giving up a seat. */
export default function RoomBoard() {
  const [choice, choose] = useState(FIRST_CHOICE);
  return <Board choice={choice} choose={choose} newTab />;
}
