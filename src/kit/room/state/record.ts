// What a room stores about itself, and is rebuilt from after hibernation or a restart.
import * as z from 'zod';
import { optionValues } from '../../api/options.ts';
import { PHASES, type RoomOptions, roomOptions } from '../../api/rooms.ts';
import { RANKINGS } from '../../protocol/messages.ts';
import { runResult, standing } from './results.ts';

export const RECORD_KEY = 'room';

const pilot = z.object({ id: z.string(), name: z.string(), bot: z.boolean() });

/** Someone who has joined. The hash lets them back in while the database does not answer. */
export const member = z.object({ pilot, tokenHash: z.string(), skin: z.int() });
export type Member = z.infer<typeof member>;

const participant = member.extend({ playerId: z.int() });
export type Participant = z.infer<typeof participant>;

const seat = participant.extend({
  ready: z.boolean(),
  pauseVote: z.boolean(),
  awaySince: z.number().nullable(),
  wantsRematch: z.boolean().default(false),
  givesUp: z.boolean().default(false),
  /** The match started without them. They fly once they press a key. */
  idle: z.boolean().default(false),
  /** A declared bot that came after a stranger had agreed to a ranked match. */
  waitsForNext: z.boolean().default(false),
  /** Their score so far has been recorded during this absence. */
  recorded: z.boolean().default(false),
});
export type Seat = z.infer<typeof seat>;

/** What a seat starts with, and has again after each match. */
export const NO_VOTES = {
  ready: false,
  pauseVote: false,
  wantsRematch: false,
  givesUp: false,
  idle: false,
  waitsForNext: false,
  recorded: false,
};

/** The ticks that a match has played, how many of them awake, and the messages that came in. */
const tally = z.object({ ticks: z.int(), awakeTicks: z.int(), messages: z.int() });
export type Tally = z.infer<typeof tally>;

const pausesUsed = z.object({
  count: z.int(),
  ms: z.number(),
  /** From when the pause that is under way counts, which may be yet to come. Null in play. */
  since: z.number().nullable(),
});
export type PausesUsed = z.infer<typeof pausesUsed>;

const match = z.object({
  id: z.string(),
  /** Only if the room has since left it, because the game no longer has it. */
  mode: z.string().optional(),
  setup: z.object({
    ruleset: z.string(),
    seed: z.int(),
    speedPercent: z.int(),
    options: z.optional(optionValues),
  }),
  /** Everyone who has flown in the match. A pilot's index is their run's number. */
  crew: z.array(participant),
  /** The tick that the latest restart resumed from, and how many in a row got no further. */
  restarts: z.object({ tick: z.int(), count: z.int() }).default({ tick: 0, count: 0 }),
  /** A hash of the address that the match counts against. */
  address: z.string().default(''),
  /** False once it has given up its slot in a long pause. */
  hasSlot: z.boolean().default(false),
  pausedAt: z.number().default(0),
  /** A vote for a pause has carried, and nobody has asked to go on. */
  pausedByVote: z.boolean().default(false),
  /** Since when someone has been here to wait for the absent. Null while nobody is. */
  attendedSince: z.number().nullable().default(0),
  /** On a fixed seed: by pilot, for those who started it. */
  rankings: z.record(z.string(), z.enum(RANKINGS)).optional(),
  /** Only where pausing is limited. */
  pauses: pausesUsed.optional(),
  /** As of the latest pause. */
  tally: tally.optional(),
});
export type MatchRecord = z.infer<typeof match>;

export const namedRun = runResult.extend({
  name: z.string(),
  playerId: z.int(),
  skin: z.int(),
  /** Lower is better, and the run did not last until the game ended the match. */
  unfinished: z.boolean().optional(),
  /** The mode is cooperative, and the pilot played too little to share the score. */
  guest: z.boolean().optional(),
});

/** The game's summary of the match stands beside these. */
const results = z.looseObject({
  matchId: z.string(),
  ending: z.enum(['defeat', 'abandoned', 'fault']),
  /** It lasted for as long as a match may. */
  survived: z.boolean().default(false),
  mode: z.string().default(''),
  options: z.optional(optionValues),
  ranked: z.boolean(),
  duration: z.int(),
  runs: z.array(namedRun),
  recap: z.looseObject({}).optional(),
  hasReplay: z.boolean().default(true),
  standings: z.array(standing),
  /** GameOver waits for the standings until then. Null once it has been sent. */
  announceBy: z.number().nullable(),
});
export type Results = z.infer<typeof results>;

/** What the room last knew of its challenge, whose terms are in its options. */
const challenge = z.object({
  state: z.enum(['upcoming', 'open', 'closed', 'withdrawn']),
  /** By pilot, for those who are here. */
  attemptsUsed: z.record(z.string(), z.int()),
  /** Attempts that the database may have counted for a match that did not take place. */
  refunds: z.array(z.object({ matchId: z.string(), pilotIds: z.array(z.string()) })),
});
export type ChallengeRecord = z.infer<typeof challenge>;

/** A part that cannot be read is dropped where the room can go on without it. */
export const roomRecord = z.object({
  version: z.literal(1),
  code: z.string(),
  options: roomOptions,
  /** The room's name is its host's, and changes with it. */
  namedAfterHost: z.boolean().default(false),
  phase: z.enum(PHASES).catch('paused'),
  /** When a countdown, or the results phase, ends. */
  phaseEndsAt: z.number(),
  /** In the order that their pilots arrived. */
  seats: z.array(seat).catch([]),
  /** Who has joined, latest last. `leftAt` is when they last gave up a seat, or 0. */
  visitors: z
    .array(z.object({ pilotId: z.string(), name: z.string(), leftAt: z.number() }))
    .catch([]),
  /** What the pilots who are ready have agreed to fly. Empty while nobody is ready. */
  agreedTerms: z.string().default(''),
  /** When a public room starts without those who are not ready. */
  startsAt: z.number().nullable().default(null),
  /** Seats promised by quick join. */
  holds: z.array(z.object({ pilotId: z.string(), until: z.number() })).catch([]),
  /** How many empty seats the host wants filled. */
  wingmen: z.int(),
  /** Pilot ids, latest last. */
  kicked: z.array(z.string()),
  /** The operator has closed the room, which lasts only until its reports are delivered. */
  shut: z.boolean().default(false),
  /** The game's revision when the room last ran. */
  revision: z.string().optional(),
  /** Why the last match stopped. It is repeated until then to each who joins, as after a reload. */
  interruption: z.object({ text: z.string(), until: z.number() }).optional(),
  challenge: challenge.optional(),
  match: match.nullable().catch(null),
  results: results.nullable().catch(null),
  changedAt: z.number(),
});
export type RoomRecord = z.infer<typeof roomRecord>;

export function newRecord(code: string, options: RoomOptions, now: number): RoomRecord {
  return {
    version: 1,
    code,
    options,
    namedAfterHost: false,
    phase: 'lobby',
    phaseEndsAt: 0,
    seats: [],
    visitors: [],
    agreedTerms: '',
    startsAt: null,
    holds: [],
    wingmen: 0,
    kicked: [],
    shut: false,
    ...(options.pinned?.challenge && {
      challenge: { state: 'open', attemptsUsed: {}, refunds: [] },
    }),
    match: null,
    results: null,
    changedAt: now,
  };
}
