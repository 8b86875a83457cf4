// Trims the boards of weeks and months that are over, and remembers where each was cut.
import { type KeptPeriods, PAST_RANKS } from '../../api/leaderboard.ts';
import { allRows, bindAll, type Statement } from '../database/query.ts';
import { type BoardTable, CREWS, orderOf, PILOTS } from './boards.ts';

const MONTH_LENGTH = 'YYYY-MM'.length;

/** Notes the periods of the report in ?1. One that comes very late has its period cut again. */
export const NOTE_PERIODS = `
  INSERT INTO periods (name) VALUES (?1 ->> 'week'), (?1 ->> 'month')
  ON CONFLICT DO UPDATE SET cut = 0 WHERE cut`;

/**
 * SQL for whether a row of `placings` may return to its board. A past board has lost the entries
 * behind its cutoff, so one of those would come back with a rank that it never had.
 */
export const IS_KEPT = `
  (placings.period >= 'all' OR EXISTS (SELECT 1 FROM periods WHERE name = placings.period))
  AND NOT EXISTS (
    SELECT 1 FROM cutoffs
    WHERE cutoffs.period = placings.period AND cutoffs.mode = placings.mode
      AND cutoffs.team = placings.team
      AND (placings.minus_score, placings.finished_at) > (cutoffs.minus_score, cutoffs.finished_at))`;

/** The periods before the week in ?1 and the month in ?2 that have not been cut. */
const DUE = `
  SELECT name FROM periods INDEXED BY uncut_periods
  WHERE NOT cut AND name < max(?1, ?2) AND name < iif(length(name) = ${MONTH_LENGTH}, ?2, ?1)`;

const lastKept = (table: BoardTable) => `
  SELECT period, mode, team, minus_score, finished_at FROM (
    SELECT *, row_number() OVER (PARTITION BY period, mode, team ORDER BY ${orderOf(table)}) AS place
    FROM ${table.name} WHERE period IN (${DUE})) AS entry
  WHERE place = ${PAST_RANKS}`;

/** In a cooperative mode `bests` leads from a pilot to their crew, so it is cut where the crews are. */
const CUT_BOARDS = `
  INSERT OR REPLACE INTO cutoffs (period, mode, team, minus_score, finished_at)
  ${lastKept(CREWS)} UNION ALL ${lastKept(PILOTS)} AND NOT EXISTS (
    SELECT 1 FROM crew_bests WHERE period = entry.period AND mode = entry.mode AND team = entry.team)`;

/** Finds the cutoffs of the periods before these two. Each period is read once, as it ends. */
export const cutBoardsBefore = (week: string, month: string): Statement[] =>
  bindAll([CUT_BOARDS, `UPDATE periods SET cut = 1 WHERE name IN (${DUE})`], week, month);

const BEHIND = `
  entry.period = cutoffs.period AND entry.mode = cutoffs.mode AND entry.team = cutoffs.team
  AND (entry.minus_score, entry.finished_at) > (cutoffs.minus_score, cutoffs.finished_at)`;

/** Deletes up to so many of a table's entries that are behind a cutoff. */
export function trimEntries(table: BoardTable, limit: number): Statement {
  const key = `period, mode, team, ${orderOf(table)}`;
  return [
    `DELETE FROM ${table.name} WHERE (${key}) IN (
      SELECT ${key.replace(/\w+/g, 'entry.$&')}
      FROM cutoffs INDEXED BY untrimmed_boards CROSS JOIN ${table.name} AS entry
      WHERE NOT trimmed AND ${BEHIND} LIMIT ${limit})`,
  ];
}

/** After this, no sweep reads those boards again. */
export const NOTE_TRIMMED = `
  UPDATE cutoffs INDEXED BY untrimmed_boards SET trimmed = 1 WHERE NOT trimmed
  ${[PILOTS, CREWS].map(({ name }) => `AND NOT EXISTS (SELECT 1 FROM ${name} AS entry WHERE ${BEHIND})`).join(' ')}`;

export async function readKeptPeriods(db: D1Database): Promise<KeptPeriods> {
  const rows = await allRows<{ name: string }>(db, 'SELECT name FROM periods ORDER BY name DESC');
  const names = rows.map(({ name }) => name);
  return {
    weeks: names.filter((name) => name.length > MONTH_LENGTH),
    months: names.filter((name) => name.length === MONTH_LENGTH),
  };
}
