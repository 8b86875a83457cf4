import { afterAll, beforeAll, expect, test } from 'vitest';
import { challengeInfo } from '../../src/kit/api/challenges.ts';
import { dailyId, dateAt } from '../../src/kit/api/text/challenge-ids.ts';
import { startAttempt } from '../../src/kit/store/challenges/attempts.ts';
import { challengeFor } from '../../src/kit/store/challenges/challenges.ts';
import { DAY_MS } from '../../src/kit/store/database/periods.ts';
import { d1Records } from '../../src/kit/store/records.ts';
import { DEFAULT_REPLAY_BUDGET, sweep } from '../../src/kit/store/scores/retention.ts';
import { hostedShooter as game } from '../../src/shooter/hosted-game.ts';
import { metered } from '../sim/d1-rows.ts';
import { addPilots, flyDaily, flyOrdinary } from '../support/history.ts';
import { startServer } from '../support/server.ts';
import { asAdmin, edgewing, SECRET } from './admin-support.ts';
import { emptyDatabase, NOON, report } from './store-support.ts';

let server;
beforeAll(async () => {
  server = await startServer({ vars: { ADMIN_SECRET: SECRET } });
});
afterAll(() => server?.stop());

const put = (id, body) => asAdmin(server, 'PUT', `/challenges/${id}`, body);
const get = async (path, token?) => (await server.api(`/api${path}`, { token })).body;
const save = (...parts) => d1Records(server.db, game).saveReport(report(...parts));

test('a cup is made, flown, read and deleted', async () => {
  const [ada, bo] = [await server.newPilot('Ada'), await server.newPilot('Bo')];
  const body = {
    name: ' Coupe d’été: the long weekend of 2027 ',
    mode: 'Swarm',
    seed: 0,
    attempts: 3,
  };
  const made = (await put('Weekend%20Cup', body)).body;
  expect(made).toMatchObject({ id: 'weekend-cup', seed: 0, state: 'open', closesAt: null });
  expect(made.url).toBe(`${server.url}/c/weekend-cup`);
  const { id, name, mode, opensAt, closesAt } = made;
  const summary = { id, name, mode, opensAt, closesAt };
  const list = await get('/challenges');
  expect(list.challenges).toEqual([
    expect.objectContaining({ id: dailyId(list.now * 1000) }),
    summary,
  ]);
  const daily = await get('/challenges/daily');
  expect(daily.others).toEqual([summary]);

  const { terms } = await challengeFor(server.db, game, id, Date.now());
  await startAttempt(server.db, terms, 'M1', [ada.id], Date.now());
  const runs = [ada, bo].map((pilot, n) => ({ pilotId: pilot.id, score: 5 + n }));
  await save('M1', runs, { mode, challenge: terms });
  const info = await get(`/challenges/${id}`, ada.token);
  expect(challengeInfo.parse(info)).toMatchObject({
    leaders: [{ name: 'Bo' }, { name: 'Ada' }],
    you: { best: { rank: 2 }, attemptsLeft: 2, streak: 0 },
    friends: [{ name: 'Ada', rank: 1 }],
  });
  expect(JSON.stringify([list, daily, info])).not.toMatch(/seed|"key"/);
  expect((await get('/leaderboard?challenge=Weekend-Cup.')).entries).toEqual(info.leaders);
  expect((await get('/leaderboard?mode=swarm')).entries).toEqual([]);

  expect((await put(id, body)).body).toEqual({ ...made, started: true });
  expect((await put(id, made)).body).toEqual({ ...made, started: true });
  const refused = await put(id, { ...body, seed: 1 });
  expect([refused.status, refused.body.error.message]).toEqual([
    409,
    expect.stringContaining('differ: seed.'),
  ]);
  await asAdmin(server, 'DELETE', `/challenges/${id}`);
  expect((await get(`/leaderboard?challenge=${id}`)).error.code).toBe('challenge_not_found');
  await put(id, body);
  expect((await get(`/leaderboard?challenge=${id}`)).entries).toEqual([]);
  await asAdmin(server, 'DELETE', `/challenges/${id}`);
  expect(JSON.stringify((await asAdmin(server, 'GET', '/log')).body)).toContain(
    'admin_deleted_challenge',
  );
});

test.each([
  ['cup', { closesAt: 1_800_000_000_000 }, 'closesAt looks like milliseconds'],
  ['cup', { opensAt: 1_800_000_000, closesAt: 1_800_000_000 }, 'at 2027-01-15T08:00:00Z'],
  ['cup', { closes_at: 1_900_000_000 }, 'misspelt field, which should be closesAt'],
  ['cup', { maxAttempts: 3 }, 'should be attempts'],
  ['cup', { limit: 3 }, 'should be attempts'],
  ['cup', { maxTries: 3 }, 'should be attempts'],
  ['cup', { deadline: 1_900_000_000 }, 'should be closesAt'],
  ['cup', { expiresAt: 1_900_000_000 }, 'should be closesAt'],
  ['cup', { from: 1_800_000_000, until: 1_900_000_000 }, 'should be opensAt'],
  ['cup', { seed: -1 }, 'from 0 to 4294967295'],
  ['cup', { mode: 'chess' }, 'must be one of'],
  ['cup', { mode: 'classic', options: { laps: 5 } }, 'has no options'],
  ['cup', { name: ' ' }, 'visible character'],
  ['daily-2099-01-01', {}, 'belongs to the daily'],
  ['a%2Bb', {}, 'such as weekend-cup'],
])('putting %s with %j is refused', async (id, changes, cause) => {
  const { status, body } = await put(id, { name: 'Cup', ...changes });
  expect([status, body.error.message]).toEqual([400, expect.stringContaining(cause)]);
});

