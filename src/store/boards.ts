import type { Leaderboard, LeaderboardEntry, LeaderboardQuery } from '../api/leaderboard.ts';
import { migrate } from './migrate.ts';
import { periodsAt } from './periods.ts';

/** Counting costs a row for each place, so every lower place is reported as the next one. */
const EXACT_RANKS = 1000;

const ENTRIES = `
  SELECT bests.pilot_id AS pilotId, name, score, wave, kills, duration, players,
    bests.finished_at / 1000 AS finishedAt, bests.match_id AS matchId
  FROM bests
  CROSS JOIN runs ON runs.pilot_id = bests.pilot_id AND runs.match_id = bests.match_id
  CROSS JOIN pilots ON pilots.id = bests.pilot_id
  WHERE bests.mode = ?1 AND period = ?2 AND team = ?3
  ORDER BY minus_score, bests.finished_at, bests.pilot_id
  LIMIT ?4`;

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

function boardKey(query: LeaderboardQuery, now: number) {
  return [query.mode, periodsAt(now)[query.period], query.players];
}

export async function readBoard(
  db: D1Database,
  query: LeaderboardQuery,
  now: number,
): Promise<Leaderboard> {
  await migrate(db);
  const { results } = await db
    .prepare(ENTRIES)
    .bind(...boardKey(query, now), query.limit)
    .all<Omit<LeaderboardEntry, 'rank'>>();
  return { entries: results.map((entry, index) => ({ rank: index + 1, ...entry })) };
}

export async function readRank(
  db: D1Database,
  query: LeaderboardQuery,
  now: number,
  pilotId: string,
): Promise<number> {
  await migrate(db);
  const rank = await db
    .prepare(`SELECT ${rankSql('?1', '?2', '?3', '?4')} AS rank`)
    .bind(...boardKey(query, now), pilotId)
    .first<number>('rank');
  return rank ?? 0;
}
