// What the operator may do to a pilot. In this SQL, ?1 is that pilot.
import type { PilotCard } from '../api/pilots.ts';
import { migrate } from './migrate.ts';
import { CARD } from './pilots.ts';
import { RECOUNT_CAREER } from './profiles.ts';
import { firstRow } from './query.ts';

/** A board takes one row of a pilot, and their best is offered first. The sweep clears past weeks. */
const REDRAW_BESTS = [
  'DELETE FROM bests WHERE pilot_id = ?1',
  `INSERT OR IGNORE INTO bests SELECT * FROM placings WHERE pilot_id = ?1
   ORDER BY minus_score, finished_at, match_id`,
];

/** Takes a run off the boards and the totals for good. Gives its score, or null if there is none. */
export async function removeScore(db: D1Database, id: string, matchId: string) {
  await migrate(db);
  const run = 'pilot_id = ?1 AND match_id = ?2';
  const [unranked] = await db.batch<{ score: number }>([
    ...[
      `UPDATE runs SET ranked = 0, standing = NULL WHERE ${run} RETURNING score`,
      `INSERT OR IGNORE INTO removed_scores SELECT pilot_id, match_id FROM runs WHERE ${run}`,
    ].map((sql) => db.prepare(sql).bind(id, matchId)),
    ...[...REDRAW_BESTS, ...RECOUNT_CAREER].map((sql) => db.prepare(sql).bind(id)),
  ]);
  return unranked?.results[0]?.score ?? null;
}

export async function setBanned(db: D1Database, id: string, banned: boolean) {
  await migrate(db);
  const change = `UPDATE pilots SET banned = ?2 WHERE id = ?1 RETURNING ${CARD}`;
  const [changed] = await db.batch<PilotCard>([
    db.prepare(change).bind(id, Number(banned)),
    ...REDRAW_BESTS.map((sql) => db.prepare(sql).bind(id)),
  ]);
  return changed?.results[0] ?? null;
}

export function renamePilot(db: D1Database, id: string, name: string) {
  const sql = `UPDATE pilots SET name = ?2 WHERE id = ?1 RETURNING ${CARD}`;
  return firstRow<PilotCard>(db, sql, id, name);
}
