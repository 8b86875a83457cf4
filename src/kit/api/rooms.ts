import * as z from 'zod/mini';
import type { Game } from '../game/game.ts';
import { type Boards, boardModes } from '../game/options.ts';
import { challengeLabel, flag, jsonObject, oneOf, typedName, wholeNumber } from './fields.ts';
import { meant, optionValues } from './options.ts';

/** One of `modes`, in any case. */
function typedMode(modes: readonly string[]) {
  const read = (typed: unknown) => (typeof typed === 'string' && meant(modes, typed)) || typed;
  return z.pipe(z.transform(read), oneOf(modes));
}

/** The same, and by default the first. */
export const modeAmong = (modes: readonly string[]) => z._default(typedMode(modes), modes[0] ?? '');

/** Which names and values are allowed depends on the mode, so `readPicks` checks them. */
function typedOptions(game: Pick<Game, 'options'>) {
  const anyOf = Object.entries(game.options ?? {}).map(([mode, table]) => ({
    title: mode,
    properties: Object.fromEntries(
      Object.entries(table).map(([name, option]) => [
        name,
        { title: option.label, enum: option.choices, default: option.default },
      ]),
    ),
  }));
  const description = "Values for the mode's options, by name";
  return z.optional(optionValues).register(z.globalRegistry, {
    description,
    ...(anyOf.length > 0 && { anyOf }),
  });
}

export const PHASES = ['lobby', 'countdown', 'playing', 'paused', 'results'] as const;
export type Phase = (typeof PHASES)[number];

export const hasMatch = (phase: Phase): boolean => phase !== 'lobby' && phase !== 'results';

export const STREAMS = ['snapshots', 'inputs', 'relay'] as const;
export type Stream = (typeof STREAMS)[number];

export const MIN_SPEED_PERCENT = 50;
export const MAX_SPEED_PERCENT = 200;
export const speedPercent = wholeNumber(MIN_SPEED_PERCENT, MAX_SPEED_PERCENT);

/** What every match of a room starts from, if it flies a challenge or has a match to beat. */
export const pinnedSetup = z.object({
  mode: z.string(),
  ruleset: z.string(),
  seed: z.int(),
  options: z.optional(optionValues),
  /** The id of the match to beat. */
  beat: z.optional(z.string()),
  challenge: z.optional(
    z.object({
      id: z.string(),
      /** Names its board. */
      key: z.string(),
      name: z.string(),
      /** Seconds since the epoch. */
      opensAt: z.number(),
      closesAt: z.nullable(z.number()),
      attempts: z.nullable(z.int()),
    }),
  ),
});
export type PinnedSetup = z.infer<typeof pinnedSetup>;

type Terms = Omit<PinnedSetup, 'beat' | 'challenge'> & NonNullable<PinnedSetup['challenge']>;

export function pinnedTo(terms: Terms): PinnedSetup {
  const { mode, ruleset, seed, options, id, key, name, opensAt, closesAt, attempts } = terms;
  const challenge = { id, key, name, opensAt, closesAt, attempts };
  return { mode, ruleset, seed, ...(options && { options }), challenge };
}

/** The part of a room's settings that follows from it. */
export const pinnedOptions = (pinned: PinnedSetup) => ({ mode: pinned.mode, pinned });

/** A room's settings, once every default is filled in. */
export const roomOptions = z.object({
  name: z.string(),
  mode: z.string(),
  public: z.boolean(),
  speedPercent,
  /** What the host has picked, in this mode or another. `withOptions` makes a match's of them. */
  picks: z.optional(optionValues),
  pinned: z.optional(pinnedSetup),
});
export type RoomOptions = z.infer<typeof roomOptions>;

/** Cloudflare's location hints. */
export const REGIONS = ['wnam', 'enam', 'sam', 'weur', 'eeur', 'apac', 'oc', 'afr', 'me'] as const;
export type Region = (typeof REGIONS)[number];
export const optionalRegion = z.pipe(
  z.transform((typed) =>
    typeof typed === 'string' ? typed.trim().toLowerCase() || undefined : typed,
  ),
  z.optional(oneOf(REGIONS)),
);

