import * as z from 'zod/mini';
import { challengeLabel, count, counts, loose } from './fields.ts';
import { crew } from './leaderboard.ts';
import { optionValues } from './options.ts';

/** A replay is kept this long, and after that while one of its runs is this high on a board. */
export const REPLAY_DAYS = 30;
export const PROTECTED_RANKS = 100;

export const REPLAY_MEDIA_TYPE = 'application/octet-stream';

export const matchRunWith = (figures: string[]) =>
  z.object({
    pilotId: z.string(),
    name: z.string(),
    score: count,
    ...counts(figures),
    ranked: z.boolean(),
  });
const matchRun = loose(matchRunWith([]));
export type MatchRun = z.infer<typeof matchRun>;

export const matchOf = <Run extends z.ZodMiniType>(run: Run) =>
  z.object({
    matchId: z.string(),
    mode: z.string(),
    options: z.optional(optionValues),
    challenge: z.optional(challengeLabel),
    speedPercent: count,
    /** Seconds since the epoch, or null while the match runs. */
    finishedAt: z.nullable(count),
    hasReplay: z.boolean(),
    /** Given once a cooperative match has ended. Anyone else in `runs` was a guest, with no score. */
    crew: z.optional(crew),
    won: z.optional(z.boolean()),
    /** Best first. Wingmen and pilots who deleted themselves have none. */
    runs: z.array(run),
  });

/** The answer to `GET /api/matches/:matchId`, with any game's figures. */
export const matchInfo = matchOf(matchRun);
export type MatchInfo = z.infer<typeof matchInfo>;
