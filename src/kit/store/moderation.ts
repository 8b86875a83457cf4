// What the operator may do to a pilot. In this SQL, ?1 is that pilot.

import type { PilotCard } from '../api/pilots.ts';
import type { HostedGame } from '../game/hosted-game.ts';
import { migrate } from './database/migrate.ts';
import { firstRow } from './database/query.ts';
import { CARD } from './pilots/pilots.ts';
import { recountCareer } from './scores/profiles.ts';

/** A board takes one row of a pilot, and their best is offered first. The sweep clears past weeks. */
const REDRAW_BESTS = [
  'DELETE FROM bests WHERE pilot_id = ?1',
  `INSERT OR IGNORE INTO bests SELECT * FROM placings WHERE pilot_id = ?1
   ORDER BY minus_score, finished_at, match_id`,
];

/**
 * Makes changes, then redraws what follows from them for the pilot, in one transaction. Gives the
 * first change's row.
 */
async function changeAndRedraw<Row>(
  db: D1Database,
  id: string,
  value: unknown,
  changes: string[],
  redraws: string[],
) {
  await migrate(db);
  const [first] = await db.batch<Row>([
    ...changes.map((sql) => db.prepare(sql).bind(id, value)),
    ...redraws.map((sql) => db.prepare(sql).bind(id)),
  ]);
  return first?.results[0] ?? null;
}

/** Takes a run off the boards and the totals for good. Gives its score, or null if there is none. */
export async function removeScore(db: D1Database, game: HostedGame, id: string, matchId: string) {
  const run = 'pilot_id = ?1 AND match_id = ?2';
  const changes = [
    `UPDATE runs SET ranked = 0, standing = NULL WHERE ${run} RETURNING score`,
    `INSERT OR IGNORE INTO removed_scores SELECT pilot_id, match_id FROM runs WHERE ${run}`,
  ];
  const redraws = [...REDRAW_BESTS, ...recountCareer(game.figures)];
  const row = await changeAndRedraw<{ score: number }>(db, id, matchId, changes, redraws);
  return row?.score ?? null;
}

export function setBanned(db: D1Database, id: string, banned: boolean) {
  const sql = `UPDATE pilots SET banned = ?2 WHERE id = ?1 RETURNING ${CARD}`;
  return changeAndRedraw<PilotCard>(db, id, Number(banned), [sql], REDRAW_BESTS);
}

export function renamePilot(db: D1Database, id: string, name: string) {
  const sql = `UPDATE pilots SET name = ?2 WHERE id = ?1 RETURNING ${CARD}`;
  return firstRow<PilotCard>(db, sql, id, name);
}
