import type * as z from 'zod';
import {
  EXACT_RANKS,
  type entryWith,
  isEntryOf,
  type Leaderboard,
  type LeaderboardEntry,
  type LeaderboardQuery,
  PAST_RANKS,
} from '../../api/leaderboard.ts';
import type { HostedGame } from '../../game/hosted-game.ts';
import { isCooperative } from '../../game/options.ts';
import type { Board } from '../../social/ports.ts';
import { periodsAt } from '../database/periods.ts';
import { allRows, firstRow, type Row } from '../database/query.ts';
import { boardName } from './board-names.ts';
import { boardFigures } from './figure-columns.ts';

/** The one period of a challenge's boards. */
export const CHALLENGE_PERIOD = 'challenge';

const ON_BOARD = 'mode = ?1 AND period = ?2 AND team = ?3';

/** Where a mode's entries are kept. All of it is SQL. */
export interface BoardTable {
  readonly name: string;
  /** The column that says whose an entry is, here and in runs, and the index on it. */
  readonly owner: string;
  readonly index: string;
  /** The columns that name an entry. Subqueries, unlike joins, are not run for the rows that OFFSET skips. */
  readonly names: string;
  /** The owners of some pilots' best entries on the board in ?1 to ?3. */
  ownersOf(pilotIds: string): string;
}

export const PILOTS: BoardTable = {
  name: 'bests',
  owner: 'pilot_id',
  index: 'bests_of_pilot',
  names: '(SELECT name FROM pilots WHERE id = entry.pilot_id) AS name',
  ownersOf: (pilotIds) => pilotIds,
};

export const CREWS: BoardTable = {
  name: 'crew_bests',
  owner: 'crew',
  index: 'bests_of_crew',
  names: `'' AS name, (SELECT members FROM crews WHERE id = entry.crew) AS members, won`,
  ownersOf: (pilotIds) => `
    SELECT (SELECT crew FROM runs WHERE pilot_id = bests.pilot_id AND match_id = bests.match_id)
    FROM bests INDEXED BY bests_of_pilot WHERE ${ON_BOARD} AND pilot_id IN (${pilotIds})`,
};

export const tableOf = (game: HostedGame, mode: string): BoardTable =>
  isCooperative(game, mode) ? CREWS : PILOTS;

/** The order of a board, which is that of its table's key. */
export const orderOf = ({ owner }: BoardTable): string => `minus_score, finished_at, ${owner}`;

const entries = (game: HostedGame, table: BoardTable) => `
  pilot_id AS pilotId, ${table.names},
  abs(minus_score) AS score, ${boardFigures(game.figures)} duration, players,
  finished_at / 1000 AS finishedAt, match_id AS matchId,
  EXISTS (SELECT 1 FROM replays WHERE match_id = entry.match_id) AS hasReplay
  FROM ${table.name} AS entry`;

// Left to choose, SQLite walks the whole board for the sake of its order.
const entriesOf = (game: HostedGame, table: BoardTable, pilotIds: string) => `
  ${entries(game, table)} INDEXED BY ${table.index}
  WHERE ${ON_BOARD} AND ${table.owner} IN (${table.ownersOf(pilotIds)})`;

type EntryRow = Row<Omit<z.infer<ReturnType<typeof entryWith>>, 'crew' | 'won'>> & {
  members?: string;
  won?: number;
};

function entryOf({ members, won, ...row }: EntryRow): LeaderboardEntry {
  const entry = { ...row, hasReplay: row.hasReplay === 1 };
  if (!members) return entry;
  const crew: NonNullable<LeaderboardEntry['crew']> = JSON.parse(members);
  return { ...entry, ...crew.find(({ pilotId }) => pilotId === row.pilotId), crew, won: won === 1 };
}

const ranked = (rows: Omit<EntryRow, 'rank'>[], first: number) =>
  rows.map((row, at) => entryOf({ rank: first + at, ...row }));

/** SQL for an owner's place on a board, or 0. Each string is SQL too, never a user's text. */
export function rankSql(table: BoardTable, mode: string, period: string, team: string, id: string) {
  const { name, owner } = table;
  return `coalesce((
    SELECT 1 + (SELECT count(*) FROM (
      SELECT 1 FROM ${name} AS other
      WHERE other.mode = own.mode AND other.period = own.period AND other.team = own.team
        AND (other.minus_score, other.finished_at, other.${owner})
          < (own.minus_score, own.finished_at, own.${owner})
      LIMIT ${EXACT_RANKS}))
    FROM ${name} AS own
    WHERE own.mode = ${mode} AND own.period = ${period} AND own.team = ${team}
      AND own.${owner} = ${id}), 0)`;
}

