import type { Frame } from '../../client/frame.ts';
import { shipAt } from '../../game/index.ts';

/** What the HUD shows, copied out of a frame whose worlds are only on loan. */
export function readoutOf({ confirmed, next, seat, stalled }: Frame, ping: number | null) {
  const predicted = shipAt(next, seat);
  return {
    wave: confirmed.wave.number,
    resting: confirmed.wave.resting,
    lives: confirmed.lives,
    over: confirmed.over,
    ships: confirmed.ships.map(({ seat, health, tally }) => ({ seat, health, score: tally.score })),
    combo: predicted && { tenths: Math.floor(predicted.combo / 100), grace: predicted.comboGrace },
    stalled,
    ping: ping === null ? null : Math.round(ping),
  };
}

export type Readout = ReturnType<typeof readoutOf>;
