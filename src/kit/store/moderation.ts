// What the operator may do to a pilot. In this SQL, ?1 is that pilot.

import type { PilotCard } from '../api/pilots.ts';
import type { HostedGame } from '../game/hosted-game.ts';
import { allRows, bindAll, firstRow, transaction } from './database/query.ts';
import { CARD } from './pilots/pilots.ts';
import { CREWMATES, redrawCrews } from './scores/crews.ts';
import { recountCareer } from './scores/profiles.ts';

/** A board takes one row of a pilot, and their best is offered first. The sweep clears past weeks. */
const REDRAW_BESTS = [
  'DELETE FROM bests WHERE pilot_id = ?1',
  `INSERT OR IGNORE INTO bests SELECT * FROM placings WHERE pilot_id = ?1
   ORDER BY minus_score, finished_at, match_id`,
];

/**
 * Takes a run off the boards and the totals for good, and with it those of a crew that shares its
 * score. Gives that score, or null if there is none.
 */
export async function removeScore(db: D1Database, game: HostedGame, id: string, matchId: string) {
  const run = 'pilot_id = ?1 AND match_id = ?2';
  const unrank = `UPDATE runs SET ranked = 0, standing = NULL WHERE ${run} RETURNING score`;
  const note = `INSERT OR IGNORE INTO removed_scores SELECT pilot_id, match_id FROM runs WHERE ${run}`;
  const crewmates = await allRows<{ id: string }>(db, CREWMATES, id, matchId);
  const [removed] = await transaction<{ score: number }>(db, [
    ...[{ id }, ...crewmates].flatMap((pilot) => [
      ...bindAll([unrank, note], pilot.id, matchId),
      ...bindAll([...REDRAW_BESTS, ...recountCareer(game.figures)], pilot.id),
    ]),
    ...bindAll(redrawCrews('?1'), id),
  ]);
  return removed?.results[0]?.score ?? null;
}

export async function setBanned(db: D1Database, id: string, banned: boolean) {
  const [changed] = await transaction<PilotCard>(db, [
    [`UPDATE pilots SET banned = ?2 WHERE id = ?1 RETURNING ${CARD}`, id, Number(banned)],
    ...bindAll([...REDRAW_BESTS, ...redrawCrews('?1')], id),
  ]);
  return changed?.results[0] ?? null;
}

export function renamePilot(db: D1Database, id: string, name?: string, lock?: boolean) {
  const sql = `
    UPDATE pilots SET name = coalesce(?2, name), name_locked = coalesce(?3, name_locked)
    WHERE id = ?1 RETURNING ${CARD}`;
  return firstRow<PilotCard>(db, sql, id, name ?? null, lock === undefined ? null : Number(lock));
}
