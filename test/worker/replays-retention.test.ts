import { expect, onTestFinished, test } from 'vitest';
import { DAY_MS } from '../../src/kit/store/database/periods.ts';
import { d1Records } from '../../src/kit/store/records.ts';
import {
  REPLAY_OVERHEAD_BYTES,
  ROWS_A_STATEMENT,
  SWEEP_ROUNDS,
} from '../../src/kit/store/scores/retention.ts';
import { hostedShooter } from '../../src/shooter/hosted-game.ts';
import { startServer } from '../support/server.ts';
import { eventually, launch, leave, openLobby } from './room-support.ts';
import { NOON, report } from './store-support.ts';

const FILE = new Uint8Array(1000);
const SLOT = FILE.length + REPLAY_OVERHEAD_BYTES;
const idOf = (letter) => letter.repeat(12);

/** The real Worker, which logs how many statements each hourly job prepared, as a new isolate. */
const COUNTING = `
  import worker from './index.js';
  export * from './index.js';
  export default {
    fetch: worker.fetch,
    async scheduled(controller, env) {
      let queries = 0;
      const prepare = (sql) => (queries++, env.DB.prepare(sql));
      await worker.scheduled(controller, { ...env, DB: { prepare, batch: (all) => env.DB.batch(all) } });
      console.log(JSON.stringify({ event: 'counted', queries }));
    },
  };`;

async function setUp(vars = {}) {
  const server = await startServer({ vars, wrapper: COUNTING });
  onTestFinished(server.stop);
  const { db } = server;
  const ada = await server.newPilot('Ada');
  const column = async (sql) => (await db.prepare(sql).raw()).flat();
  return {
    server,
    column,
    kept: async () =>
      (await column('SELECT match_id FROM replays ORDER BY 1')).map(([c]) => c).join(''),
    /** Ends one of Ada's matches so many days ago. Unless it is ranked, nothing protects it. */
    end(letter, daysAgo, { budget, run, ...changes } = {}) {
      const runs = [{ pilotId: ada.id, score: 100, ranked: false, ...run }];
      const details = { replay: FILE, finishedAt: NOON - daysAgo * DAY_MS, ...changes };
      return d1Records(db, hostedShooter, Date.now, budget).saveReport(
        report(idOf(letter), runs, details),
      );
    },
    async addRivals(from, to, players) {
      const runs = Array.from({ length: to - from }, (_, at) => ({
        pilotId: `R${from + at}`,
        score: 900,
        players,
      }));
      const sql = `INSERT INTO pilots (id, token_hash, name, bot, created_at)
        SELECT value ->> 'pilotId', value, 'Rival', 0, 0 FROM json_each(?)`;
      await db.prepare(sql).bind(JSON.stringify(runs)).run();
      await d1Records(db, hostedShooter).saveReport(report(`RIVALS${from}`, runs));
    },
    async cron(time = NOON) {
      const sweeps = () => server.logs.filter(({ event }) => event === 'swept');
      const before = sweeps().length;
      const worker = await server.miniflare.getWorker('edgewing');
      const { outcome } = await worker.scheduled({ scheduledTime: new Date(time) });
      expect(outcome).toBe('ok');
      await eventually(() => expect(sweeps()).toHaveLength(before + 1));
      return sweeps().at(-1);
    },
  };
}

test('a replay goes after 30 days, and its match still lists its runs', async () => {
  const { server, end, cron, kept, column } = await setUp();
  await end('A', 30.001);
  await end('B', 29.999);
  await cron();
  expect(await kept()).toBe('B');
  expect(await column('SELECT id FROM matches')).toEqual([idOf('B')]);
  expect(await column('SELECT bytes FROM replay_total')).toEqual([SLOT]);
  expect((await server.api(`/api/replays/${idOf('A')}`)).body.error.code).toBe('replay_expired');
  expect((await server.api(`/api/matches/${idOf('A')}`)).body).toMatchObject({
    hasReplay: false,
    finishedAt: expect.any(Number),
    runs: [{ name: 'Ada' }],
  });
});

test('an old replay stays for as long as its run is in any all-time top 100', async () => {
  const { end, addRivals, cron, kept } = await setUp();
  await end('A', 400, { run: { ranked: true, players: 3 } });
  await end('B', 400, { run: { ranked: true }, mode: 'swarm' });
  await addRivals(0, 100, 1);
  await addRivals(100, 199, 3);
  await cron();
  expect(await kept()).toBe('AB');
  await addRivals(199, 200, 3);
  await cron();
  expect(await kept()).toBe('B');
  await end('C', 0, { run: { ranked: true, score: 101 }, mode: 'swarm' });
  await cron();
  expect(await kept()).toBe('C');
});

