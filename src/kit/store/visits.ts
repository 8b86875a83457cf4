// Which rooms a pilot may have a socket in. A room is noted as it looks up the pilot's token.

import { bannedAt } from './bans.ts';
import { DAY_MS } from './database/periods.ts';
import { allRows, firstRow } from './database/query.ts';

/** How long a room is remembered after it last looked the pilot up. */
export const VISIT_DAYS = 7;

/** The most rooms that are told of one change, newest first. */
const MAX_ROOMS_TOLD = 64;

/** `pilot` is SQL for the pilot's id. A visit under a day old is left, so a reconnect writes nothing. */
export const noteVisit = (pilot: string) => `
  INSERT INTO room_visits SELECT id, ?2, ?3 FROM pilots WHERE id = ${pilot} AND NOT ${bannedAt('?3')}
  ON CONFLICT DO UPDATE SET seen_at = ?3 WHERE seen_at < ?3 - ${DAY_MS}`;

export const visitsOf = (pilot: string) => `
  SELECT room_code AS code FROM room_visits WHERE pilot_id = ${pilot}
  ORDER BY seen_at DESC LIMIT ${MAX_ROOMS_TOLD}`;

export async function visitedRooms(db: D1Database, pilotId: string): Promise<string[]> {
  return (await allRows<{ code: string }>(db, visitsOf('?1'), pilotId)).map(({ code }) => code);
}

/** Whether a visit is still here a day after the sweep should have dropped it. */
export async function hasStaleVisits(db: D1Database, now: number): Promise<boolean> {
  const sql = 'SELECT 1 FROM room_visits WHERE seen_at < ? LIMIT 1';
  return (await firstRow(db, sql, now - (VISIT_DAYS + 1) * DAY_MS)) !== null;
}
