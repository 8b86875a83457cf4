import * as z from 'zod/mini';
import type { OptionValues } from '../game/game.ts';
import { type Boards, boardModes, versionsOf } from '../game/options.ts';
import { count, counts, loose, numberInQuery, oneOf } from './fields.ts';
import { modeAmong } from './rooms.ts';

/** A period's index is its value on the wire. */
export const PERIODS = ['all', 'week', 'month'] as const;
export type Period = (typeof PERIODS)[number];

const MAX_BOARD_ENTRIES = 100;

/** Counting costs a row for each place, so pages end here, and any lower rank is the next one. */
export const EXACT_RANKS = 1000;

/** How many places a board keeps once its week or month is over. */
export const PAST_RANKS = 100;

/** How old a public answer may be, counting every cache that it passes through. */
export const CACHE_SECONDS = 5;

/** The query of `GET /api/leaderboard`. `players` is the team size, and 0 is any. */
export const leaderboardQuery = (game: Boards) =>
  z.object({
    period: z._default(oneOf(PERIODS), 'all'),
    players: numberInQuery(0, Math.max(...versionsOf(game).map(({ seats }) => seats)), 0),
    mode: modeAmong(boardModes(game)),
    /** Any day of the week or the month, as `YYYY-MM-DD` or `YYYY-MM`. By default today. */
    date: z.optional(z.string()),
    /** A challenge's id. It has one board, whatever the period, mode and options. */
    challenge: z.optional(z.string()),
    /** As in `laps:5,walls:true`. */
    options: z.optional(z.string()),
    limit: numberInQuery(1, MAX_BOARD_ENTRIES, 50),
    offset: numberInQuery(0, EXACT_RANKS - 1, 0),
    /** Whose entry to give as `you`. */
    pilot: z.optional(z.string()),
    format: z._default(oneOf(['json', 'csv']), 'json'),
  });
export type LeaderboardQuery = Omit<
  z.infer<ReturnType<typeof leaderboardQuery>>,
  'options' | 'format'
> & {
  /** Those not named have their defaults. */
  options?: OptionValues;
};

export const crew = z.array(z.object({ pilotId: z.string(), name: z.string() }));

/** An entry with these figures of the game. */
export const entryWith = (figures: string[]) =>
  z.object({
    rank: count,
    pilotId: z.string(),
    name: z.string(),
    score: count,
    ...counts(figures),
    /** Seconds flown. */
    duration: count,
    players: count,
    /** Seconds since the epoch, as on the wire. */
    finishedAt: count,
    matchId: z.string(),
    hasReplay: z.boolean(),
    /** These two are given in a cooperative mode, where the fields above are one member's. */
    crew: z.optional(crew),
    won: z.optional(z.boolean()),
  });
export const leaderboardEntry = loose(entryWith([]));
export type LeaderboardEntry = z.infer<typeof leaderboardEntry>;

export const pilotsIn = ({ crew, pilotId, name }: LeaderboardEntry) => crew ?? [{ pilotId, name }];

export const isEntryOf = (entry: LeaderboardEntry, id: string | undefined): boolean =>
  pilotsIn(entry).some(({ pilotId }) => pilotId === id);

export const boardOf = <Entry extends z.ZodMiniType>(entry: Entry) =>
  z.object({
    entries: z.array(entry),
    /** Whether another page follows. */
    more: z.boolean(),
    /** Given when the request names a pilot, and null if that pilot is not on this board. */
    you: z.optional(z.nullable(entry)),
  });

/** The answer to `GET /api/leaderboard/periods`: each week's Monday and each `YYYY-MM`, latest first. */
export const keptPeriods = z.object({ weeks: z.array(z.string()), months: z.array(z.string()) });
export type KeptPeriods = z.infer<typeof keptPeriods>;

/** The answer to `GET /api/leaderboard`, with any game's figures. */
export const leaderboard = boardOf(leaderboardEntry);
export type Leaderboard = z.infer<typeof leaderboard>;
