import { csvParse } from 'd3-dsv';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { leaderboard } from '../../src/kit/api/leaderboard.ts';
import { d1Records } from '../../src/kit/store/records.ts';
import { MAX_CACHED_PAGES, readPublicBoard } from '../../src/kit/store/scores/board-cache.ts';
import { hostedShooter } from '../../src/shooter/hosted-game.ts';
import { startCrowdedServer } from '../support/crowd.ts';
import { NOON, report } from './store-support.ts';

let server;
beforeAll(async () => {
  server = await startCrowdedServer(12_000);
});
afterAll(() => server?.stop());

const ranks = ({ entries }) => entries.map(({ rank }) => rank);

test('a top 50 reads at most 200 rows, and ten times the runs reads no more', async () => {
  const small = await startCrowdedServer(1200);
  onTestFinished(small.stop);
  const few = await small.board('period=week');
  const many = await server.board('period=week');
  expect([few.entries.length, many.entries.length]).toEqual([50, 50]);
  expect(few.rows).toBeGreaterThanOrEqual(50);
  expect(few.rows).toBeLessThanOrEqual(200);
  expect(many.rows).toBeLessThanOrEqual(few.rows);
});

test('a top 50 of crews of four reads no more rows than one of pilots', async () => {
  await server.addCrews(200);
  const [crews, pilots] = [
    await server.board('mode=expedition'),
    await server.board('period=month'),
  ];
  expect(crews.entries.map(({ crew }) => crew.length)).toEqual(Array(50).fill(4));
  expect(crews.rows).toBeLessThanOrEqual(pilots.rows);
});

test("a challenge's board reads no more rows than an ordinary one", async () => {
  await server.addChallenge();
  const pilot = await server.lastPilot();
  for (const query of ['limit=49', 'offset=900', 'players=4', `pilot=${pilot}`]) {
    const { rows, ...cup } = await server.board(`challenge=cup&${query}`);
    const { rows: most, ...ordinary } = await server.board(query);
    expect(cup).toEqual(ordinary);
    expect(rows).toBeLessThanOrEqual(most);
  }
  expect((await server.board('challenge=cup&limit=49')).rows).toBe(0);
});

test('pages join up with no gap or repeat, and end at place 1,000 at a bounded cost', async () => {
  const whole = await server.board('limit=100');
  const halves = [await server.board(), await server.board('offset=50')];
  expect(leaderboard.parse(whole).more).toBe(true);
  expect(halves.flatMap(({ entries }) => entries)).toEqual(whole.entries);

  const last = await server.board('offset=997');
  expect([ranks(last), last.more]).toEqual([[998, 999, 1000], false]);
  expect(last.rows).toBeLessThanOrEqual(1100);
  expect((await server.board('offset=1000')).error.message).toContain('from 0 to 999');
});

test('a short board says when there is no more of it', async () => {
  expect(await server.board('players=2&offset=249')).toMatchObject({ more: true });
  expect(await server.board('players=2&offset=250')).toMatchObject({ more: false });
  expect(await server.board('players=2&offset=300')).toMatchObject({ more: false, entries: [] });
});

test('your own entry has its exact rank to 1,000, and 1,001 below that', async () => {
  for (const offset of [0, 50, 999]) {
    const [entry] = (await server.board(`offset=${offset}&limit=1`)).entries;
    expect((await server.board(`pilot=${entry.pilotId.toLowerCase()}`)).you).toEqual(entry);
  }
  const pilot = await server.lastPilot();
  const last = await server.board(`pilot=${pilot}`);
  expect(last.you).toMatchObject({ rank: 1001, pilotId: pilot });
  expect(last.rows).toBeLessThanOrEqual(1200);
  expect((await server.board(`pilot=${pilot}&mode=swarm`)).you).toBeNull();
  expect((await server.board('pilot=me')).error.message).toContain('pilot id must be 8');
});

test('a pilot sees their own new score at once, by id or by token', async () => {
  const { id, token } = await server.newPilot('Ada');
  const path = '/api/leaderboard?mode=swarm&players=1';
  const before = await server.api(path);
  expect(before.headers.get('Cache-Control')).toMatch(/^public, max-age=[0-5]$/);
  expect(before.headers.get('Vary')).toContain('Authorization');
  expect((await server.api(path, { token })).body.you).toBeNull();
  await d1Records(server.db, hostedShooter).saveReport(
    report('OWN', [{ pilotId: id, score: 9 }], { mode: 'swarm' }),
  );

  const you = { rank: 1, name: 'Ada', score: 9, hasReplay: false };
  for (const after of [
    await server.api(path, { token }),
    await server.api(`${path}&pilot=${id}`),
  ]) {
    expect(after.body).toMatchObject({ entries: [you], you });
    expect(after.headers.get('Cache-Control')).toBe('no-store');
  }
  expect((await server.api(path, { token: '0'.repeat(64) })).status).toBe(401);
});

