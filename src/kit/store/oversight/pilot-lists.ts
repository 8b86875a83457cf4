// Pilots as the operator looks for them: by name, by id, or among the banned.

import {
  ADMIN_PAGE_SIZE,
  type AdminPilot,
  type BanList,
  type PilotList,
} from '../../api/moderation.ts';
import { normalisePilotId } from '../../api/text/codes.ts';
import { fold, foldTyped } from '../../api/text/fold.ts';
import { BAN, type BanRow, banIn, bannedAt } from '../bans.ts';
import { allRows, firstRow } from '../database/query.ts';
import { A_PAGE, FROM_THE_TOP, pageOf } from './paging.ts';
import { countOpenAbout } from './reports.ts';

/** No index finds part of a name, so one request reads this many pilots, and the next goes on. */
export const PILOTS_A_SEARCH = 20_000;
/** SQLite folds only ASCII. Other names are folded here, and this many fit a request's CPU time. */
export const NAMES_A_SEARCH = 1000;

/** ?1 is the time. */
const COLUMNS = `
  pilots.id, name, skin, bot, created_at, name_locked, ${BAN},
  ${countOpenAbout('pilots.id', '?1')} AS openReports`;
type PilotRow = BanRow &
  Record<'id' | 'name', string> &
  Record<'skin' | 'bot' | 'created_at' | 'name_locked' | 'openReports', number>;

const pilotIn = (row: PilotRow, now: number): AdminPilot => ({
  id: row.id,
  name: row.name,
  skin: row.skin,
  bot: row.bot === 1,
  createdAt: Math.floor(row.created_at / 1000),
  nameLocked: row.name_locked === 1,
  ban: banIn(row, now),
  openReports: row.openReports,
});

/** A cursor is a number, and after it perhaps a pilot's id. */
function readCursor(cursor: string): [number, string] {
  const [number, id = ''] = cursor.toUpperCase().split('-');
  return [Number(number), id];
}
const writeCursor = (number: number, id: string) => (id ? `${number}-${id}` : String(number));

export async function listBans(
  db: D1Database,
  after: string | undefined,
  now: number,
): Promise<BanList> {
  const sql = `
    SELECT ${COLUMNS} FROM pilots INDEXED BY bans_by_age
    WHERE ${bannedAt('?1')} AND (banned_at, id) < (?2, ?3)
    ORDER BY banned_at DESC, id DESC ${A_PAGE}`;
  const found = await allRows<PilotRow>(db, sql, now, ...readCursor(after ?? FROM_THE_TOP));
  const { rows, next } = pageOf(found, (last) => writeCursor(last.banned_at, last.id));
  const bans = rows
    .map((row) => pilotIn(row, now))
    .flatMap(({ ban, ...pilot }) => (ban ? { ...pilot, ban } : []));
  return { bans, next };
}

type Named = { id: string; name: string };

/** The pilots after `from` whose names may match, and the id to go on from if there are more. */
async function candidates(db: D1Database, part: string, from: string) {
  const lastInReach = `SELECT id FROM pilots WHERE id > ? ORDER BY id LIMIT 1 OFFSET ${PILOTS_A_SEARCH - 1}`;
  const end = (await firstRow<{ id: string }>(db, lastInReach, from))?.id;
  const sql = `
    SELECT id, name FROM pilots WHERE id > ?1 AND id <= ?2
    AND (instr(lower(name), ?3) OR length(name) < length(CAST(name AS BLOB)))
    ORDER BY id LIMIT ${NAMES_A_SEARCH}`;
  // '~' sorts after every id.
  const rows = await allRows<Named>(db, sql, from, end ?? '~', part);
  return { rows, rest: rows.length === NAMES_A_SEARCH ? rows.at(-1)?.id : end };
}

/** The ids of those who match: whole names first, then those that start so, then the rest. */
function bestFirst(rows: Named[], part: string): string[] {
  const rank = (name: string) => Number(name !== part) + Number(!name.startsWith(part));
  return rows
    .map(({ id, name }) => ({ id, name: fold(name) }))
    .filter(({ name }) => name.includes(part))
    .sort((a, b) => rank(a.name) - rank(b.name))
    .map(({ id }) => id);
}

async function readPilots(db: D1Database, ids: string[], now: number): Promise<AdminPilot[]> {
  const sql = `
    SELECT ${COLUMNS} FROM json_each(?2) AS wanted CROSS JOIN pilots ON pilots.id = wanted.value
    ORDER BY wanted.key`;
  const rows = await allRows<PilotRow>(db, sql, now, JSON.stringify(ids));
  return rows.map((row) => pilotIn(row, now));
}

/** What looks like an id, as "Starfury" does, is taken for part of a name if nobody has that id. */
export async function searchPilots(
  db: D1Database,
  typed: string,
  after: string | undefined,
  now: number,
): Promise<PilotList> {
  const id = normalisePilotId(typed);
  const byId = id && !after ? await readPilots(db, [id], now) : [];
  if (byId.length > 0) return { pilots: byId, next: null };

  const part = foldTyped(typed);
  const [skip, from] = readCursor(after ?? '0');
  const { rows, rest } = await candidates(db, part, from);
  const ids = bestFirst(rows, part);
  const shown = skip + ADMIN_PAGE_SIZE;
  const pilots = await readPilots(db, ids.slice(skip, shown), now);
  if (ids.length > shown) return { pilots, next: writeCursor(shown, from) };
  return { pilots, next: rest ? writeCursor(0, rest) : null };
}
