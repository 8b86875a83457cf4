import { allRows } from '../database/query.ts';

/** Any number may block one pilot. Those past this still avoid the pilot when they ask for a seat. */
const MAX_AVOIDED = 1000;

const AVOIDED = `
  SELECT blocked_id AS id FROM blocks WHERE pilot_id = ?1
  UNION ALL SELECT pilot_id FROM blocks WHERE blocked_id = ?1
  LIMIT ${MAX_AVOIDED}`;

/** Those whom a pilot has blocked, and those who have blocked the pilot. */
export async function readAvoided(db: D1Database, pilotId: string): Promise<string[]> {
  const rows = await allRows<{ id: string }>(db, AVOIDED, pilotId);
  return rows.map(({ id }) => id);
}
