// Who a pilot is, and the secrets that prove it. Only hashes of those are stored.

import { MAX_TOKENS, type PilotCard, type PilotChanges } from '../../api/pilots.ts';
import type { Banned, Pilot } from '../../room/state/ports.ts';
import { BAN, type BanRow, banIn } from '../bans.ts';
import { bindAll, firstRow, transaction } from '../database/query.ts';
import { leaveBoards } from '../scores/redraw.ts';
import { noteVisit, visitsOf } from '../visits.ts';

/**
 * The pilot whose token has the hash ?1. Each change checks this in its own transaction, so that a
 * request that is under way when its token is replaced does nothing.
 */
const HOLDER = `(
  SELECT id FROM pilots WHERE token_hash = ?1
  UNION ALL SELECT pilot_id FROM device_tokens WHERE token_hash = ?1)`;

/** False when the id is taken. */
export async function addPilot(db: D1Database, pilot: Pilot, tokenHash: string): Promise<boolean> {
  const sql = `
    INSERT INTO pilots (id, token_hash, name, bot, created_at) VALUES (?, ?, ?, ?, ?)
    ON CONFLICT (id) DO NOTHING`;
  const values = [pilot.id, tokenHash, pilot.name, Number(pilot.bot), Date.now()];
  const [added] = await transaction(db, [[sql, ...values]]);
  return Boolean(added?.meta.changes);
}

type PilotRow = BanRow & { id: string; name: string; bot: number };
const FIND = `SELECT id, name, bot, ${BAN} FROM pilots WHERE id = ${HOLDER}`;

function pilotIn(row: PilotRow | null, now: number): Pilot | Banned | null {
  const ban = row && banIn(row, now);
  if (ban) return { ban };
  return row && { id: row.id, name: row.name, bot: row.bot === 1 };
}

export async function findPilot(db: D1Database, tokenHash: string) {
  return pilotIn(await firstRow<PilotRow>(db, FIND, tokenHash), Date.now());
}

/**
 * `findPilot` for a room. The visit is noted in the same transaction, so a change to the pilot
 * either shows in this answer or finds the room.
 */
export async function findVisitor(db: D1Database, tokenHash: string, code: string, now: number) {
  try {
    const [found] = await transaction<PilotRow>(db, [
      [FIND, tokenHash],
      [noteVisit(HOLDER), tokenHash, code, now],
    ]);
    return pilotIn(found?.results[0] ?? null, now);
  } catch {
    // A database that is full, or has used up the day's writes, must still let pilots in.
    return findPilot(db, tokenHash);
  }
}

// Each change gives the pilot's card, or null when no pilot has the token or the code.
export const CARD = 'id, name, skin';

export async function findCard(db: D1Database, tokenHash: string) {
  const sql = `SELECT ${CARD}, ${BAN} FROM pilots WHERE id = ${HOLDER}`;
  const row = await firstRow<PilotCard & BanRow>(db, sql, tokenHash);
  return (
    row && { card: { id: row.id, name: row.name, skin: row.skin }, ban: banIn(row, Date.now()) }
  );
}

/** Another name for one that the operator has locked changes nothing. The same name is no change. */
export async function changePilot(db: D1Database, tokenHash: string, { name, skin }: PilotChanges) {
  const sql = `
    UPDATE pilots SET name = coalesce(?2, name), skin = coalesce(?3, skin)
    WHERE id = ${HOLDER} AND (NOT name_locked OR name = coalesce(?2, name)) RETURNING ${CARD}`;
  const card = await firstRow<PilotCard>(db, sql, tokenHash, name ?? null, skin ?? null);
  return card ?? ((await findCard(db, tokenHash)) && 'locked');
}

export function setRecoveryCode(db: D1Database, tokenHash: string, recoveryHash: string) {
  const sql = `UPDATE pilots SET recovery_hash = ?2 WHERE id = ${HOLDER} RETURNING ${CARD}`;
  return firstRow<PilotCard>(db, sql, tokenHash, recoveryHash);
}

/**
 * Everything else that is stored about the pilot goes by its foreign key, so this also gives the
 * rooms that they had visited.
 */
export async function deletePilot(db: D1Database, tokenHash: string) {
  const [visits, ...rest] = await transaction<PilotCard & { code: string }>(db, [
    [visitsOf(HOLDER), tokenHash],
    ...bindAll(leaveBoards(HOLDER), tokenHash),
    [`DELETE FROM pilots WHERE id = ${HOLDER} RETURNING ${CARD}`, tokenHash],
  ]);
  const card: PilotCard | undefined = rest.at(-1)?.results[0];
  return card ? { ...card, rooms: visits?.results.map(({ code }) => code) ?? [] } : null;
}

/** Whoever had a leaked token may have made a code or added a device, so all of those go too. */
export async function replaceToken(db: D1Database, tokenHash: string, newHash: string) {
  const replace = `
    UPDATE pilots SET token_hash = ?2, recovery_hash = NULL WHERE id = ${HOLDER} RETURNING ${CARD}`;
  const [replaced] = await transaction<PilotCard>(db, [
    [replace, tokenHash, newHash],
    [`DELETE FROM device_tokens WHERE pilot_id = ${HOLDER}`, newHash],
  ]);
  return replaced?.results[0] ?? null;
}

const ADD_DEVICE = `
  INSERT INTO device_tokens (token_hash, pilot_id) SELECT ?1, id FROM pilots WHERE recovery_hash = ?2`;

/** The token in `pilots` is one of the allowance, and is never the one to go. */
const DROP_OLDEST_DEVICES = `
  DELETE FROM device_tokens WHERE id IN (
    SELECT id FROM device_tokens WHERE pilot_id = ${HOLDER}
    ORDER BY id DESC LIMIT -1 OFFSET ${MAX_TOKENS - 1})
  RETURNING token_hash AS tokenHash`;

/**
 * Gives the code's pilot one more token, and names the hash of any that `ended` to make room. The
 * code lives on, in case the answer is lost.
 */
export async function recoverPilot(db: D1Database, recoveryHash: string, newHash: string) {
  const holder = await firstRow<BanRow>(
    db,
    `SELECT ${BAN} FROM pilots WHERE recovery_hash = ?1`,
    recoveryHash,
  );
  const ban = holder && banIn(holder, Date.now());
  if (ban) return { ban };
  const [, dropped, found] = await transaction<PilotCard & { tokenHash: string }>(db, [
    [ADD_DEVICE, newHash, recoveryHash],
    [DROP_OLDEST_DEVICES, newHash],
    [`SELECT ${CARD} FROM pilots WHERE id = ${HOLDER}`, newHash],
  ]);
  const card: PilotCard | undefined = found?.results[0];
  return card ? { card, ended: dropped?.results[0]?.tokenHash } : null;
}