/** A mode's board in the period that holds `date`, or else the present. A challenge's overrides those. */
export interface AnyBoard extends Board {
  /** Milliseconds since the epoch. */
  date?: number;
  challenge?: { key: string; cooperative: boolean };
}

export type PageQuery = AnyBoard & Pick<LeaderboardQuery, 'limit' | 'offset' | 'pilot'>;

/** Which board a query means at a given moment. */
export function boardKey(game: HostedGame, query: AnyBoard, now: number) {
  const { challenge, mode, options, date = now, period, players } = query;
  if (challenge) return [challenge.key, CHALLENGE_PERIOD, players];
  return [boardName(game, mode, options), periodsAt(date)[period], players];
}

function tableFor(game: HostedGame, { challenge, mode }: AnyBoard): BoardTable {
  if (!challenge) return tableOf(game, mode);
  return challenge.cooperative ? CREWS : PILOTS;
}

/** A past board has the same places before the sweep has trimmed it as after. */
const isPast = ({ challenge, date, period }: AnyBoard, now: number): boolean =>
  !challenge && date !== undefined && periodsAt(date)[period] < periodsAt(now)[period];

async function hasEntryAfter(db: D1Database, table: BoardTable, board: unknown[], place: string) {
  const sql = `
    SELECT 1 FROM ${table.name}
    WHERE ${ON_BOARD} AND (${orderOf(table)}) > (?4, ?5, ?6) LIMIT 1`;
  return (await firstRow(db, sql, ...board, ...JSON.parse(place))) !== null;
}

async function readPage(db: D1Database, game: HostedGame, query: PageQuery, now: number) {
  const { offset } = query;
  const table = tableFor(game, query);
  const board = boardKey(game, query, now);
  const lastRank = isPast(query, now) ? PAST_RANKS : EXACT_RANKS;
  const size = Math.min(query.limit, lastRank - offset);
  if (size <= 0) return { entries: [], more: false };
  const sql = `
    SELECT json_array(${orderOf(table)}) AS place, ${entries(game, table)}
    WHERE ${ON_BOARD} ORDER BY ${orderOf(table)} LIMIT ?4 OFFSET ?5`;
  // One entry too many tells that there is more. A challenge asks instead, which takes another
  // query but names nobody, and so makes up for the row that was read to find the challenge.
  const limit = query.challenge ? size : size + 1;
  const rows = await allRows<EntryRow & { place: string }>(db, sql, ...board, limit, offset);
  const page = rows.slice(0, size).map(({ place, ...row }) => row);
  const last = offset + size < lastRank ? rows[limit - 1] : undefined;
  const more = last && (!query.challenge || (await hasEntryAfter(db, table, board, last.place)));
  return { entries: ranked(page, offset + 1), more: Boolean(more) };
}

export async function readBoard(
  db: D1Database,
  game: HostedGame,
  query: PageQuery,
  now: number,
): Promise<Leaderboard> {
  const page = await readPage(db, game, query, now);
  if (query.pilot === undefined) return page;
  const listed = page.entries.find((entry) => isEntryOf(entry, query.pilot));
  // Another of the pilot's crews may be on an earlier page.
  if (listed && (!listed.crew || query.offset === 0)) return { ...page, you: listed };
  const table = tableFor(game, query);
  const rank = rankSql(table, '?1', '?2', '?3', `entry.${table.owner}`);
  const sql = `SELECT ${rank} AS rank, ${entriesOf(game, table, '?4')}`;
  const row = await firstRow<EntryRow>(db, sql, ...boardKey(game, query, now), query.pilot);
  const isKept = row && (row.rank <= PAST_RANKS || !isPast(query, now));
  return { ...page, you: isKept ? entryOf(row) : null };
}

/** The best entries of a pilot and of each friend, ranked among themselves. */
export async function readFriendsBoard(
  db: D1Database,
  game: HostedGame,
  board: AnyBoard,
  me: string,
  now: number,
) {
  const table = tableFor(game, board);
  const circle = 'SELECT friend_id FROM friends WHERE pilot_id = ?4 UNION SELECT ?4';
  const sql = `SELECT ${entriesOf(game, table, circle)} ORDER BY ${orderOf(table)}`;
  const rows = await allRows<EntryRow>(db, sql, ...boardKey(game, board, now), me);
  return ranked(rows, 1);
}
