// Times as an operator types them.
import { InvalidArgumentError } from 'commander';
import { plainText } from '../api/text/pasted.ts';
import { readTime } from '../api/times.ts';

export function parseTime(typed: string): number {
  const seconds = readTime(typed);
  if (seconds !== null) return seconds;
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
