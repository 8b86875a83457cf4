import * as z from 'zod';
import { count, flag, jsonObject, typedName } from './fields.ts';
import { leaderboardEntry } from './leaderboard.ts';

/** The body of `POST /api/pilots`. A pilot with no name gets a generated one. */
export const newPilotRequest = jsonObject({
  name: typedName.optional(),
  bot: flag.default(false),
});
export type NewPilotRequest = z.input<typeof newPilotRequest>;

/** The answer to `POST /api/pilots`: the only time that the token, 64 hex digits, is given out. */
export const newPilot = z.object({ id: z.string(), name: z.string(), token: z.string() });
export type NewPilot = z.infer<typeof newPilot>;

/** Totals and bests over all of a pilot's runs, ranked or not. */
export const pilotStats = z.object({
  matches: count,
  kills: count,
  deaths: count,
  bossKills: count,
  secondsFlown: count,
  totalScore: count,
  bestScore: count,
  bestWave: count,
});
export type PilotStats = z.infer<typeof pilotStats>;

export const HISTORY_LENGTH = 20;

export const pastRun = leaderboardEntry
  .omit({ rank: true, pilotId: true, name: true })
  .extend({ mode: z.string(), deaths: count, ranked: z.boolean() });
export type PastRun = z.infer<typeof pastRun>;

/** The answer to `GET /api/pilots/:id`. The history starts with the newest run. */
export const pilotProfile = z.object({
  id: z.string(),
  name: z.string(),
  stats: pilotStats,
  achievements: z.array(count),
  history: z.array(pastRun),
});
export type PilotProfile = z.infer<typeof pilotProfile>;
