import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { PROJECT_ROOT } from '../support/bundle.ts';
import { Miniflare } from '../support/miniflare.ts';

const folder = join(PROJECT_ROOT, 'src/kit/store/migrations');

/** The files as they are in the folder, whatever the Worker imports. */
export const MIGRATION_FILES = readdirSync(folder)
  .sort()
  .map((name) => ({ name, sql: readFileSync(join(folder, name), 'utf8') }));

/** A real, empty D1 that lasts as long as the test. */
export function emptyDatabase() {
  const miniflare = new Miniflare({ cf: false, modules: true, script: '', d1Databases: ['DB'] });
  onTestFinished(() => miniflare.dispose());
  return miniflare.getD1Database('DB');
}

export async function appliedMigrations(db) {
  const { results } = await db.prepare('SELECT name FROM d1_migrations ORDER BY id').all();
  return results.map((row) => row.name);
}

/** A Wednesday. */
export const NOON = Date.parse('2026-12-16T12:00:00Z');

export function report(matchId, runs, changes = {}) {
  const usual = { wave: 3, kills: 7, deaths: 1, bossKills: 0, bestCombo: 1500, duration: 60 };
  const feats = { weaponKills: [7, 0, 0, 0, 0, 0, 0], achievements: [] };
  return {
    matchId,
    mode: 'classic',
    ruleset: 'classic-1',
    speedPercent: 100,
    tick: 1200,
    finishedAt: NOON,
    runs: runs.map((run) => ({ ...usual, ...feats, players: runs.length, ranked: true, ...run })),
    replay: null,
    ...changes,
  };
}
