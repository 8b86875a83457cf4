// A challenge is a mode, a ruleset, a seed and a time window. Times here are in seconds.
import * as z from 'zod/mini';
import { count } from './fields.ts';
import { leaderboardEntry } from './leaderboard.ts';
import { optionValues } from './options.ts';

/** A day on which nobody came can be browsed and flown for so long. Any other is kept for good. */
export const PAST_DAILY_DAYS = 366;
/** The replays of so many entries at the top of each challenge's board are kept for good. */
export const KEPT_CHALLENGE_REPLAYS = 10;
export const CHALLENGE_LEADERS = 5;
export const OTHER_CHALLENGES = 3;
export const CLOSED_CHALLENGES_A_PAGE = 20;

export const CHALLENGE_STATES = ['upcoming', 'open', 'closed'] as const;
export type ChallengeState = (typeof CHALLENGE_STATES)[number];

export const challengeSummary = z.object({
  id: z.string(),
  name: z.string(),
  mode: z.string(),
  opensAt: count,
  /** Null if it has no end. */
  closesAt: z.nullable(count),
});
export type ChallengeSummary = z.infer<typeof challengeSummary>;

/** `now` is in milliseconds. */
export function challengeState(
  { opensAt, closesAt }: Pick<ChallengeSummary, 'opensAt' | 'closesAt'>,
  now: number,
): ChallengeState {
  if (now < opensAt * 1000) return 'upcoming';
  return closesAt !== null && now >= closesAt * 1000 ? 'closed' : 'open';
}

/** The query of `GET /api/challenges`. `before` is an earlier answer's `next`. */
export const challengeListQuery = z.object({
  before: z.optional(
    z.string().check(z.regex(/^\d{1,11}\.[\w-]{1,64}$/, 'must be the "next" of an earlier answer')),
  ),
});

/** The answer to `GET /api/challenges`. `next` is given if there are older ones. */
export const challengeList = z.object({
  challenges: z.array(challengeSummary),
  next: z.optional(z.string()),
  /** The server's clock. */
  now: count,
});
export type ChallengeList = z.infer<typeof challengeList>;

/** What anyone may know of a challenge's terms. */
export const publicTerms = z.extend(challengeSummary, {
  /** Given if the mode has any. */
  options: z.optional(optionValues),
  /** How many starts each pilot has, or null for any number. */
  attempts: z.nullable(count),
});

export const challengeInfoOf = <Entry extends z.ZodMiniType>(entry: Entry) =>
  z.extend(publicTerms, {
    state: z.enum(CHALLENGE_STATES),
    /** The server no longer runs its rules, so it has a board but cannot be flown. */
    retired: z.boolean(),
    /** The server's clock. */
    now: count,
    leaders: z.array(entry),
    /** Only for the id `daily`: the operator's open challenges, the latest to open first. */
    others: z.optional(z.array(challengeSummary)),
    /** These two are given for a token. */
    you: z.optional(
      z.object({
        best: z.nullable(entry),
        attemptsLeft: z.nullable(count),
        /** Days in a row with a ranked run in the daily, up to today or yesterday. */
        streak: count,
      }),
    ),
    /** The pilot's and their friends' entries, ranked among themselves. */
    friends: z.optional(z.array(entry)),
  });

/** The answer to `GET /api/challenges/:id`, with any game's figures. */
export const challengeInfo = challengeInfoOf(leaderboardEntry);
export type ChallengeInfo = z.infer<typeof challengeInfo>;

/** All that a room needs to fly a challenge. It has the seed, so no public answer gives it. */
export const challengeTerms = z.extend(publicTerms, {
  /** Names its board. A challenge whose terms change, or that reuses an id, has another key. */
  key: z.string(),
  ruleset: z.string(),
  seed: count,
});
export type ChallengeTerms = z.infer<typeof challengeTerms>;
