// The operator's lists and tools. Times are seconds since the epoch.
import * as z from 'zod/mini';
import { unanswered } from './admin.ts';
import { ban } from './bans.ts';
import { count, jsonObject, oneOf, typedLine } from './fields.ts';
import { pilotCard } from './pilots.ts';
import { report } from './reports.ts';

export const ADMIN_PAGE_SIZE = 50;

/** Send an answer's `next` as `after` for the page that follows. It is null on the last. */
const next = z.nullable(z.string());
const cursor = (pattern: RegExp) =>
  z.optional(z.string().check(z.regex(pattern, 'must be the `next` of an earlier answer')));
const afterId = cursor(/^\d{1,15}$/);
const afterPilot = cursor(/^\d{1,15}(-[a-z\d]+)?$/);

/** The query of `GET /api/admin/reports`. */
export const reportsQuery = z.object({
  state: z._default(oneOf(['open', 'settled']), 'open'),
  pilot: z.optional(z.string()),
  after: afterId,
});

/** Its answer, newest first. `open` counts the whole queue. */
export const reportList = z.object({ reports: z.array(report), open: count, next });
export type ReportList = z.infer<typeof reportList>;

/** The answer to `DELETE /api/admin/reports/:id`. */
export const dismissedReport = z.object({ id: count, pilotId: z.string() });

/** A pilot as the operator sees them. */
export const adminPilot = z.extend(pilotCard, {
  bot: z.boolean(),
  createdAt: count,
  nameLocked: z.boolean(),
  ban: z.nullable(ban),
  openReports: count,
});
export type AdminPilot = z.infer<typeof adminPilot>;

/** The query of `GET /api/admin/pilots`. `q` is part of a name, an id, or a link that has one. */
export const pilotSearchQuery = z.object({ q: z.optional(z.string()), after: afterPilot });

/** Its answer, best match first. On a large server a page may be empty and still have a `next`. */
export const pilotList = z.object({ pilots: z.array(adminPilot), next });
export type PilotList = z.infer<typeof pilotList>;

export const bansQuery = z.object({ after: afterPilot });

/** The answer to `GET /api/admin/bans`, newest first. */
export const banList = z.object({ bans: z.array(z.extend(adminPilot, { ban })), next });
export type BanList = z.infer<typeof banList>;

export const MAX_WORDS = 2000;
export const MAX_WORD_BYTES = 96;
/** A whole language's list comes in one request. This is as high as `MAX_BODY_BYTES` can be set. */
export const MAX_WORDS_BODY_BYTES = 65_536;

/** The body of `PUT` and `DELETE /api/admin/words`, which add and remove these. */
export const wordsRequest = jsonObject({
  words: z
    .array(typedLine(MAX_WORD_BYTES), 'must be a list of text')
    .check(z.minLength(1, 'must have at least one word')),
});

/** The answer to `GET /api/admin/words`. */
export const wordList = z.object({ words: z.array(z.string()) });

/** The answer to a change: the whole list, and the words that were really added or removed. */
export const changedWords = z.extend(wordList, { changed: z.array(z.string()) });

export const MAX_LOG_ENTRIES = 10_000;

export const logQuery = z.object({ after: afterId });

export const logDetails = z.record(
  z.string(),
  z.union([z.string(), z.number(), z.boolean(), z.null()]),
);
export type LogDetails = z.infer<typeof logDetails>;

/** `action` is the name of the log event, such as `admin_banned_pilot`. */
export const logEntry = z.object({ id: count, at: count, action: z.string(), details: logDetails });
export type LogEntry = z.infer<typeof logEntry>;

/** The answer to `GET /api/admin/log`, newest first. */
export const adminLog = z.object({ entries: z.array(logEntry), next });
export type AdminLog = z.infer<typeof adminLog>;

/** What is left of a Notice's 256 bytes, after the words that mark it for older clients. */
export const MAX_ANNOUNCEMENT_BYTES = 240;

/** The body of `POST /api/admin/notice`. */
export const noticeRequest = jsonObject({
  text: typedLine(MAX_ANNOUNCEMENT_BYTES).check(
    z.minLength(1, 'must have at least one visible character'),
  ),
});

/** Its answer: the rooms that had someone to tell. */
export const sentNotice = z.object({ rooms: z.array(z.string()), unanswered });
