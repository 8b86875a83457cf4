// Times as an operator types them, in a command or in a request.
import * as z from 'zod/mini';
import { startOfDate } from './text/challenge-ids.ts';
import { bareValue } from './text/pasted.ts';

const TIME =
  /^(\d{4}-\d\d-\d\d)(?:(?:t|,?\s+)(\d\d?):(\d\d)(?::(\d\d)(?:\.\d+)?)?)?\s*(?:z|utc|gmt)?(?:([+-]\d\d):?(\d\d)?)?$/;

/** Seconds since the epoch, from those or from an ISO 8601 time. Without an offset it is in UTC. */
export function readTime(typed: string): number | null {
  const text = bareValue(typed).replace(/[\p{Pd}\u2212]/gu, '-');
  // Fewer digits would be a year or a date without its hyphens.
  if (/^\d{9,}$/.test(text)) return Number(text);
  const [, date = '', hour = '0', minute = '00', second = '00', hours = '+00', minutes = '00'] =
    TIME.exec(text) ?? [];
  const time = Date.parse(
    `${date}T${hour.padStart(2, '0')}:${minute}:${second}${hours}:${minutes}`,
  );
  // `Date.parse` alone would take 30 February for a day in March.
  return startOfDate(date) === null || Number.isNaN(time) ? null : time / 1000;
}

/** The end of the year 9999. In milliseconds it is 1978, so any later time is taken for that mistake. */
const LAST_SECOND = 253_402_300_799;
const TIME_RULE = 'must be seconds since the epoch, or a time such as 2030-01-31T18:00:00Z';

/** A time in a request. It parses to whole seconds, since many languages' clocks give a fraction. */
export const typedTime = z.pipe(
  z.pipe(
    z.union([z.number(), z.string()], TIME_RULE),
    z.transform((time) => (typeof time === 'string' ? readTime(time) : Math.floor(time))),
  ),
  z
    .number(TIME_RULE)
    .check(
      z.gte(0, TIME_RULE),
      z.lte(LAST_SECOND, 'looks like milliseconds, and must be in seconds since the epoch'),
    ),
);
