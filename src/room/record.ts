// What a room stores about itself, and is rebuilt from after hibernation or a restart.
import * as z from 'zod';
import { PHASES, type RoomOptions, roomOptions } from '../api/rooms.ts';
import { runResult, standing } from './results.ts';

export const RECORD_KEY = 'room';

const pilot = z.object({ id: z.string(), name: z.string(), bot: z.boolean() });

/** Someone who has joined. The hash lets them back in while the database does not answer. */
export const member = z.object({ pilot, tokenHash: z.string(), skin: z.int() });
export type Member = z.infer<typeof member>;

const flyer = member.extend({ playerId: z.int() });
export type Flyer = z.infer<typeof flyer>;

const seat = flyer.extend({
  ready: z.boolean(),
  pauseVote: z.boolean(),
  awaySince: z.number().nullable(),
});
export type Seat = z.infer<typeof seat>;

const match = z.object({
  id: z.string(),
  setup: z.object({ ruleset: z.string(), seed: z.int(), speedPercent: z.int() }),
  /** Everyone who has flown in the match. A pilot's index is their run's number. */
  crew: z.array(flyer),
  /** The tick that the latest restart resumed from, and how many in a row got no further. */
  restarts: z.object({ tick: z.int(), count: z.int() }).default({ tick: 0, count: 0 }),
  /** A hash of the address that the match counts against. */
  address: z.string().default(''),
  /** False once it has given up its slot in a long pause. */
  hasSlot: z.boolean().default(false),
  pausedAt: z.number().default(0),
});
export type MatchRecord = z.infer<typeof match>;

const results = z.object({
  matchId: z.string(),
  ending: z.enum(['defeat', 'abandoned', 'fault']),
  ranked: z.boolean(),
  wave: z.int(),
  duration: z.int(),
  runs: z.array(runResult.extend({ name: z.string(), playerId: z.int(), skin: z.int() })),
  standings: z.array(standing),
  /** GameOver waits for the standings until then. Null once it has been sent. */
  announceBy: z.number().nullable(),
});
export type Results = z.infer<typeof results>;

export const roomRecord = z.object({
  version: z.literal(1),
  code: z.string(),
  options: roomOptions,
  phase: z.enum(PHASES),
  /** When a countdown, or the results phase, ends. */
  phaseEndsAt: z.number(),
  /** In the order that their pilots arrived. */
  seats: z.array(seat),
  /** Seats promised by quick join. */
  holds: z.array(z.object({ pilotId: z.string(), until: z.number() })),
  /** How many empty seats the host wants filled. */
  wingmen: z.int(),
  /** Pilot ids, latest last. */
  kicked: z.array(z.string()),
  /** The operator has closed the room, which lasts only until its reports are delivered. */
  shut: z.boolean().default(false),
  match: match.nullable(),
  results: results.nullable(),
  changedAt: z.number(),
});
export type RoomRecord = z.infer<typeof roomRecord>;

export function newRecord(code: string, options: RoomOptions, now: number): RoomRecord {
  return {
    version: 1,
    code,
    options,
    phase: 'lobby',
    phaseEndsAt: 0,
    seats: [],
    holds: [],
    wingmen: 0,
    kicked: [],
    shut: false,
    match: null,
    results: null,
    changedAt: now,
  };
}
