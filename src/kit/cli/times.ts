// Times as an operator types them.
import { InvalidArgumentError } from 'commander';
import { startOfDate } from '../api/text/challenge-ids.ts';
import { bareValue, plainText } from '../api/text/pasted.ts';

const TIME =
  /^(\d{4}-\d\d-\d\d)(?:(?:t|,?\s+)(\d\d?):(\d\d)(?::(\d\d)(?:\.\d+)?)?)?\s*(?:z|utc|gmt)?(?:([+-]\d\d):?(\d\d)?)?$/;

/** Seconds since the epoch, from those or from an ISO 8601 time. Without an offset it is in UTC. */
export function parseTime(typed: string): number {
  const text = bareValue(typed).replace(/[\p{Pd}\u2212]/gu, '-');
  // Fewer digits would be a year or a date without its hyphens.
  if (/^\d{9,}$/.test(text)) return Number(text);
  const [, date = '', hour = '0', minute = '00', second = '00', hours = '+00', minutes = '00'] =
    TIME.exec(text) ?? [];
  const time = Date.parse(
    `${date}T${hour.padStart(2, '0')}:${minute}:${second}${hours}:${minutes}`,
  );
  // `Date.parse` alone would take 30 February for a day in March.
  if (startOfDate(date) !== null && !Number.isNaN(time)) return time / 1000;
  throw new InvalidArgumentError(
    'It must be a date or a time, such as 2027-01-09, "2027-01-09 18:00" (both UTC) or 2027-01-09T18:00+01:00.',
  );
}

const UNITS = { minutes: 60, mins: 60, hours: 3600, hrs: 3600, days: 86_400, weeks: 604_800 };

/** The end of a ban in seconds since the epoch, from a length such as "7d" or "2 weeks". */
export function parseBanLength(typed: string): number {
  const [, amount, unit = '?'] =
    /^(\d{1,5}(?:\.\d+)?) *([a-z]+)$/.exec(plainText(typed).trim().toLowerCase()) ?? [];
  const seconds = Object.entries(UNITS).find(([name]) => name.startsWith(unit))?.[1];
  if (seconds && Number(amount) > 0) return Math.ceil(Date.now() / 1000 + Number(amount) * seconds);
  throw new InvalidArgumentError('It must be a length such as 30m, 12h, 7d or 2w.');
}
