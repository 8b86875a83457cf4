import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { d1Records } from '../../src/kit/store/records.ts';
import { hostedShooter } from '../../src/shooter/hosted-game.ts';
import { startServer } from '../support/server.ts';
import { report } from './store-support.ts';

let server;
let ada;
beforeAll(async () => {
  server = await startServer();
  ada = await server.newPilot('Ada');
});
afterAll(() => server.stop());

const refusal = (status, code, cause) => ({
  status,
  body: { error: { code, message: expect.stringContaining(cause) } },
});

describe('pilots', () => {
  test('a request with no body makes a guest with a generated name', async () => {
    const { status, body } = await server.api('/api/pilots', { method: 'POST' });
    expect(status).toBe(201);
    expect(body).toEqual({
      id: expect.stringMatching(/^[A-Z2-9]{8}$/),
      name: expect.stringMatching(/^[A-Z][a-z]+ [A-Z][a-z]+$/),
      token: expect.stringMatching(/^[0-9a-f]{64}$/),
    });
  });

  test('a byte order mark and null fields change nothing', async () => {
    const answer = await server.api('/api/pilots', { body: '\uFEFF{"name":"Zoë","bot":null}\r\n' });
    expect(answer).toMatchObject({ status: 201, body: { name: 'Zoë' } });
  });

  test('the database holds no token', async () => {
    const rows = JSON.stringify((await server.db.prepare('SELECT * FROM pilots').all()).results);
    expect(rows).toContain(ada.id);
    expect(rows).not.toContain(ada.token);
  });

  test('a name is cleaned, kept as text, and found under the id as typed', async () => {
    const { id } = await server.newPilot(`  <i>Zoe\u0308\u202E');--  `);
    const { body } = await server.api(`/api/pilots/${id.toLowerCase()}%20`);
    expect(body).toMatchObject({ id, name: `<i>Zoë');--`, achievements: [], history: [] });
  });

  test.each([
    [{ name: '\u200B' }, 'The name must have at least one visible character.'],
    [{ name: 'x'.repeat(25) }, 'The name must be at most 24 characters.'],
    [{ name: 7 }, 'The name must be text.'],
    [{ name: 'sh1t' }, 'offensive'],
    [{ bot: 'yes' }, 'The bot must be true or false.'],
    [[], 'The body must be a JSON object.'],
  ])('%j is refused with its cause', async (body, cause) => {
    const answer = await server.api('/api/pilots', { body });
    expect(answer).toMatchObject(refusal(400, 'invalid_request', cause));
  });
});

describe('rooms', () => {
  test('a new room is an empty lobby, found under its code as typed', async () => {
    const { code, url } = await server.newRoom(ada.token.toUpperCase());
    expect(url).toBe(`${server.url}/r/${code}`);
    const { body } = await server.api(`/api/rooms/${code.toLowerCase().replace(/.../, '$&-')}/`);
    expect(body).toEqual({
      code,
      name: ada.name,
      public: false,
      mode: 'classic',
      phase: 'lobby',
      players: [],
    });
  });

  test.each([
    [undefined, 'Authorization: Bearer'],
    ['secret', '64 hex digits'],
    ['0'.repeat(64), 'No pilot has this token'],
  ])('the token %s makes no room', async (token, cause) => {
    const answer = await server.api('/api/rooms', { token, body: {} });
    expect(answer).toMatchObject(refusal(401, 'unauthorized', cause));
  });

  test.each([
    [{ speedPercent: 49 }, 'from 50 to 200'],
    [{ speedPercent: 100.5 }, 'whole number'],
    [{ mode: 'duel' }, 'one of: classic'],
  ])('%j is refused with its cause', async (body, cause) => {
    const answer = await server.api('/api/rooms', { token: ada.token, body });
    expect(answer).toMatchObject(refusal(400, 'invalid_request', cause));
  });

  const connect = (path) => new WebSocket(server.url.replace('http', 'ws') + path);

  test('a socket opens on a room that exists, and is refused on one that does not', async () => {
    const { code } = await server.newRoom(ada.token);
    const socket = connect(`/api/rooms/${code.toLowerCase()}/socket?stream=Inputs`);
    await once(socket, 'open');
    socket.close();
    const [, response] = await once(connect('/api/rooms/222222/socket'), 'unexpected-response');
    expect(response.statusCode).toBe(404);
    expect(JSON.parse(await text(response)).error.code).toBe('room_not_found');
  });

  test('an invite link serves the page, and a mangled one is put right first', async () => {
    const { code, url } = await server.newRoom(ada.token);
    const untagged = (html) => html.replace(/<meta[^>]*>|<title>.*<\/title>/g, '');
    const page = await (await fetch(server.url)).text();
    expect(page).toMatch(/<!doctype html>/i);
    const mangled = await fetch(`${server.url}/r/${code.toLowerCase()}).`);
    expect(mangled.url).toBe(url);
    expect(untagged(await mangled.text())).toBe(untagged(page));
    const elsewhere = await fetch(`${server.url}/leaderboard`);
    expect(untagged(await elsewhere.text())).toBe(untagged(page));
  });
});

