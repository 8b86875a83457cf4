// A challenge's id, as people type it, and the days that the daily ones are named after.
import { bareValue } from './pasted.ts';

export const DAY_SECONDS = 86_400;
export const MAX_CHALLENGE_ID_LENGTH = 64;

/** Stands for today's daily wherever an id is read. */
export const TODAYS_DAILY = 'daily';

export const CHALLENGE_ID_RULE = `must be 1 to ${MAX_CHALLENGE_ID_LENGTH} letters from a to z and digits, with hyphens between words, such as weekend-cup`;

/** The id that was meant: "Coupe d’été" is `coupe-dete`. Null if there is none. */
export function normaliseChallengeId(typed: string): string | null {
  const id = bareValue(typed)
    .normalize('NFD')
    .replace(/[\p{M}'’]/gu, '')
    .replace(/[\s\p{Pd}\u2212]+/gu, '-')
    .replace(/^daily-(\d{4})-(\d\d?)-(\d\d?)$/, (_, year: string, month: string, day: string) =>
      ['daily', year, month.padStart(2, '0'), day.padStart(2, '0')].join('-'),
    );
  return id.length <= MAX_CHALLENGE_ID_LENGTH && /^[a-z\d]+(?:[-_][a-z\d]+)*$/.test(id) ? id : null;
}

/** `YYYY-MM-DD` in UTC, for a time in milliseconds. */
export const dateAt = (time: number): string =>
  new Date(time).toISOString().slice(0, 'YYYY-MM-DD'.length);

/** As in `2027-01-09T18:00:00Z`. */
export const isoTime = (seconds: number): string =>
  new Date(seconds * 1000).toISOString().replace('.000', '');

/** The minute that a time falls in, as in `2027-01-09 18:00 UTC`. */
export const utcMinute = (seconds: number): string =>
  isoTime(seconds).replace(/T(\d\d:\d\d).*/, ' $1 UTC');

/** When a `YYYY-MM-DD` starts in UTC, in milliseconds. Null if the calendar has no such day. */
export function startOfDate(date: string): number | null {
  const time = /^\d{4}-\d\d-\d\d$/.test(date) ? Date.parse(date) : Number.NaN;
  return Number.isNaN(time) || dateAt(time) !== date ? null : time;
}

/** The daily that is open at a time in milliseconds. */
export const dailyId = (time: number): string => `daily-${dateAt(time)}`;

/** When a daily opens, in milliseconds. Null for any other id. */
export const dailyStart = (id: string): number | null =>
  id.startsWith('daily-') ? startOfDate(id.slice('daily-'.length)) : null;

/** Whether the id is, or looks like, a daily's. An operator cannot take it. */
export const isReservedId = (id: string): boolean => /^daily(?:-\d{4}-\d\d-\d\d)?$/.test(id);
