import { periodsAt } from '../../src/kit/store/database/periods.ts';
import { type ServerOptions, startServer } from './server.ts';

const RUNS_A_PILOT = 10;
const PILOTS_A_BATCH = 5000;

/** The real Worker, which also tells how many rows D1 says that each request read. */
const METERED = `
  import worker from './index.js';
  export * from './index.js';
  let DB;
  let rows = 0;
  const counted = (result) => ((rows += result.meta.rows_read), result);
  const meter = (inner) => ({
    inner,
    bind: (...values) => meter(inner.bind(...values)),
    run: () => inner.run().then(counted),
    all: () => inner.all().then(counted),
    async first(column) {
      const [row = null] = counted(await inner.all()).results;
      return row && column ? row[column] : row;
    },
  });
  export default {
    async fetch(request, env, context) {
      DB ??= {
        prepare: (sql) => meter(env.DB.prepare(sql)),
        batch: async (all) => (await env.DB.batch(all.map((each) => each.inner))).map(counted),
      };
      rows = 0;
      const response = await worker.fetch(request, { ...env, DB }, context);
      response.headers.set('Rows-Read', rows);
      return response;
    },
  };`;

const RANGE = `WITH RECURSIVE range (n) AS (
  SELECT CAST(?1 AS INTEGER) UNION ALL SELECT n + 1 FROM range WHERE n + 1 < ?2)`;
/** A pilot id for each number, with no 0 or 1, which ids never have. */
const pilotId = (n: string) => `'P' || replace(replace(printf('%07d', ${n}), '0', 'Y'), '1', 'Z')`;

const PILOTS = `${RANGE}
  INSERT INTO pilots (id, token_hash, name, bot, created_at)
  SELECT ${pilotId('n')}, 'hash ' || n, 'Pilot ' || n, 0, 0 FROM range`;
const RUNS = `${RANGE}
  INSERT INTO runs (pilot_id, match_id, tick, mode, ruleset, speed_percent, finished_at, week,
    month, score, wave, kills, deaths, boss_kills, best_combo, duration, players, ranked)
  SELECT ${pilotId(`n / ${RUNS_A_PILOT}`)}, 'M' || n, 1, 'classic', 'classic-1', 100, ?3, ?4, ?5,
    n * 7919 % 500009, 1, 1, 1, 0, 1000, 60, 1 + n / ${RUNS_A_PILOT} % 4, 1 FROM range`;
const BESTS = `${RANGE}
  INSERT INTO bests
  SELECT pilot_id, mode, period, team, min(minus_score), finished_at, match_id, tick, wave, kills,
    duration, players
  FROM placings WHERE pilot_id IN (SELECT ${pilotId('n')} FROM range) GROUP BY 1, 2, 3, 4`;
/** The all-time boards again, as those of a challenge. */
const CHALLENGE = [
  `INSERT INTO challenges (id, daily, name, mode, opens_at, board, ruleset, seed, cooperative)
   VALUES ('cup', 0, 'Cup', 'classic', 0, '#cup.0 classic', 'classic-1', 0, 0)`,
  `INSERT INTO bests
   SELECT pilot_id, '#cup.0 classic', 'challenge', team, minus_score, finished_at, match_id, tick,
     wave, kills, duration, players
   FROM bests WHERE period = 'all' AND mode = 'classic'`,
];
const REPLAYS = `
  INSERT INTO replays SELECT match_id, finished_at, 1, x'00' FROM bests
  WHERE period = 'all' AND team = 0`;

/** Each pilot's best again as an expedition's, with the next three as the rest of the crew. */
const crew = `json_array(${[0, 1, 2, 3].map((mate) => pilotId(`n + ${mate}`))})`;
const CREWS = `${RANGE} INSERT INTO crews (id) SELECT ${crew} FROM range`;
const CREW_BESTS = `${RANGE}
  INSERT INTO crew_bests
  SELECT pilot_id, 'expedition', period, team, minus_score, finished_at, match_id, tick, wave, kills,
    duration, 4, ${crew}, 0
  FROM range CROSS JOIN bests ON pilot_id = ${pilotId('n')} AND team = 0`;

/** A server whose D1 has so many runs, all of this week, and a replay for each pilot's best. */
export async function startCrowdedServer(runs: number, options: ServerOptions = {}) {
  const server = await startServer({ ...options, wrapper: METERED });
  const { db } = server;
  const now = Date.now();
  const { week, month } = periodsAt(now);
  try {
    await server.newPilot();
    for (let from = 0; from < runs / RUNS_A_PILOT; from += PILOTS_A_BATCH) {
      const to = Math.min(from + PILOTS_A_BATCH, runs / RUNS_A_PILOT);
      await db.batch([
        db.prepare(PILOTS).bind(from, to),
        db.prepare(RUNS).bind(from * RUNS_A_PILOT, to * RUNS_A_PILOT, now, week, month),
        db.prepare(BESTS).bind(from, to),
      ]);
    }
    await db.prepare(REPLAYS).run();
  } catch (error) {
    await server.stop();
    throw error;
  }
  return {
    ...server,
    async board(query = '') {
      const { body, headers } = await server.api(`/api/leaderboard?${query}`);
      return { ...body, rows: Number(headers.get('Rows-Read')) };
    },
    /** Gives the expedition's any-size boards a crew of four for each of so many pilots. */
    addCrews: (count: number) =>
      db.batch([CREWS, CREW_BESTS].map((sql) => db.prepare(sql).bind(0, count))),
    /** Enters every pilot's best in a challenge with the id `cup`. */
    addChallenge: () => db.batch(CHALLENGE.map((sql) => db.prepare(sql))),
    lastPilot: () =>
      db
        .prepare(`SELECT pilot_id FROM bests WHERE period = 'all' AND mode = 'classic' AND team = 0
          ORDER BY minus_score DESC LIMIT 1`)
        .first<string>('pilot_id'),
  };
}
