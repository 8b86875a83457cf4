import { HISTORY_LENGTH, type PastRun, type PilotProfile, pilotStats } from '../api/pilots.ts';
import type { Pilot } from '../room/ports.ts';
import { migrate } from './migrate.ts';

/** False when the id is taken. */
export async function addPilot(db: D1Database, pilot: Pilot, tokenHash: string): Promise<boolean> {
  await migrate(db);
  const { meta } = await db
    .prepare(
      `INSERT INTO pilots (id, token_hash, name, bot, created_at) VALUES (?, ?, ?, ?, ?)
       ON CONFLICT (id) DO NOTHING`,
    )
    .bind(pilot.id, tokenHash, pilot.name, Number(pilot.bot), Date.now())
    .run();
  return meta.changes > 0;
}

export async function findPilot(db: D1Database, tokenHash: string): Promise<Pilot | null> {
  await migrate(db);
  const row = await db
    .prepare('SELECT id, name, bot FROM pilots WHERE token_hash = ?')
    .bind(tokenHash)
    .first<{ id: string; name: string; bot: number }>();
  return row && { ...row, bot: row.bot === 1 };
}

const STATS = `
  SELECT count(*) AS matches, total(kills) AS kills, total(deaths) AS deaths,
    total(boss_kills) AS bossKills, total(duration) AS secondsFlown, total(score) AS totalScore,
    coalesce(max(score), 0) AS bestScore, coalesce(max(wave), 0) AS bestWave
  FROM runs WHERE pilot_id = ?`;

const HISTORY = `
  SELECT match_id AS matchId, mode, score, wave, kills, deaths, duration, players, ranked,
    finished_at / 1000 AS finishedAt
  FROM runs WHERE pilot_id = ? ORDER BY finished_at DESC, match_id LIMIT ${HISTORY_LENGTH}`;

export async function readProfile(db: D1Database, id: string): Promise<PilotProfile | null> {
  await migrate(db);
  const [name, stats, history] = await Promise.all([
    db.prepare('SELECT name FROM pilots WHERE id = ?').bind(id).first<string>('name'),
    db.prepare(STATS).bind(id).first(),
    db.prepare(HISTORY).bind(id).all<Omit<PastRun, 'ranked'> & { ranked: number }>(),
  ]);
  if (name === null) return null;
  return {
    id,
    name,
    stats: pilotStats.parse(stats),
    achievements: [],
    history: history.results.map((run) => ({ ...run, ranked: run.ranked === 1 })),
  };
}
