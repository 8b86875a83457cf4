import * as z from 'zod';
import { variable } from '../../api/limits.ts';
import { PROTECTED_RANKS, REPLAY_DAYS } from '../../api/replays.ts';
import { seatNumbers } from '../../game/game.ts';
import type { HostedGame } from '../../game/hosted-game.ts';
import { boardModes, optionsOf, versionWith } from '../../game/options.ts';
import { DAY_MS, periodsAt } from '../database/periods.ts';
import { bindAll, type Statement, transaction } from '../database/query.ts';
import { VISIT_DAYS } from '../visits.ts';
import { boardName } from './board-names.ts';
import { type BoardTable, CREWS, orderOf, PILOTS, tableOf } from './boards.ts';
import { quoted } from './figure-columns.ts';
import { KEPT_OFFSET } from './kept-replays.ts';
import { cutBoardsBefore, NOTE_TRIMMED, trimEntries } from './past-boards.ts';

/** Half of the free plan's database. */
export const DEFAULT_REPLAY_BUDGET = 250_000_000;

/** The Worker's variables, under the names that an operator sets. */
export const retentionSettings = z.object({
  REPLAY_BUDGET_BYTES: variable(DEFAULT_REPLAY_BUDGET, 0, 9e9),
});

/** A replay counts for one database page more than its file, for its rows and unused space. */
export const REPLAY_OVERHEAD_BYTES = 4096;

/** The most that one statement deletes. So many replays, however small, outweigh the largest. */
export const ROWS_A_STATEMENT = 500;
/** With five rounds of eight statements, the whole hourly job makes 47 of the 50 queries that it is allowed. */
export const SWEEP_ROUNDS = 5;

/** SQL for the matches at the top of an all-time board. Each argument is SQL too. */
const topMatches = (table: BoardTable, board: string, team: string | number) => `
  SELECT match_id FROM ${table.name} WHERE period = 'all' AND mode = ${board} AND team = ${team}
  ORDER BY ${orderOf(table)} LIMIT ${PROTECTED_RANKS}`;

/**
 * The same for all of a mode's boards under other picks than the defaults. There could be millions,
 * so it steps through the index from each one that has an entry to the next.
 */
function topMatchesUnderPicks(table: BoardTable, plain: string, teams: number[]): string {
  // Their names all start with the plain one and a space, which '!' follows.
  const next = (after: string) => `(
    SELECT min(mode) FROM ${table.name} WHERE period = 'all' AND mode > ${after} AND mode < ${quoted(`${plain}!`)})`;
  return `
    WITH RECURSIVE boards (name) AS (
      SELECT ${next(quoted(plain))} UNION ALL SELECT ${next('name')} FROM boards WHERE name IS NOT NULL)
    SELECT top.value FROM boards CROSS JOIN json_each('[${teams}]') AS teams CROSS JOIN json_each((
      SELECT json_group_array(match_id) FROM (${topMatches(table, 'boards.name', 'teams.value')}))) AS top`;
}

/** The operator has yet to look at these. */
const NOT_REPORTED = `replays.match_id NOT IN (
  SELECT subject FROM reports WHERE kind = 'run' AND outcome IS NULL)`;

// One test for each board, because D1 allows only five terms in a UNION. SQLite reads each list
// once, and only when a replay gets as far as this test.
function unprotected(game: HostedGame): string {
  const offBoards = (mode: string) => {
    const plain = boardName(game, mode);
    const table = tableOf(game, mode);
    const teams = [0, ...seatNumbers(versionWith(game, mode))];
    const lists = teams.map((team) => topMatches(table, quoted(plain), team));
    if (optionsOf(game, mode).length > 0) lists.push(topMatchesUnderPicks(table, plain, teams));
    return `(${lists.map((list) => `replays.match_id NOT IN (${list})`).join(' AND ')})`;
  };
  return [NOT_REPORTED, ...boardModes(game).map(offBoards)].join(' AND ');
}

const EXCESS = '(SELECT bytes - ?1 FROM replay_total)';

/**
 * Drops the fewest of the oldest replays that will meet the budget in ?1. `when` is part of the
 * limit because a false WHERE would still visit every replay.
 */
const dropOldest = (which: string, when: string) => `
  DELETE FROM replays WHERE match_id IN (
    SELECT match_id FROM (
      SELECT match_id, sum(bytes) OVER (ORDER BY finished_at, match_id) - bytes AS freed FROM (
        SELECT match_id, finished_at, bytes FROM replays WHERE ${which}
        ORDER BY finished_at, match_id
        LIMIT CASE WHEN ${EXCESS} <= 0 THEN 0 WHEN ${when}
          THEN min(${ROWS_A_STATEMENT}, CAST(${EXCESS} / ${REPLAY_OVERHEAD_BYTES} AS INTEGER) + 1)
          ELSE 0 END))
    WHERE freed < ${EXCESS})`;

export function budgetStatements(game: HostedGame, budget: number): Statement[] {
  const spare = `finished_at < ${KEPT_OFFSET} AND ${unprotected(game)}`;
  const anyOnceNoneIsSpare = dropOldest(
    'true',
    `NOT EXISTS (SELECT 1 FROM replays WHERE ${spare})`,
  );
  return bindAll([dropOldest(spare, 'true'), anyOnceNoneIsSpare], budget);
}

const dropSome = (table: string, key: string, which: string) => `
  DELETE FROM ${table} WHERE (${key}) IN (
    SELECT ${key} FROM ${table} WHERE ${which} LIMIT ${ROWS_A_STATEMENT})`;

/** A challenge's kept replay does without its match's row, which every sweep would read again. */
const DROP_MATCHES = dropSome(
  'matches',
  'id',
  `ended = ? AND reported_at < ?
   AND NOT EXISTS (SELECT 1 FROM replays WHERE match_id = id AND finished_at < ${KEPT_OFFSET})`,
);
const DROP_VISITS = dropSome('room_visits', 'pilot_id, room_code', 'seen_at < ?');

/** Lets a delayed report still find its week whole, and a long pause still end. */
const GRACE_MS = DAY_MS;

function sweepStatements(game: HostedGame, now: number, budget: number): Statement[] {
  const expiry = now - REPLAY_DAYS * DAY_MS;
  return [
    [dropSome('replays', 'match_id', `finished_at < ? AND ${unprotected(game)}`), expiry],
    ...budgetStatements(game, budget),
    [DROP_MATCHES, 1, expiry],
    [DROP_MATCHES, 0, now - GRACE_MS],
    trimEntries(PILOTS, ROWS_A_STATEMENT),
    trimEntries(CREWS, ROWS_A_STATEMENT),
    [DROP_VISITS, now - VISIT_DAYS * DAY_MS],
  ];
}

/** The scheduled job. What it has no time for is left to the next run. */
export async function sweep(db: D1Database, game: HostedGame, now: number, budget: number) {
  const cost = { rowsRead: 0, rowsWritten: 0, finished: false };
  async function run(statements: Statement[]) {
    const results = await transaction(db, statements);
    for (const { meta } of results) {
      cost.rowsRead += meta.rows_read;
      cost.rowsWritten += meta.rows_written;
    }
    return results;
  }
  const { week, month } = periodsAt(now - GRACE_MS);
  await run(cutBoardsBefore(week, month));
  for (let round = 0; round < SWEEP_ROUNDS && !cost.finished; round++) {
    const results = await run(sweepStatements(game, now, budget));
    cost.finished = results.every(({ meta }) => meta.changes < ROWS_A_STATEMENT);
  }
  await run([[NOTE_TRIMMED]]);
  return cost;
}
