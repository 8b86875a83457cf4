// Weeks and months as the boards have them: in UTC, and a week from its Monday.
import type { Period } from '../../api/leaderboard.ts';
import { DAY_SECONDS, dateAt, startOfDate } from '../../api/text/challenge-ids.ts';

const DAY_MS = DAY_SECONDS * 1000;

/** When the period that is `steps` after the one with `time` in it starts. */
function startOf(period: Period, time: number, steps = 0): number {
  const day = new Date(time);
  const [year, month] = [day.getUTCFullYear(), day.getUTCMonth()];
  if (period === 'month') return Date.UTC(year, month + steps);
  return Date.UTC(year, month, day.getUTCDate() - ((day.getUTCDay() + 6) % 7) + steps * 7);
}

/** The `date` of a board's address for the period with `time` in it. Empty unless it has ended. */
function dateFor(period: Period, time: number): string {
  const start = startOf(period, time);
  if (period === 'all' || start < 0 || start >= startOf(period, Date.now())) return '';
  return dateAt(start).slice(0, period === 'month' ? 'YYYY-MM'.length : undefined);
}

function timeIn(date: string): number {
  const [, year, month = '', day = '1'] = /^(\d{4})\D(\d\d?)(?:\D(\d\d?))?(?!\d)/.exec(date) ?? [];
  return startOfDate([year, month.padStart(2, '0'), day.padStart(2, '0')].join('-')) ?? Date.now();
}

/** The proper `date` for any day or month as it was typed. What cannot be read is the present. */
export const readDate = (period: Period, typed = ''): string => dateFor(period, timeIn(typed));

/**
 * The `date` of the period on either side, if there is one. They are those of `kept`, latest
 * first, and until that list has come those of the calendar.
 */
export function neighbours(period: Period, date: string, kept?: string[]) {
  const step = (steps: number) => dateFor(period, startOf(period, timeIn(date), steps));
  const past = (kept ?? [step(1), step(-1)]).map((each) => readDate(period, each)).filter(Boolean);
  return {
    earlier: past.find((each) => !date || each < date),
    later: date ? (past.findLast((each) => each > date) ?? '') : undefined,
  };
}

export function formatPeriod(period: Period, date: string): string {
  const start = startOf(period, timeIn(date));
  const format = (parts: Intl.DateTimeFormatOptions) =>
    new Intl.DateTimeFormat('en', { ...parts, year: 'numeric', timeZone: 'UTC' });
  return period === 'month'
    ? format({ month: 'long' }).format(start)
    : format({ month: 'short', day: 'numeric' }).formatRange(start, start + 6 * DAY_MS);
}
