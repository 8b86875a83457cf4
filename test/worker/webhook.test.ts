import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { startServer } from '../support/server.ts';
import { asAdmin, SECRET } from './admin-support.ts';
import { eventually, launch, leave, openLobby, shootUntilScored } from './room-support.ts';

let server;
let posts;
/** How the mock answers its next posts. After those, it takes them. */
let answers;
const mock = createServer(async (request, response) => {
  posts.push({
    path: request.url,
    type: request.headers['content-type'],
    ...(await json(request)),
  });
  (answers.shift() ?? (() => response.writeHead(204).end()))(response);
});

beforeAll(async () => {
  await once(mock.listen(0, '127.0.0.1'), 'listening');
  const WEBHOOK_URL = `http://127.0.0.1:${mock.address().port}/hooks/TOKEN`;
  const vars = { WEBHOOK_URL, ADMIN_SECRET: SECRET, PUBLIC_URL: 'https://play.example/' };
  server = await startServer({ vars });
});
beforeEach(() => {
  posts = [];
  answers = [];
});
afterAll(async () => {
  await server?.stop();
  mock.closeAllConnections();
  mock.close();
});

async function takeOff(name, options) {
  const { crew } = await openLobby(server, [name], options);
  await launch(crew);
  return crew[0];
}

async function score(pilot) {
  await shootUntilScored(pilot);
  await leave(pilot);
}

async function onBoard(query, { pilot }) {
  const { you } = (await server.api(`/api/leaderboard?${query}&pilot=${pilot.id}`)).body;
  expect(you).toBeTruthy();
  return you;
}

test('a first place is posted again after a failure, and its score does not wait', async () => {
  let held;
  answers.push((response) => (held = response));
  const ada = await takeOff('@everyone *Ada*');
  await score(ada);
  await eventually(() => expect(held).toBeDefined());
  const entry = await onBoard('mode=classic', ada);
  held.writeHead(500).end();

  await eventually(() => expect(posts).toHaveLength(2));
  expect(posts[1]).toEqual(posts[0]);
  expect(posts[1]).toMatchObject({
    path: '/hooks/TOKEN',
    type: 'application/json',
    event: 'first_place',
    mode: 'classic',
    period: 'all',
    entry,
    url: `https://play.example/beat/${entry.matchId}?pilot=${entry.pilotId}`,
  });
  expect(posts[1].content).toContain('＠everyone ＊Ada＊ took first place of all time');
  await eventually(() => expect(server.logs.map(({ event }) => event)).toContain('webhook_posted'));
  expect(JSON.stringify(server.logs)).not.toMatch(/TOKEN|everyone/);
});

test('final standings wait for the last match, and are posted once', async () => {
  const closesAt = Math.floor(Date.now() / 1000) + 3600;
  await asAdmin(server, 'PUT', '/challenges/cup', { name: 'Cup', mode: 'classic', closesAt });
  const [bea, cy] = await Promise.all(
    ['Bea', 'Cy'].map((name) => takeOff(name, { challenge: 'cup' })),
  );
  const everyHour = async () => (await server.miniflare.getWorker()).scheduled();

  // It closes while both are flying.
  const started = 'SELECT count(*) AS count FROM matches WHERE NOT ended';
  await eventually(async () => expect(await server.db.prepare(started).first('count')).toBe(2));
  await server.db.exec('UPDATE challenges SET opens_at = 0, closes_at = unixepoch() - 60');
  await everyHour();
  await score(bea);
  await eventually(() => expect(posts).toHaveLength(1));
  await leave(cy);

  await eventually(() => expect(posts).toHaveLength(2));
  const standings = [await onBoard('challenge=cup', bea), await onBoard('challenge=cup', cy)];
  expect(posts).toMatchObject([
    { event: 'first_place', challenge: { id: 'cup', name: 'Cup' }, entry: { name: 'Bea' } },
    { event: 'final_standings', challenge: { id: 'cup' }, standings },
  ]);
  expect(posts[1].text).toMatch(/^Edgewing: the final standings of Cup\n#1 Bea: \d+\n#2 Cy: 0\n/);
  expect(JSON.stringify(posts)).not.toContain('seed');

  // Posts go in order, so a repeat would come before this one.
  await everyHour();
  await asAdmin(server, 'PUT', '/challenges/next', { name: 'Next', mode: 'classic' });
  await leave(await takeOff('Di', { challenge: 'next' }));
  await eventually(() => expect(posts).toHaveLength(3));
  expect(posts[2]).toMatchObject({ event: 'first_place', challenge: { id: 'next' } });
});
