// What the operator may do to a pilot. In this SQL, ?1 is that pilot.

import type { Ban } from '../api/bans.ts';
import type { PilotCard } from '../api/pilots.ts';
import type { HostedGame } from '../game/hosted-game.ts';
import { bannedAt } from './bans.ts';
import { allRows, bindAll, type Statement, transaction } from './database/query.ts';
import { settleReports } from './oversight/reports.ts';
import { CARD } from './pilots/pilots.ts';
import { CREWMATES, redrawCrews } from './scores/crews.ts';
import { challengesOf, keepTopReplays, releaseOtherReplays } from './scores/kept-replays.ts';
import { recountCareers } from './scores/profiles.ts';
import { redrawBests, redrawBoards } from './scores/redraw.ts';

/** Where ?1 is a JSON list of pilots, so that the number of statements does not grow with a crew. */
const CREW = 'SELECT value FROM json_each(?1)';

const SETTLE_RUNS = settleReports(
  'removed',
  `pilot_id IN (${CREW}) AND kind = 'run' AND subject = ?2`,
);

/**
 * Takes a run off the boards and the totals for good, and with it those of a crew that shares its
 * score. Gives that score, or null if there is none.
 */
export async function removeScore(db: D1Database, game: HostedGame, id: string, matchId: string) {
  const run = `pilot_id IN (${CREW}) AND match_id = ?2`;
  const unrank = `UPDATE runs SET ranked = 0, standing = NULL WHERE ${run} RETURNING pilot_id AS id, score`;
  const note = `INSERT OR IGNORE INTO removed_scores SELECT pilot_id, match_id FROM runs WHERE ${run}`;
  const crewmates = await allRows<{ id: string }>(db, CREWMATES, id, matchId);
  const crew = JSON.stringify([id, ...crewmates.map((mate) => mate.id)]);
  const [removed] = await transaction<{ id: string; score: number }>(db, [
    ...bindAll([unrank, note, SETTLE_RUNS], crew, matchId),
    ...bindAll([...redrawBests(CREW), ...recountCareers(CREW, game.figures)], crew),
    ...bindAll(redrawCrews('?1'), id),
    ...bindAll([keepTopReplays(challengesOf('?1')), releaseOtherReplays(challengesOf('?1'))], id),
  ]);
  return removed?.results.find((each) => each.id === id)?.score ?? null;
}

const REDRAW_BOARDS = redrawBoards('?1');

/** New terms for a ban that is in force leave its start as it is. */
const BAN = `
  UPDATE pilots SET banned = 1, ban_reason = ?2, ban_until = ?3,
    banned_at = iif(${bannedAt('?4')}, banned_at, ?4)
  WHERE id = ?1 RETURNING ${CARD}`;
const UNBAN = `UPDATE pilots SET banned = 0, ban_reason = '', ban_until = NULL WHERE id = ?1`;

export async function setBanned(
  db: D1Database,
  id: string,
  banned: boolean,
  { reason, until }: Pick<Ban, 'reason' | 'until'> = { reason: '', until: null },
) {
  const change: Statement[] = banned
    ? [
        [BAN, id, reason, until && until * 1000, Date.now()],
        [settleReports('banned', 'pilot_id = ?1'), id],
      ]
    : [[`${UNBAN} RETURNING ${CARD}`, id]];
  const [changed] = await transaction<PilotCard>(db, [...change, ...bindAll(REDRAW_BOARDS, id)]);
  return changed?.results[0] ?? null;
}

export async function liftEndedBan(db: D1Database, id: string, now: number): Promise<void> {
  await transaction(db, [[`${UNBAN} AND ban_until <= ?2`, id, now], ...bindAll(REDRAW_BOARDS, id)]);
}

/** Each is a call to an object, of which an invocation has a limited number. */
const ENDED_BANS_A_SWEEP = 100;

export function endedBans(db: D1Database, now: number) {
  const sql = `SELECT id, ban_until AS until FROM pilots WHERE ban_until <= ? LIMIT ${ENDED_BANS_A_SWEEP}`;
  return allRows<{ id: string; until: number }>(db, sql, now);
}

/** What is left out stays as it is. `was` is the name before. */
export async function renamePilot(db: D1Database, id: string, name?: string, lock?: boolean) {
  const rename = `
    UPDATE pilots SET name = coalesce(?2, name), name_locked = coalesce(?3, name_locked)
    WHERE id = ?1 RETURNING ${CARD}`;
  const settle = settleReports('renamed', `pilot_id = ?1 AND kind = 'name' AND subject != ?2`);
  const [before, after] = await transaction<PilotCard>(db, [
    [`SELECT ${CARD} FROM pilots WHERE id = ?1`, id],
    [rename, id, name ?? null, lock === undefined ? null : Number(lock)],
    [settle, id, name ?? null],
  ]);
  const card = after?.results[0];
  return card ? { card, was: before?.results[0]?.name ?? card.name } : null;
}