test('a recorded run is on the board and in the profile', async () => {
  const finishedAt = 1_800_000_000;
  const runs = [{ pilotId: ada.id, score: 4200 }];
  await d1Records(server.db, hostedShooter).saveReport(
    report('M1', runs, { finishedAt: finishedAt * 1000 + 5 }),
  );
  const run = {
    score: 4200,
    wave: 3,
    kills: 7,
    duration: 60,
    players: 1,
    finishedAt,
    matchId: 'M1',
    hasReplay: false,
  };
  const entries = [{ rank: 1, pilotId: ada.id, name: 'Ada', ...run }];
  expect((await server.api('/api/leaderboard')).body).toEqual({ entries, more: false });
  expect((await server.api('/api/leaderboard?period=All&limit=&players=1')).body).toEqual({
    entries,
    more: false,
  });
  expect((await server.api('/api/leaderboard?mode=swarm')).body).toEqual({
    entries: [],
    more: false,
  });
  expect((await server.api(`/api/pilots/${ada.id}`)).body).toMatchObject({
    stats: { matches: 1, kills: 7, deaths: 1, secondsFlown: 60, bestScore: 4200, bestWave: 3 },
    history: [{ ...run, mode: 'classic', ranked: true }],
  });
});

test.each([
  ['/api/leaderboard', 200, undefined, undefined],
  ['/api/leaderboard?limit=101', 400, 'invalid_request', 'The limit must be a whole number from 1'],
  ['/api/leaderboard?players=two', 400, 'invalid_request', 'from 0 to 4'],
  ['/api/leaderboard?period=year', 400, 'invalid_request', 'all, week, month'],
  ['/api/pilots/22222222', 404, 'pilot_not_found', '22222222'],
  ['/api/pilots/%E0%A4', 400, 'invalid_request', 'The pilot id must be 8 letters and digits'],
  ['/api/pilots/OOOOOOOO', 404, 'pilot_not_found', 'never 0, 1, I, L or O'],
  ['/api/rooms/222222', 404, 'room_not_found', '222222'],
  ['/api/rooms/OOPS', 400, 'invalid_request', 'The room code must be 6 letters and digits'],
  ['/api/rooms/NOROOM', 404, 'room_not_found', 'never 0, 1, I, L or O'],
  ['/api/rooms/٢٢٢%20２２２”.', 404, 'room_not_found', '222222'],
  ['/api/leaderboard?limit=&limit=٥&limit=5&Period=“Week”.&x=1&x=2', 200, undefined, undefined],
  ['/api/leaderboard?limit=5&amp;limit=6', 400, 'invalid_request', 'The limit is given twice'],
  ['/api/leaderboard?limit=0x10', 400, 'invalid_request', 'The limit must'],
  ['/api/leaderboard?players=-1', 400, 'invalid_request', 'The players must'],
  ['/api/rooms/222222/socket', 426, 'upgrade_required', 'WebSocket'],
  ['/api/rooms/222222/socket?stream=video', 400, 'invalid_request', 'snapshots, inputs'],
  ['/api/nowhere', 404, 'not_found', 'nothing'],
])('any origin can read that %s answers %i', async (path, status, code, cause) => {
  const answer = await server.api(path);
  expect(answer).toMatchObject(code ? refusal(status, code, cause) : { status });
  expect(answer.headers.get('Access-Control-Allow-Origin')).toBe('*');
});

test('no route accepts a score', async () => {
  const answer = await server.api('/api/leaderboard', { token: ada.token, body: { score: 1 } });
  expect(answer).toMatchObject(refusal(405, 'method_not_allowed', 'GET'));
});

test('a body must be JSON, of at most 4 KiB', async () => {
  const post = (body) => server.api('/api/pilots', { body });
  expect(await post('name=Ada')).toMatchObject(refusal(400, 'invalid_json', 'JSON'));
  expect((await post('{}'.padEnd(4096))).status).toBe(201);
  expect(await post('{}'.padEnd(4097))).toMatchObject(refusal(413, 'body_too_large', '4096'));
});

test('a refusal leaves the connection usable for the next request', async () => {
  const statuses = new Set();
  for (let round = 0; round < 40; round++) {
    statuses.add((await server.api('/api/rooms', { body: {} })).status);
    statuses.add((await server.api('/api/pilots', { body: 'x'.repeat(100_000) })).status);
  }
  expect([...statuses]).toEqual([401, 413]);
});

test('a failing database gives 503 without its details, until it is well again', async () => {
  const ailing = await startServer();
  onTestFinished(ailing.stop);
  await ailing.db.exec('CREATE TABLE pilots (in_the_way)');
  const answer = await ailing.api('/api/leaderboard');
  expect(answer).toMatchObject(refusal(503, 'unavailable', 'database'));
  expect(answer.body.error.message).not.toContain('pilots');
  await ailing.db.exec('DROP TABLE pilots');
  expect((await ailing.api('/api/leaderboard')).status).toBe(200);
});
