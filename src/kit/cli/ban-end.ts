import { InvalidArgumentError } from 'commander';
import { banRequest } from '../api/admin.ts';
import { plainText } from '../api/text/pasted.ts';

const UNITS = { minutes: 60, mins: 60, hours: 3600, hrs: 3600, days: 86_400, weeks: 604_800 };

/** The end of a ban in seconds since the epoch, from a length such as "7d" or "2 weeks". */
export function parseBanLength(typed: string): number {
  const [, amount, unit = '?'] =
    /^(\d{1,5}(?:\.\d+)?) *([a-z]+)$/.exec(plainText(typed).trim().toLowerCase()) ?? [];
  const seconds = Object.entries(UNITS).find(([name]) => name.startsWith(unit))?.[1];
  if (seconds && Number(amount) > 0) return Math.ceil(Date.now() / 1000 + Number(amount) * seconds);
  throw new InvalidArgumentError('It must be a length such as 30m, 12h, 7d or 2w.');
}

/** The same from a date or a time, which is in UTC unless it says otherwise. */
export function parseBanEnd(typed: string): number {
  const time = plainText(typed)
    .trim()
    .toUpperCase()
    .replace(
      /[ T](\d\d:\d\d)(:[\d.]+)? *(?:UTC|(Z|[+-]\d\d:\d\d))?$/,
      (_, clock, seconds = ':00', zone = 'Z') => `T${clock}${seconds}${zone}`,
    );
  const until = banRequest.safeParse({ until: /^\d+$/.test(time) ? Number(time) : time }).data
    ?.until;
  if (until) return until;
  throw new InvalidArgumentError('It must be a date or a time, such as "2030-01-31 18:00".');
}
