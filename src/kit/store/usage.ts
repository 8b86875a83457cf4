// Usage by day. A match's share is in its own row of `matches`, which is written anyway, so counting
// it writes no row. Those rows expire, so the hourly job adds up each past day into one that does not.
import { dateAt } from '../api/text/challenge-ids.ts';
import type { DayCounts } from '../billing/estimate.ts';
import { DAY_MS } from './database/periods.ts';
import { allRows, transaction } from './database/query.ts';

/** Days are numbered from the epoch. */
const dayOf = (time: number) => Math.floor(time / DAY_MS);

const FIRST_UNSETTLED = '(SELECT coalesce(max(day) + 1, 0) FROM usage_days)';

/** A match is joined to each of its players, and its own figures are taken from the first of those rows. */
const once = (total: string) => `coalesce(${total} FILTER (WHERE coalesce(player.key, 0) = 0), 0)`;
const sumOf = (field: string) => once(`sum(usage ->> '${field}')`);

/** The columns of `usage_days`, for the days from ?1 to ?2 that it does not have yet. */
const UNSETTLED_DAYS = `
  SELECT reported_at / ${DAY_MS} AS day, count(DISTINCT player.value), ${once('count(*)')},
    ${['runs', 'seconds', 'awakeSeconds', 'messages'].map(sumOf)}
  FROM matches LEFT JOIN json_each(usage, '$.players') AS player
  WHERE ended IN (0, 1) AND usage IS NOT NULL
    AND reported_at >= max(?1, ${FIRST_UNSETTLED}) * ${DAY_MS} AND reported_at < (?2 + 1) * ${DAY_MS}
  GROUP BY day`;

/** Yesterday is left open, for reports that were held up. */
export async function settleUsage(db: D1Database, now: number): Promise<void> {
  await transaction(db, [[`INSERT INTO usage_days ${UNSETTLED_DAYS}`, 0, dayOf(now) - 2]]);
}

const READ_DAYS = `
  SELECT day, players, matches, runs, seconds, awake_seconds AS awakeSeconds, messages
  FROM usage_days WHERE day BETWEEN ?1 AND ?2
  UNION ALL ${UNSETTLED_DAYS}`;

const QUIET = { players: 0, matches: 0, runs: 0, seconds: 0, awakeSeconds: 0, messages: 0 };

/** So many days up to today, oldest first, with the quiet ones. */
export async function readUsage(db: D1Database, now: number, days: number): Promise<DayCounts[]> {
  const first = dayOf(now) - days + 1;
  const rows = await allRows<typeof QUIET & { day: number }>(db, READ_DAYS, first, dayOf(now));
  const byDay = new Map(rows.map((row) => [row.day, row]));
  return Array.from({ length: days }, (_, at) => ({
    ...(byDay.get(first + at) ?? QUIET),
    day: dateAt((first + at) * DAY_MS),
  }));
}
