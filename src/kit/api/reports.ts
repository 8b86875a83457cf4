// What pilots report, and how the operator sees it. Times are seconds since the epoch unless they say otherwise.
import * as z from 'zod/mini';
import { count, jsonObject, typedLine, wholeNumber } from './fields.ts';

/** Counted from the last time that anyone reported the same thing. */
export const REPORT_DAYS = 30;
export const REPORTS_A_DAY_PER_PILOT = 20;
export const REPORTS_A_DAY_PER_ADDRESS = 100;
/** More than one address can send before its first reports expire. */
export const MAX_OPEN_REPORTS = 5000;
export const MAX_NOTE_BYTES = 256;
/** The queue counts every reporter, and names the first of them. */
export const MAX_NAMED_REPORTERS = 10;
/** How many lines on each side of a reported one are kept with it. */
export const CONTEXT_LINES = 3;

const code = z.string('must be text');
const reportOf = <Kind extends string, Shape extends z.core.$ZodShape>(kind: Kind, shape: Shape) =>
  jsonObject({
    kind: z.literal(kind),
    pilotId: code,
    ...shape,
    note: z._default(typedLine(MAX_NOTE_BYTES), ''),
  });

/** The body of `POST /api/reports`. It only points at something, and the server looks that up. */
export const reportRequest = z.discriminatedUnion(
  'kind',
  [
    reportOf('name', {}),
    /** `lineId` is the `id` of a ChatLine. */
    reportOf('chat', { room: code, lineId: wholeNumber(1, 2 ** 32 - 1) }),
    /** `sentAt` is in milliseconds, as the social socket gave it. */
    reportOf('message', { sentAt: wholeNumber(1, Number.MAX_SAFE_INTEGER) }),
    reportOf('run', { matchId: code }),
  ],
  'must be one of: name, chat, message, run',
);
export type ReportRequest = z.input<typeof reportRequest>;

/** The answer to `POST /api/reports`, which is the same whether or not others have reported it. */
export const receivedReport = z.object({ received: z.literal(true) });

const chatLine = z.object({
  id: count,
  pilotId: z.string(),
  name: z.string(),
  sentAt: count,
  text: z.string(),
});
export type SaidLine = z.infer<typeof chatLine>;

/** What the server found when the first report came. It does not change afterwards. */
export const evidence = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('name'), name: z.string() }),
  /** `lines` has the reported line, whose id is `lineId`, among those around it. */
  z.object({ kind: z.literal('chat'), room: z.string(), lineId: count, lines: z.array(chatLine) }),
  z.object({ kind: z.literal('message'), sentAt: count, text: z.string() }),
  /** While the report is open, the replay is kept as that of a top rank is. */
  z.object({
    kind: z.literal('run'),
    matchId: z.string(),
    mode: z.string(),
    score: z.int(),
    duration: count,
    finishedAt: count,
    ranked: z.boolean(),
  }),
]);
export type Evidence = z.infer<typeof evidence>;

export const OUTCOMES = ['dismissed', 'banned', 'renamed', 'removed'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export const report = z.object({
  id: count,
  /** Who is reported, as they are now. A deleted pilot has the name that they were reported under. */
  pilot: z.object({
    id: z.string(),
    name: z.string(),
    banned: z.boolean(),
    nameLocked: z.boolean(),
    deleted: z.boolean(),
    /** How many of their things are in the queue. */
    openReports: count,
  }),
  evidence,
  /** For a run: whether its replay can be watched now. */
  hasReplay: z.boolean(),
  /** How many pilots reported this. */
  count,
  /** `id` and `name` are null for one who has since deleted themself. */
  reporters: z.array(
    z.object({
      id: z.nullable(z.string()),
      name: z.nullable(z.string()),
      note: z.string(),
      at: count,
    }),
  ),
  reportedAt: count,
  expiresAt: count,
  /** Null while it is open. */
  outcome: z.nullable(z.enum(OUTCOMES)),
});
export type Report = z.infer<typeof report>;
