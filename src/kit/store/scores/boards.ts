import type * as z from 'zod';
import {
  EXACT_RANKS,
  type entryWith,
  type Leaderboard,
  type LeaderboardEntry,
  type LeaderboardQuery,
} from '../../api/leaderboard.ts';
import type { HostedGame } from '../../game/hosted-game.ts';
import type { Board } from '../../social/ports.ts';
import { periodsAt } from '../database/periods.ts';
import { allRows, firstRow, type Row } from '../database/query.ts';
import { boardName } from './board-names.ts';
import { boardFigures } from './figure-columns.ts';

/** The order of every board, which is that of the table's key. */
export const BOARD_ORDER = 'minus_score, finished_at, pilot_id';

// Subqueries, unlike joins, are not run for the rows that OFFSET skips.
const columns = (game: HostedGame) => `
  pilot_id AS pilotId, (SELECT name FROM pilots WHERE id = bests.pilot_id) AS name,
  abs(minus_score) AS score, ${boardFigures(game.figures)} duration, players,
  finished_at / 1000 AS finishedAt, match_id AS matchId,
  EXISTS (SELECT 1 FROM replays WHERE match_id = bests.match_id) AS hasReplay`;
const ON_BOARD = 'mode = ?1 AND period = ?2 AND team = ?3';
const entries = (game: HostedGame) => `${columns(game)} FROM bests WHERE ${ON_BOARD}`;

type EntryRow = Row<z.infer<ReturnType<typeof entryWith>>>;

const entryOf = (row: EntryRow): LeaderboardEntry => ({ ...row, hasReplay: row.hasReplay === 1 });

const ranked = (rows: Omit<EntryRow, 'rank'>[], first: number) =>
  rows.map((row, at) => entryOf({ rank: first + at, ...row }));

/** SQL for a pilot's place on a board, or 0. Each argument is SQL too, never a user's text. */
export function rankSql(mode: string, period: string, team: string, pilotId: string): string {
  return `coalesce((
    SELECT 1 + (SELECT count(*) FROM (
      SELECT 1 FROM bests AS other
      WHERE other.mode = own.mode AND other.period = own.period AND other.team = own.team
        AND (other.minus_score, other.finished_at, other.pilot_id)
          < (own.minus_score, own.finished_at, own.pilot_id)
      LIMIT ${EXACT_RANKS}))
    FROM bests AS own
    WHERE own.mode = ${mode} AND own.period = ${period} AND own.team = ${team}
      AND own.pilot_id = ${pilotId}), 0)`;
}

/** Which board a query means at a given moment. */
export function boardKey(game: HostedGame, query: Board, now: number) {
  return [boardName(game, query.mode, query.options), periodsAt(now)[query.period], query.players];
}

async function readPage(db: D1Database, game: HostedGame, query: LeaderboardQuery, now: number) {
  const { offset } = query;
  const end = Math.min(offset + query.limit, EXACT_RANKS);
  const sql = `SELECT ${entries(game)} ORDER BY ${BOARD_ORDER} LIMIT ?4 OFFSET ?5`;
  const rows = await allRows<EntryRow>(
    db,
    sql,
    ...boardKey(game, query, now),
    end - offset + 1,
    offset,
  );
  const page = ranked(rows.slice(0, end - offset), offset + 1);
  return { entries: page, more: rows.length > page.length && end < EXACT_RANKS };
}

export async function readBoard(
  db: D1Database,
  game: HostedGame,
  query: LeaderboardQuery,
  now: number,
): Promise<Leaderboard> {
  const page = await readPage(db, game, query, now);
  if (query.pilot === undefined) return page;
  const listed = page.entries.find(({ pilotId }) => pilotId === query.pilot);
  if (listed) return { ...page, you: listed };
  const sql = `SELECT ${rankSql('?1', '?2', '?3', '?4')} AS rank, ${entries(game)} AND pilot_id = ?4`;
  const row = await firstRow<EntryRow>(db, sql, ...boardKey(game, query, now), query.pilot);
  return { ...page, you: row && entryOf(row) };
}

/** A pilot and their friends, ranked among themselves. */
export async function readFriendsBoard(
  db: D1Database,
  game: HostedGame,
  board: Board,
  me: string,
  now: number,
) {
  // Left to choose, SQLite walks the whole board for the sake of its order.
  const sql = `
    SELECT ${columns(game)} FROM bests INDEXED BY bests_of_pilot WHERE ${ON_BOARD}
      AND pilot_id IN (SELECT friend_id FROM friends WHERE pilot_id = ?4 UNION SELECT ?4)
    ORDER BY ${BOARD_ORDER}`;
  const rows = await allRows<EntryRow>(db, sql, ...boardKey(game, board, now), me);
  return ranked(rows, 1);
}