test('a day to come says when it opens', async () => {
  const time = Date.now() + 2 * DAY_MS;
  const { token } = await server.newPilot();
  const { status, body } = await server.api('/api/rooms', {
    token,
    body: { challenge: dailyId(time) },
  });
  expect([status, body.error.message]).toEqual([
    409,
    expect.stringContaining(`${dateAt(time)}T00:00:00Z`),
  ]);
  expect((await get(`/challenges/${dailyId(time)}`)).state).toBe('upcoming');
});

test('a day that the calendar lacks is not said to be deleted', async () => {
  expect((await get('/challenges/daily-2027-31-01')).error.message).toContain('no such day');
});

test("a daily's file is named after its day", async () => {
  const { headers } = await fetch(`${server.url}/api/leaderboard?challenge=Daily&format=csv`);
  expect(headers.get('Content-Disposition')).toMatch(/"leaderboard-daily-\d{4}-\d\d-\d\d\.csv"/);
});

test('a past week or month is read by any of its days', async () => {
  const { id } = await server.newPilot('Cy');
  await save('OLD', [{ pilotId: id, score: 7 }], { finishedAt: Date.parse('2025-03-05') });
  const size = async (query) => (await get(`/leaderboard?${query}`)).entries.length;
  expect(await get('/leaderboard/periods')).toEqual({ weeks: ['2025-03-03'], months: ['2025-03'] });
  expect(await size('period=week&date=2025-3-9')).toBe(1);
  expect(await size('period=week&date=2025-03-10')).toBe(0);
  expect(await size('period=month&date=2025-03')).toBe(1);
  for (const query of ['date=2025-03', 'period=week&date=2025-02-30', 'period=week&date=soon']) {
    expect((await get(`/leaderboard?${query}`)).error.message).toMatch(/^The date /);
  }
});

test('the command makes, lists and deletes a challenge', async () => {
  const admin = async (...args) =>
    (await edgewing(['admin', ...args, '--server', server.url])).stdout;
  const times = ['--opens', '2099-01-09 18:00+01:00', '--closes', '2099-01-11'];
  const made = await admin('challenge', 'Big Cup', 'The', 'Big', 'Cup', '--seed', '0', ...times);
  expect(made).toContain('big-cup  upcoming  The Big Cup');
  expect(made).toContain('seed 0, ');
  expect(made).toContain('from 2099-01-09T17:00:00Z to 2099-01-11T00:00:00Z');
  expect(await admin('challenges')).toBe(`${made}Challenges: 1.\n`);
  expect(await admin('delete-challenge', `${server.url}/c/big-cup`)).toContain('Deleted big-cup');
});

test('neither a report nor the sweep reads more as challenges and past weeks pile up', async () => {
  let rows = 0;
  const db = metered(await emptyDatabase(), (result) => {
    rows += result.meta.rows_read;
    return result;
  });
  async function cost(work) {
    rows = 0;
    await work();
    return rows;
  }
  const pilots = await addPilots(db, 2);
  const replay = new Uint8Array(9);
  let finishedAt = NOON;
  async function costsAfter(months) {
    const flight = () => ({ pilots, finishedAt, replay, score: Math.round(finishedAt / DAY_MS) });
    for (let month = 0; month < months; month++) {
      finishedAt += 35 * DAY_MS;
      await flyDaily(db, flight());
      await flyOrdinary(db, flight());
    }
    finishedAt += 70 * DAY_MS;
    const swept = () => sweep(db, game, finishedAt, DEFAULT_REPLAY_BUDGET);
    await swept();
    const idle = await cost(swept);
    const daily = await cost(() => flyDaily(db, flight()));
    // One byte too many, so that this report has to look for a replay to drop.
    const { results } = await db.prepare('SELECT bytes FROM replay_total').all();
    const budget = results[0].bytes + 4096 + replay.length - 1;
    return [idle, daily, await cost(() => flyOrdinary(db, { ...flight(), budget }))];
  }
  const early = await costsAfter(2);
  const late = await costsAfter(10);
  for (const [at, rows] of late.entries()) expect(rows).toBeLessThanOrEqual(early[at]);
});

test("the winner's report reads no more when the challenge has ten times the pilots", async () => {
  let rows = 0;
  const db = metered(await emptyDatabase(), (result) => {
    rows += result.meta.rows_read;
    return result;
  });
  const pilots = await addPilots(db, 200);
  const solo = { ...game, leadingMode: 'classic' };
  const replay = new Uint8Array(9);
  async function costAmong(count) {
    const finishedAt = NOON + count * DAY_MS;
    await flyDaily(db, { pilots: pilots.slice(1, count), finishedAt }, solo);
    rows = 0;
    await flyDaily(
      db,
      { pilots: [pilots[0]], finishedAt: finishedAt + 1, score: 9000, replay },
      solo,
    );
    return rows;
  }
  const few = await costAmong(20);
  // The end of a range costs a row or not, by what follows it in the index.
  expect(await costAmong(200)).toBeLessThanOrEqual(few + 10);
});
