import { useState } from 'preact/hooks';
import { Board } from './board.tsx';
import { readChoice } from './board-choice.ts';

/** The leaderboard in a dialog, so that a pilot can look without giving up a seat. */
export default function RoomBoard({ mode }: { mode: string }) {
  const [choice, choose] = useState(readChoice(`mode=${mode}`));
  return <Board choice={choice} choose={choose} newTab />;
}
