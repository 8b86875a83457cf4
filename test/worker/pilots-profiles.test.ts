import { afterAll, beforeAll, expect, test } from 'vitest';
import {
  addPilot,
  deletePilot,
  replaceToken,
  setRecoveryCode,
} from '../../src/kit/store/pilots/pilots.ts';
import { d1Records } from '../../src/kit/store/records.ts';
import { readProfile } from '../../src/kit/store/scores/profiles.ts';
import { ACHIEVEMENTS, earnedInRun } from '../../src/shooter/achievements.ts';
import { hostedShooter } from '../../src/shooter/hosted-game.ts';
import { Miniflare } from '../support/miniflare.ts';
import { NOON, report } from './store-support.ts';

const miniflare = new Miniflare({ cf: false, modules: true, script: '', d1Databases: ['DB'] });
let db;
beforeAll(async () => {
  db = await miniflare.getD1Database('DB');
});
afterAll(() => miniflare.dispose());

const IDLE = {
  score: 0,
  kills: 0,
  bossKills: 0,
  bestCombo: 1000,
  flawlessWaves: 0,
  waveUnhurt: 1,
  waveUndying: 1,
  firstBossTick: 0,
  weaponKills: [0, 0, 0, 0, 0, 0, 0],
};

let pilots = 0;
async function newPilot() {
  const id = `P${++pilots}`;
  await addPilot(db, { id, name: id, bot: false }, `#${id}`);
  function run(figures = {}) {
    const all = { ...IDLE, ...figures };
    return { pilotId: id, ...all, achievements: earnedInRun(all) };
  }
  /** Saves a run, and gives the names of what it earned. */
  async function fly(match, figures = {}, changes = {}, on = db) {
    const [standing] = await d1Records(on, hostedShooter).saveReport(
      report(`${id} ${match}`, [run(figures)], changes),
    );
    return standing.achievements.map((value) => ACHIEVEMENTS[value].name);
  }
  return { id, run, fly, profile: () => readProfile(db, hostedShooter, id) };
}

/** The database, with `onBatch` around each batch and a count of the rows that it has read. */
function watched(onBatch = (send) => send()) {
  const count = (answer) => {
    meter.rows += answer.meta.rows_read;
    return answer;
  };
  const wrap = (real) => ({
    real,
    bind: (...values) => wrap(real.bind(...values)),
    run: () => real.run(),
    all: async () => count(await real.all()),
    first: async () => count(await real.all()).results[0] ?? null,
  });
  const meter = {
    rows: 0,
    prepare: (sql) => wrap(db.prepare(sql)),
    batch: (all) => onBatch(async () => (await db.batch(all.map(({ real }) => real))).map(count)),
  };
  return meter;
}

test('statistics add up over matches, and each pilot of a match keeps their own', async () => {
  const [ada, bo] = [await newPilot(), await newPilot()];
  await ada.fly('A', { score: 900, wave: 2, kills: 28, weaponKills: [1, 2, 3, 4, 5, 6, 7] });
  const second = { score: 100, wave: 6, kills: 11, bossKills: 1, ranked: false };
  const runs = [ada.run({ ...second, weaponKills: [10, 0, 0, 0, 0, 0, 1] }), bo.run({ score: 5 })];
  const standings = await d1Records(db, hostedShooter).saveReport(
    report('Shared', runs, { finishedAt: NOON + 1 }),
  );
  expect(standings.map(({ achievements }) => achievements)).toEqual([[3], []]);
  const { stats, achievements, history } = await ada.profile();
  expect(stats).toEqual({
    matches: 2,
    kills: 39,
    deaths: 2,
    bossKills: 1,
    secondsFlown: 120,
    totalScore: 1000,
    bestScore: 900,
    bestWave: 6,
    weaponKills: { standard: 11, spread: 2, laser: 3, missile: 4, beam: 5, force: 6, bit: 8 },
  });
  expect(achievements).toEqual([0, 3]);
  expect(history.map(({ score }) => score)).toEqual([100, 900]);
  expect((await bo.profile()).stats).toMatchObject({ matches: 1, kills: 0, totalScore: 5 });
});

test.each([[[100, 100, 200, 200]], [[200, 100]], [[100, 200, 100]]])(
  'reports of one run at ticks %j count as the latest alone',
  async (ticks) => {
    const { fly, profile } = await newPilot();
    for (const tick of ticks) {
      const figures = { score: tick, kills: tick, weaponKills: [0, 0, tick, 0, 0, 0, 0] };
      await fly('A', { ...figures, duration: tick }, { tick });
    }
    expect((await profile()).stats).toMatchObject({
      matches: 1,
      kills: 200,
      deaths: 1,
      secondsFlown: 200,
      totalScore: 200,
      weaponKills: { laser: 200 },
    });
  },
);