/** The settings of an ordinary room. One with no name takes its creator's. */
export const newRoomRequest = (game: Pick<Game, 'modes' | 'options'>) =>
  jsonObject({
    name: z.optional(typedName),
    mode: modeAmong(Object.keys(game.modes)),
    options: typedOptions(game),
    public: z._default(flag, false),
    speedPercent: z._default(speedPercent, 100),
    region: z.optional(optionalRegion),
  });

const reference = (description: string) =>
  z.optional(z.string('must be text')).register(z.globalRegistry, { description });

/** The body of `POST /api/rooms`. A challenge or a match to beat brings its own mode and speed. */
export const createRoomRequest = (game: Boards) =>
  z.extend(newRoomRequest(game), {
    mode: z.optional(typedMode(boardModes(game))),
    speedPercent: z.optional(speedPercent),
    challenge: reference("A challenge's id, or `daily` for today's"),
    beat: reference('The id of a match whose seed to play'),
  });
export type NewRoomRequest = z.input<ReturnType<typeof createRoomRequest>>;

/** The answer to `POST /api/rooms`. `url` is the invite link. */
export const newRoom = z.object({ code: z.string(), url: z.string() });
export type NewRoom = z.infer<typeof newRoom>;

/** The answer to `GET /api/rooms/:code`. */
export const roomInfo = z.object({
  code: z.string(),
  name: z.string(),
  public: z.boolean(),
  mode: z.string(),
  /** Given if the mode has any. */
  options: z.optional(optionValues),
  /** Given if every match has that challenge's seed. */
  challenge: z.optional(challengeLabel),
  /** Given if every match has the seed of the match with that id. */
  beat: z.optional(z.string()),
  /** These two are given if a match takes more than one player. Wingmen count. */
  minPlayers: z.optional(z.int()),
  playersNeeded: z.optional(z.int()),
  phase: z.enum(PHASES),
  players: z.array(
    z.object({ playerId: z.int(), pilotId: z.string(), name: z.string(), host: z.boolean() }),
  ),
});
export type RoomInfo = z.infer<typeof roomInfo>;

/** The query of `GET /api/rooms/:code/socket`. */
export const socketQuery = z.object({
  stream: z._default(oneOf(STREAMS), 'snapshots'),
  /** Asks for RoomDetails after each RoomState. */
  details: z._default(z.stringbool('must be true or false'), false),
  /** Keeps the pilot off the field until they send SetLoading. */
  loading: z._default(z.stringbool('must be true or false'), false),
  /** Joins as a spectator even if a seat is free. A pilot who has a seat keeps it. */
  watch: z._default(z.stringbool('must be true or false'), false),
});
export type SocketOptions = z.infer<typeof socketQuery>;

/** The body of `POST /api/rooms/quick-join`. */
export const quickJoinRequest = (game: Pick<Game, 'modes' | 'options'>) =>
  z.pick(newRoomRequest(game), { mode: true, options: true });

/** How long a seat that quick join has handed out waits for its pilot. */
export const QUICK_JOIN_HOLD_MS = 20_000;

/** A public room, as the room browser shows it. */
export const roomListing = z.extend(
  z.pick(roomInfo, {
    code: true,
    name: true,
    mode: true,
    options: true,
    challenge: true,
    beat: true,
    phase: true,
  }),
  {
    speedPercent: z.int(),
    /** How many are seated. */
    players: z.int(),
    /** Seats that are neither taken nor held. */
    freeSeats: z.int(),
  },
);
export type RoomListing = z.infer<typeof roomListing>;

export const MAX_LISTED_ROOMS = 50;
export const MAX_LISTED_FULL_ROOMS = 20;

/** The query of `GET /api/rooms`. Full rooms can be watched. */
export const roomListQuery = z.object({ include: z.optional(oneOf(['full'])) });

/** The answer to `GET /api/rooms`. */
export const roomList = z.object({ rooms: z.array(roomListing) });
