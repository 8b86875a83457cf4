import type { MatchSetup } from '../game/game.ts';

export interface Replay {
  readonly matchId: string;
  readonly mode: string;
  readonly setup: MatchSetup;
  /** Milliseconds since the epoch. */
  readonly finishedAt: number;
  readonly ticks: number;
  /** Of the world after those ticks. */
  readonly hash: number;
  /** By run. Names are left out, so that a pilot can change or delete theirs. */
  readonly crew: { pilotId: string; bot: boolean; score: number }[];
  readonly journal: Uint8Array;
}
