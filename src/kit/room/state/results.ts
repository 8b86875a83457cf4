import * as z from 'zod';
import { count } from '../../api/fields.ts';
import { optionValues } from '../../api/options.ts';

/** One pilot's run, as the room hands it to the database. The game's own figures stand beside these. */
export const runResult = z.looseObject({
  pilotId: z.string(),
  score: count,
  /** Seconds played. */
  duration: count,
  /** The most pilots that played together during the run. */
  players: count,
  ranked: z.boolean(),
  /** Those that this run alone is enough for, whether or not the pilot has them already. */
  achievements: z.array(count),
});
export type RunResult = z.infer<typeof runResult>;

/** What a match has taken of the platform so far. `players` has a hash for each who is no bot. */
const matchUsage = z.object({
  players: z.array(count),
  runs: count,
  seconds: count,
  awakeSeconds: count,
  messages: count,
});
export type MatchUsage = z.infer<typeof matchUsage>;

/**
 * Runs of one match as they stood at `tick`; the report of its start has none. A pilot who leaves
 * and comes back is reported again with a later tick, and a report may be delivered twice: the sink
 * keeps one run for each match and pilot, the one with the latest tick.
 */
export const matchReport = z.object({
  matchId: z.string(),
  mode: z.string(),
  options: z.optional(optionValues),
  /** From the challenge's terms. The runs go to its board, or to none if it has gone. */
  challenge: z.object({ id: z.string(), key: z.string() }).optional(),
  /** No run of this challenge's match can reach its board, so the final standings need not wait. */
  practice: z.boolean().optional(),
  ruleset: z.string(),
  speedPercent: count,
  tick: count,
  /** Milliseconds since the epoch. */
  finishedAt: count,
  runs: z.array(runResult),
  /** Who shares the score, by sorted id, in the report that ends a cooperative match. */
  crew: z.array(z.string()).optional(),
  usage: matchUsage.optional(),
  /** It ends the match. So does any report with a replay. */
  final: z.boolean().optional(),
  /** The replay file, in the report that ends the match, unless the journal was lost. */
  replay: z.instanceof(Uint8Array).nullable(),
});
export type MatchReport = z.infer<typeof matchReport>;

/** How a recorded run compares. A rank of 0 is unranked. The game may have other personal bests. */
export const standing = z.looseObject({
  pilotId: z.string(),
  allTimeRank: count,
  weekRank: count,
  monthRank: count,
  newBestScore: z.boolean(),
  /** Only in a challenge, whose runs have no other rank and set no personal best. */
  challengeRank: z.optional(count),
  /** Whether this run is the pilot's entry on that board. */
  newChallengeBest: z.boolean().optional(),
  achievements: z.array(count),
});
export type Standing = z.infer<typeof standing>;

export const UNPLACED = {
  allTimeRank: 0,
  weekRank: 0,
  monthRank: 0,
  newBestScore: false,
  achievements: [],
};