test.each([
  ['First Blood', { kills: 0 }, { kills: 1 }],
  ['Combo Master', { bestCombo: 2999 }, { bestCombo: 3000 }],
  ['Boss Slayer', { bossKills: 0 }, { bossKills: 1 }],
  ['Survivor', { waveUndying: 19 }, { waveUndying: 20 }],
  ['Speed Demon', { firstBossTick: 3601 }, { firstBossTick: 3600 }],
  ['Perfectionist', { flawlessWaves: 0 }, { flawlessWaves: 1 }],
  ['Untouchable', { waveUnhurt: 4 }, { waveUnhurt: 5 }],
  ['Exterminator', { kills: 999 }, { kills: 1 }],
  ...[0, 1, 2, 3].map((gun) => [
    'Weapon Master',
    { weaponKills: Array(7).fill(100).with(gun, 99) },
    { weaponKills: Array(7).fill(0).with(gun, 1) },
  ]),
])('%s is not earned by %j, and is earned once by a further %j', async (name, short, enough) => {
  const { fly } = await newPilot();
  expect(await fly('A', short)).not.toContain(name);
  expect(await fly('B', enough)).toEqual([name]);
  expect(await fly('C', enough)).toEqual([]);
  expect(await fly('B', enough)).toEqual([name]);
  expect(await fly('A', short)).not.toContain(name);
});

test('Veteran is earned by the hundredth match, however often the others were reported', async () => {
  const { id, fly } = await newPilot();
  await fly('first');
  await db.prepare('UPDATE careers SET matches = 98 WHERE pilot_id = ?').bind(id).run();
  expect(await fly('99th', {}, { tick: 1 })).toEqual([]);
  expect(await fly('99th', {}, { tick: 2 })).toEqual([]);
  expect(await fly('100th')).toEqual(['Veteran']);
});

test('what was earned before leaving is still news at the end of the match', async () => {
  const { fly } = await newPilot();
  expect(await fly('A', { kills: 1 }, { tick: 100 })).toEqual(['First Blood']);
  const atEnd = await fly('A', { kills: 9, bossKills: 1 }, { tick: 200 });
  expect(atEnd).toEqual(['First Blood', 'Boss Slayer']);
});

test('a retry awards what a save that broke off halfway had earned', async () => {
  const { fly, profile } = await newPilot();
  const losesAnswer = watched(async (send) => {
    await send();
    throw new Error('connection lost');
  });
  await expect(fly('A', { kills: 1000 }, {}, losesAnswer)).rejects.toThrow('connection lost');
  expect(await fly('A', { kills: 1000 })).toEqual(['First Blood', 'Exterminator']);
  expect((await profile()).stats).toMatchObject({ matches: 1, kills: 1000 });
});

test('a deleted pilot leaves no row, and a late report brings none back', async () => {
  const [ada, bo] = [await newPilot(), await newPilot()];
  await ada.fly('A', { score: 10, kills: 1 });
  await deletePilot(db, `#${ada.id}`);
  await d1Records(db, hostedShooter).saveReport(
    report('Late', [ada.run({ kills: 1000 }), bo.run({ kills: 1 })]),
  );
  expect(await ada.profile()).toBeNull();
  for (const table of ['runs', 'bests', 'careers', 'achievements']) {
    const { results } = await db.prepare(`SELECT DISTINCT pilot_id AS id FROM ${table}`).all();
    expect(results, table).not.toContainEqual({ id: ada.id });
  }
  expect(await bo.profile()).toMatchObject({ stats: { kills: 1 }, achievements: [0] });
});

test('a change that was under way when its token was replaced does nothing', async () => {
  const { id, profile } = await newPilot();
  await replaceToken(db, `#${id}`, '#new');
  expect(await setRecoveryCode(db, `#${id}`, '#code')).toBeNull();
  expect(await replaceToken(db, `#${id}`, '#other')).toBeNull();
  expect(await deletePilot(db, `#${id}`)).toBeNull();
  expect(await profile()).toMatchObject({ id });
});

test('a pilot with 5,000 runs costs no more rows to read or to save than one with 50', async () => {
  async function rowsWith(count) {
    const { id, fly } = await newPilot();
    // A mode of its own keeps the other pilots out of the ranks.
    const mode = id;
    await fly('first', { score: 5 }, { mode });
    const { results } = await db.prepare(`SELECT name FROM pragma_table_info('runs')`).all();
    const columns = results.map(({ name }) => (name === 'match_id' ? `match_id || n` : name));
    await db
      .prepare(
        `WITH RECURSIVE copies (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < ?2)
         INSERT INTO runs SELECT ${columns} FROM runs, copies WHERE pilot_id = ?1`,
      )
      .bind(id, count)
      .run();
    const meter = watched();
    await readProfile(meter, hostedShooter, 'nobody');
    async function rows(work) {
      meter.rows = 0;
      await work();
      return meter.rows;
    }
    return {
      read: await rows(() => readProfile(meter, hostedShooter, id)),
      save: await rows(() => fly('next', { score: 9, kills: 1 }, { mode, tick: 1 }, meter)),
      rejoin: await rows(() => fly('next', { score: 12, kills: 2 }, { mode, tick: 2 }, meter)),
    };
  }
  const few = await rowsWith(50);
  expect(few.read).toBeGreaterThan(20);
  expect(await rowsWith(5000)).toEqual(few);
});
