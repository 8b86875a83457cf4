// The columns that hold a game's figures. One that a game has no figure for holds 0.
import type { StoredFigures } from '../../game/hosted-game.ts';
import aliases from './figure-columns.sql';

function columnOf(part: string): string {
  const [, column] = new RegExp(`(\\w+) AS ${part}\\b`).exec(aliases) ?? [];
  if (!column) throw new Error(`figure-columns.sql has no ${part}`);
  return column;
}

export const PROGRESS = columnOf('progress');
export const BEST_PROGRESS = columnOf('bestProgress');
export const TOTALS = [columnOf('total0'), columnOf('total1'), columnOf('total2')] as const;
export const EXTRA = columnOf('extra');
/** A JSON array. */
export const BREAKDOWN = columnOf('breakdown');

/** SQL for a name that comes from the game. */
export const quoted = (name: string): string => `'${name.replaceAll("'", "''")}'`;

/** SQL for a figure of the reported run in `value`. */
export const reported = (name: string | undefined): string =>
  name ? `coalesce(value ->> ${quoted(name)}, 0)` : '0';

export const reportedBreakdown = ({ breakdown }: StoredFigures): string =>
  breakdown ? `coalesce(value -> ${quoted(breakdown.name)}, '[]')` : `'[]'`;

/** Part of a SELECT, with its comma, or nothing if the game has no such figure. */
export const selected = (column: string, name: string | undefined): string =>
  name ? `${column} AS ${quoted(name)},` : '';

export const boardFigures = ({ progress, totals }: StoredFigures = {}): string =>
  selected(PROGRESS, progress) + selected(TOTALS[0], totals?.[0]);