test('the budget holds with no scheduled run: the oldest go first, and protected ones last', async () => {
  const { end, kept } = await setUp();
  const budget = 3 * SLOT;
  const leading = (players) => ({ budget, run: { ranked: true, players } });
  await end('A', 9, leading(1));
  await end('C', 7, { budget });
  await end('B', 8, { budget });
  expect(await kept()).toBe('ABC');
  await end('D', 6, { budget });
  expect(await kept()).toBe('ACD');
  await end('E', 5, { budget, replay: new Uint8Array(FILE.length + 1) });
  expect(await kept()).toBe('AE');
  await end('D', 6, { budget: 9 * SLOT });
  expect(await kept()).toBe('AE');
  await end('F', 4, leading(2));
  await end('G', 3, leading(3));
  await end('H', 2, { budget });
  expect(await kept()).toBe('AFG');
  await end('J', 1, leading(4));
  expect(await kept()).toBe('FGJ');
});

test('rooms keep to the configured budget', async () => {
  const { server } = await setUp({ REPLAY_BUDGET_BYTES: 0 });
  const { crew } = await openLobby(server, ['Bo']);
  await launch(crew);
  const path = `/api/replays/${crew[0].latest('RoomState').matchId}`;
  await leave(...crew);
  await eventually(async () =>
    expect((await server.api(path)).body.error.code).toBe('replay_expired'),
  );
});

test('a lowered budget is met over bounded runs, which spare what is protected', async () => {
  const { server, end, cron, kept, column } = await setUp({ REPLAY_BUDGET_BYTES: 2 * SLOT });
  const aRun = SWEEP_ROUNDS * ROWS_A_STATEMENT;
  await end('A', 20, { run: { ranked: true } });
  await end('B', 0);
  await cron();
  await server.db
    .prepare(`INSERT INTO replays SELECT 'X' || key, ?, ${SLOT}, x'00' FROM json_each(?)`)
    .bind(NOON - DAY_MS, JSON.stringify(Array(2 * aRun + 100).fill(0)))
    .run();
  const first = await cron();
  expect(first.finished).toBe(false);
  const counts = () => server.logs.filter(({ event }) => event === 'counted');
  await eventually(() => expect(counts()).toHaveLength(2));
  expect(counts()[1].queries).toBeLessThanOrEqual(50);
  expect(await column('SELECT count(*) FROM replays')).toEqual([aRun + 102]);
  // Twice the backlog costs no more.
  expect(first.rowsRead).toBeLessThanOrEqual((await cron()).rowsRead);
  expect(await column('SELECT count(*) FROM replays')).toEqual([102]);
  expect((await cron()).finished).toBe(true);
  expect(await kept()).toBe('AB');
  expect(await cron()).toMatchObject({
    rowsWritten: 0,
    rowsRead: expect.toSatisfy((rows) => rows < 50),
  });
});

test('a match that never ended stops being reported as running after a day', async () => {
  const { end, cron, column } = await setUp();
  await end('A', 1.001, { replay: null });
  await end('B', 0.999, { replay: null });
  await cron();
  expect(await column('SELECT id FROM matches')).toEqual([idOf('B')]);
});

test('the boards of a week or a month are cut a day after it ends, also across a new year', async () => {
  const { end, cron, column } = await setUp();
  const days = ['2026-11-30', '2026-12-07', '2026-12-16', '2026-12-31', '2027-01-01'];
  for (const day of days) await end(day, 0, { run: { ranked: true }, finishedAt: Date.parse(day) });
  async function periodsAfter(time) {
    await cron(Date.parse(time));
    return (await column('SELECT name FROM periods WHERE NOT cut ORDER BY 1')).join(' ');
  }
  expect(await periodsAfter('2026-12-14T23:00Z')).toBe(
    '2026-12 2026-12-07 2026-12-14 2026-12-28 2027-01',
  );
  expect(await periodsAfter('2026-12-15')).toBe('2026-12 2026-12-14 2026-12-28 2027-01');
  expect(await periodsAfter('2027-01-02')).toBe('2026-12-28 2027-01');
  expect(await periodsAfter('2027-01-05')).toBe('2027-01');
});
