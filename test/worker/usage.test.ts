import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { estimateUsage } from '../../src/kit/billing/estimate.ts';
import { DAY_MS } from '../../src/kit/store/database/periods.ts';
import { addPilot, deletePilot } from '../../src/kit/store/pilots/pilots.ts';
import { DEFAULT_REPLAY_BUDGET, sweep } from '../../src/kit/store/scores/retention.ts';
import { saveReport } from '../../src/kit/store/scores/runs.ts';
import { readUsage, settleUsage } from '../../src/kit/store/usage.ts';
import { hostedShooter } from '../../src/shooter/hosted-game.ts';
import { openSqlite } from '../sim/sqlite.ts';
import { startServer } from '../support/server.ts';
import { asAdmin, edgewing, SECRET } from './admin-support.ts';
import { eventually, launch, leave, openLobby } from './room-support.ts';
import { NOON, report } from './store-support.ts';

describe('the counts', () => {
  const usage = (players, seconds = 60) => ({
    players,
    runs: players.length,
    seconds,
    awakeSeconds: seconds / 2,
    messages: 100,
  });
  const ended = (matchId, finishedAt, players, runs = []) =>
    report(matchId, runs, { finishedAt, final: true, usage: usage(players) });

  function openStore() {
    const db = openSqlite(() => {});
    const save = (each) => saveReport(db, hostedShooter, each, DEFAULT_REPLAY_BUDGET);
    const figures = async (now, days) =>
      (await readUsage(db, now, days)).map(({ day, players, matches, seconds }) => [
        day,
        players,
        matches,
        seconds,
      ]);
    return { db, save, figures };
  }

  test('have each player once a day in UTC, and each match once however often it is reported', async () => {
    const { save, figures } = openStore();
    const midnight = NOON + DAY_MS / 2;
    const begun = report('A', [], { tick: 1, finishedAt: NOON - 60_000, usage: usage([1], 0) });
    await save(begun);
    expect(await figures(NOON, 1)).toEqual([['2026-12-16', 1, 1, 0]]);
    const reports = [
      ended('A', NOON, [1, 2]),
      ended('B', midnight - 1, [2, 3]),
      ended('BOTS', NOON, []),
      ended('C', midnight, [3]),
    ];
    for (const each of [...reports, begun, ...reports]) await save(each);
    expect(await figures(midnight, 3)).toEqual([
      ['2026-12-15', 0, 0, 0],
      ['2026-12-16', 3, 3, 180],
      ['2026-12-17', 1, 1, 60],
    ]);
  });

  test('take a report that is a day late, and outlast a deleted pilot and the sweep', async () => {
    const { db, save } = openStore();
    await addPilot(db, { id: 'ADA', name: 'Ada', bot: false }, 'hash');
    const first = ended('A', NOON, [1], [{ pilotId: 'ADA', score: 5 }]);
    await save(first);
    await settleUsage(db, NOON + DAY_MS);
    await save(ended('LATE', NOON, [1, 2]));
    const before = await readUsage(db, NOON, 1);
    expect(before).toEqual([
      {
        day: '2026-12-16',
        players: 2,
        matches: 2,
        runs: 3,
        seconds: 120,
        awakeSeconds: 60,
        messages: 200,
      },
    ]);
    await deletePilot(db, 'hash');
    for (const days of [2, 2, 3, 40]) {
      const now = NOON + days * DAY_MS;
      await sweep(db, hostedShooter, now, DEFAULT_REPLAY_BUDGET);
      await settleUsage(db, now);
      expect((await readUsage(db, now, days + 1)).filter(({ matches }) => matches)).toEqual(before);
    }
    expect(await db.prepare('SELECT id FROM matches').first()).toBeNull();
    await save(first);
    expect(await readUsage(db, NOON, 1)).toEqual(before);
  });
});

describe('the estimate', () => {
  const QUIET = {
    day: '',
    players: 0,
    matches: 0,
    runs: 0,
    seconds: 0,
    awakeSeconds: 0,
    messages: 0,
  };
  /** The benchmark's day of 1,000 players: 250 hours in rooms of four. */
  const BUSY = {
    ...QUIET,
    players: 1000,
    matches: 1000,
    runs: 4000,
    seconds: 9e5,
    messages: 16 * 9e5,
  };
  const estimate = (...days) =>
    estimateUsage([...Array(30 - days.length).fill(QUIET), ...days], 30, 10);

  test('of a server with no match is the plan alone', () => {
    expect(estimate()).toMatchObject({
      bill: { dollars: 5 },
      freePlan: { fits: true, runsOutFirst: null },
    });
  });

  test("is the benchmark's for 1,000 players a day, asleep and awake", () => {
    const asleep = estimate(BUSY, BUSY);
    expect(asleep.freePlan).toMatchObject({ fits: false, runsOutFirst: 'objectRequests' });
    expect(asleep.bill.basedOnDays).toBe(2);
    expect(asleep.bill.dollars).toBeCloseTo(9.05, 0);
    expect(estimate({ ...BUSY, awakeSeconds: 9e5 }).bill.dollars).toBeCloseTo(58.9, 0);
  });

  test('names the meter that this kind of play fills first', () => {
    const alone = { ...QUIET, players: 1, matches: 7, runs: 7, seconds: 3600, messages: 14_400 };
    expect(estimate(alone).freePlan).toMatchObject({ fits: true, runsOutFirst: 'objectRows' });
    expect(estimate({ ...alone, awakeSeconds: 3600 }).freePlan.runsOutFirst).toBe('duration');
  });
});

describe('on workerd', () => {
  let server;
  beforeAll(async () => {
    server = await startServer({ vars: { ADMIN_SECRET: SECRET } });
  });
  afterAll(() => server.stop());

  test('a match shows in today as it starts, and its time as it ends', async () => {
    const total = async (figure) => {
      const { days } = (await asAdmin(server, 'GET', '/usage?days=2')).body;
      return days[0][figure] + days[1][figure];
    };
    const { crew } = await openLobby(server, ['Ada', 'Bea']);
    await launch(crew);
    await eventually(async () => expect(await total('players')).toBe(2));
    await eventually(() => expect(crew[0].all('Snapshot').length).toBeGreaterThan(20));
    await leave(...crew);
    await eventually(async () => expect(await total('awakeHours')).toBeGreaterThan(0));
    expect(await total('matches')).toBe(1);

    const { status, stdout } = await edgewing([
      'admin',
      'usage',
      '--days',
      '2',
      '--server',
      server.url,
    ]);
    expect(status).toBe(0);
    expect(stdout).toMatch(/^\d{4}-\d\d-\d\d +2 +1 +0\.00/m);
    expect(stdout).toContain('about $5.00');
    expect(stdout).toContain('This is an estimate');
  });

  test('it takes the secret, and a span that it can give', async () => {
    expect((await server.api('/api/admin/usage')).status).toBe(401);
    expect((await asAdmin(server, 'GET', '/usage')).body.days).toHaveLength(30);
    expect((await asAdmin(server, 'GET', '/usage?days=367')).body.error.message).toMatch(
      /1 to 366/,
    );
  });
});
