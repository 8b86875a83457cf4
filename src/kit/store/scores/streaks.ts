// Days in a row on which a pilot had a ranked run in the daily.
import { DAY_MS } from '../database/periods.ts';
import { bindAll, firstRow, type Statement } from '../database/query.ts';

// In this SQL, ?1 is a match and ?2 its daily's day.
const RANKED = 'FROM runs WHERE match_id = ?1 AND ranked';

/** The first of a pilot's stretches that ends on a day or later. */
const stretchFrom = (day: string, column: string) => `(
  SELECT ${column} FROM streaks WHERE pilot_id = runs.pilot_id AND last_day >= ${day}
  ORDER BY last_day LIMIT 1)`;

/** Joins the day to the stretches on both sides, since reports can come in any order. */
const ADD_DAY = `
  INSERT OR REPLACE INTO streaks
  SELECT pilot_id,
    coalesce(${stretchFrom('?2', 'iif(first_day = ?2 + 1, last_day, NULL)')}, ?2),
    coalesce(${stretchFrom('?2 - 1', 'iif(last_day = ?2 - 1, first_day, NULL)')}, ?2)
  ${RANKED} AND coalesce(${stretchFrom('?2', 'first_day > ?2')}, true)`;
const DROP_JOINED = `
  DELETE FROM streaks WHERE last_day = ?2 - 1 AND pilot_id IN (SELECT pilot_id ${RANKED})`;

/** To run once the match's runs are stored. A repeat changes nothing. */
export const extendStreaks = (matchId: string, dayStart: number): Statement[] =>
  bindAll([ADD_DAY, DROP_JOINED], matchId, dayStart / DAY_MS);

/** A streak that reached yesterday stands until today is over. */
export async function readStreak(db: D1Database, pilotId: string, now: number): Promise<number> {
  const sql = `
    SELECT last_day - first_day + 1 AS days FROM streaks WHERE pilot_id = ? AND last_day >= ?
    ORDER BY last_day DESC LIMIT 1`;
  const row = await firstRow<{ days: number }>(db, sql, pilotId, Math.floor(now / DAY_MS) - 1);
  return row?.days ?? 0;
}
