import * as z from 'zod';
import { count } from './fields.ts';
import { leaderboardEntry } from './leaderboard.ts';

/** A replay is kept this long, and after that while one of its runs is this high on a board. */
export const REPLAY_DAYS = 30;
export const PROTECTED_RANKS = 100;

export const REPLAY_MEDIA_TYPE = 'application/octet-stream';

const matchRun = leaderboardEntry
  .pick({ pilotId: true, name: true, score: true, wave: true, kills: true })
  .extend({ ranked: z.boolean() });
export type MatchRun = z.infer<typeof matchRun>;

/** The answer to `GET /api/matches/:matchId`. */
export const matchInfo = z.object({
  matchId: z.string(),
  mode: z.string(),
  speedPercent: count,
  /** Seconds since the epoch, or null while the match runs. */
  finishedAt: count.nullable(),
  hasReplay: z.boolean(),
  /** Best first. Wingmen and pilots who deleted themselves have none. */
  runs: z.array(matchRun),
});
export type MatchInfo = z.infer<typeof matchInfo>;