/** Reads public pages on a clock of the test's own, and says whether each one reached D1. */
function publicReader() {
  const prepare = vi.fn((sql) => server.db.prepare(sql));
  const db = { prepare };
  return async (time, changes = {}) => {
    prepare.mockClear();
    const query = { period: 'week', players: 0, mode: 'classic', limit: 1, offset: 0, ...changes };
    const { maxAge } = await readPublicBoard(db, hostedShooter, query, () => time);
    return { maxAge, queried: prepare.mock.calls.length > 0 };
  };
}

test('a public page is at most 5 s old, in the Worker and the browser together', async () => {
  const read = publicReader();
  expect(await read(NOON)).toEqual({ queried: true, maxAge: 5 });
  expect(await read(NOON + 1500)).toEqual({ queried: false, maxAge: 3 });
  expect(await read(NOON + 4999)).toEqual({ queried: false, maxAge: 0 });
  expect(await read(NOON + 5000)).toEqual({ queried: true, maxAge: 5 });
});

test('last week’s page is not served on Monday, and the cache holds only so many', async () => {
  const read = publicReader();
  const monday = Date.parse('2027-01-04');
  await read(monday - 1);
  expect((await read(monday)).queried).toBe(true);
  for (let offset = 1; offset <= MAX_CACHED_PAGES; offset++) await read(monday, { offset });
  expect((await read(monday, { offset: 1 })).queried).toBe(false);
  expect((await read(monday)).queried).toBe(true);
});

async function download(query) {
  const response = await fetch(`${server.url}/api/leaderboard?${query}`);
  const bytes = Buffer.from(await response.arrayBuffer());
  return { headers: response.headers, bytes, rows: csvParse(new TextDecoder().decode(bytes)) };
}

test('a board as CSV has every place, unless a limit is given', async () => {
  const { headers, bytes, rows } = await download('format=%20CSV&period=month');
  expect(headers.get('Content-Type')).toBe('text/csv; charset=utf-8');
  expect(headers.get('Content-Disposition')).toContain('"leaderboard-classic-month.csv"');
  expect([...bytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  expect(rows).toHaveLength(1000);
  const [{ hasReplay, finishedAt, ...first }] = (await server.board('period=month')).entries;
  for (const [name, value] of Object.entries(first)) expect(rows[0][name]).toBe(String(value));
  expect(Date.parse(`${rows[0].finishedAt}Z`)).toBe(finishedAt * 1000);
  const page = await download('format=csv&limit=2&offset=4');
  expect(page.rows.map(({ rank }) => rank)).toEqual(['5', '6']);
});

test('CSV keeps accents, quotes and commas, and no name starts a formula', async () => {
  const names = {
    'Zoë "Z", 李': 'Zoë "Z", 李',
    'Mary-Ann = 1': 'Mary-Ann = 1',
    '=1+1': "'=1+1",
    '+1': "'+1",
    '-1': "'-1",
    '@SUM(A1)': "'@SUM(A1)",
    '＝1': "'＝1",
    'a;=1+1': "a;'=1+1",
    'a;"=1"': `a;'"=1"`,
  };
  const runs = [];
  for (const name of Object.keys(names))
    runs.push({ pilotId: (await server.newPilot(name)).id, score: 100 - runs.length });
  const match = report('CSVCSVCSVCSV', runs, {
    mode: 'expedition',
    options: { difficulty: 'hard' },
  });
  for (const [at, run] of match.runs.entries()) {
    const alone = { matchId: `CSVCSVCSVCS${at}`, runs: [run], crew: [run.pilotId], final: true };
    await d1Records(server.db, hostedShooter).saveReport({ ...match, ...alone });
  }
  const { rows } = await download('format=csv&mode=expedition&options=difficulty:hard');
  expect(rows.map(({ name }) => name)).toEqual(Object.values(names));
});

test('an unknown format is refused', async () => {
  const { status, body } = await server.api('/api/leaderboard?format=xlsx');
  expect([status, body.error.message]).toEqual([400, 'The format must be one of: json, csv.']);
});
