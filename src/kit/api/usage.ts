import * as z from 'zod/mini';
import { count, numberInQuery } from './fields.ts';

export const MAX_USAGE_DAYS = 366;
/** A month of the bill, and the days that an answer has by default. */
export const MONTH_DAYS = 30;

/** What Cloudflare counts, of all that the estimate covers. */
export const METERS = [
  'objectRequests',
  'duration',
  'objectRows',
  'd1Rows',
  'workerRequests',
] as const;
export type Meter = (typeof METERS)[number];

export const METER_NAMES: Record<Meter, string> = {
  objectRequests: 'Object requests',
  duration: 'Duration (GB-s)',
  objectRows: 'Object rows written',
  d1Rows: 'D1 rows written',
  workerRequests: 'Worker requests',
};

/** The query of `GET /api/admin/usage`. */
export const usageQuery = z.object({ days: numberInQuery(1, MAX_USAGE_DAYS, MONTH_DAYS) });

const usageDay = z.object({
  /** `YYYY-MM-DD`, in UTC. */
  day: z.string(),
  /** Different pilots who had a seat in a match. Bots are not among them. */
  players: count,
  matches: count,
  /** Hours of play in the matches that have ended. */
  roomHours: z.number(),
  /** The part of those for which the room was billed for duration. */
  awakeHours: z.number(),
  /** The estimated share of the free plan's day that its fullest meter took. 1 is all of it. */
  freeShare: z.number(),
});
export type UsageDay = z.infer<typeof usageDay>;

/** The answer to `GET /api/admin/usage`. `days` ends with today. The rest is an estimate. */
export const usage = z.object({
  days: z.array(usageDay),
  freePlan: z.object({
    today: z.array(z.object({ meter: z.enum(METERS), used: count, limit: count })),
    /** The meter that the days of the bill's pace fill soonest. Null if nothing was played. */
    runsOutFirst: z.nullable(z.enum(METERS)),
    /** Whether each of those days stayed within every limit. */
    fits: z.boolean(),
  }),
  /** A month on the paid plan. */
  bill: z.object({
    /** It is at the pace of so many days up to today. */
    basedOnDays: count,
    dollars: z.number(),
    /** The part of `dollars` that is due with no use at all. */
    planDollars: z.number(),
    meters: z.array(
      z.object({ meter: z.enum(METERS), used: count, included: count, dollars: z.number() }),
    ),
  }),
  /** What the estimate rests on and leaves out, in a few sentences. */
  caveat: z.string(),
});
export type Usage = z.infer<typeof usage>;
