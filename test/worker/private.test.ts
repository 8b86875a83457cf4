import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { joinRoom } from 'edgewing/client';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { WRONG_CODES_AT_ONCE } from '../../src/kit/directory/guesses.ts';
import { apiRoutes } from '../../src/kit/worker/routes/api.ts';
import { hostedShooter } from '../../src/shooter/hosted-game.ts';
import { COMMAND } from '../cli/command.ts';
import dash from '../define/dash.ts';
import { startGameServer } from '../support/game-site.ts';
import { startServer } from '../support/server.ts';
import { ThinClient } from '../support/thin-client.ts';
import { eventually, launch, leave } from './room-support.ts';

const JOIN_CODE = 'Café Otter-42';
const ADMIN_SECRET = 'the secret of the operator';
const SITE_NAME = '<b>R&D</b> "Arcade"';
const WELCOME = '</head><script>alert(1)</script> Lunch is at "noon"';

let server;
let ada;
let room;
let matchId;
beforeAll(async () => {
  const vars = { JOIN_CODE, ADMIN_SECRET, SITE_NAME, WELCOME };
  server = await startServer({ vars, addressLimits: true });
  ada = await server.newPilot('Ada', { joinCode: JOIN_CODE });
  room = await server.newRoom(ada.token, { name: 'Hideout', public: true });
  const client = await ThinClient.join(server.url, { code: room.code, token: ada.token });
  await launch([client]);
  ({ matchId } = client.latest('RoomState'));
  await leave(client);
  await eventually(async () => expect((await read(`/api/replays/${matchId}`, ada)).ok).toBe(true));
});
afterAll(() => server.stop());

let addresses = 0;
// Cloudflare sets this header itself. Miniflare believes it, so loopback can be many callers.
const newCaller = () => ({ 'CF-Connecting-IP': `2001:db8:${++addresses}::1` });

const read = (path, { token } = {}, method = 'GET', caller = newCaller()) =>
  fetch(server.url + path, {
    method,
    headers: { ...caller, ...(token && { Authorization: `Bearer ${token}` }) },
  });

async function join(joinCode, headers = newCaller(), { url } = server) {
  const body = JSON.stringify({ joinCode });
  const response = await fetch(`${url}/api/pilots`, { method: 'POST', headers, body });
  const { error } = await response.json();
  return error ? `${response.status} ${error.code}` : response.status;
}

const times = (length, make) => Promise.all(Array.from({ length }, (_, index) => make(index)));

describe('the join code', () => {
  test('is needed, however it is typed', async () => {
    expect(await join(undefined)).toBe('403 join_code_needed');
    expect(await join(' ')).toBe('403 join_code_needed');
    expect(await join('Café Otter-43')).toBe('403 join_code_wrong');
    expect(await join(' “CAFE\u0301  otter – 42”. ')).toBe(201);
  });

  test('cannot be guessed in parallel, and past the limit the right one looks the same', async () => {
    const caller = newCaller();
    const answers = await times(2 * WRONG_CODES_AT_ONCE, (n) => join(`guess ${n}`, caller));
    const judged = answers.filter((answer) => answer === '403 join_code_wrong').length;
    expect(judged).toBeGreaterThanOrEqual(WRONG_CODES_AT_ONCE);
    // One more is allowed every 6 s, which a busy machine may see.
    expect(judged).toBeLessThan(WRONG_CODES_AT_ONCE + 5);
    await eventually(async () => {
      expect(await join('one more', caller)).toBe('429 rate_limited');
      expect(await join(JOIN_CODE, caller)).toBe('429 rate_limited');
    });
    expect(await join(JOIN_CODE)).toBe(201);
    expect(JSON.stringify(server.logs)).not.toMatch(/otter|guess \d/i);
  });

  test('closes a defined game too, and may be a number in the configuration and in a request', async () => {
    const other = await startGameServer('test/define/dash.ts', {
      vars: { JOIN_CODE: 4711, SITE_NAME: 'Den' },
    });
    onTestFinished(other.stop);
    expect((await other.api('/api/leaderboard')).status).toBe(401);
    expect(await (await fetch(other.url)).text()).toMatch(/<title>Den<.*"site:private"/s);
    const asked = (code) => join(code, {}, other);
    expect([await asked(4711), await asked('47 11'), await asked(4712)]).toEqual([
      201,
      201,
      '403 join_code_wrong',
    ]);
  });
});

describe('a stranger', () => {
  const OPEN = [
    'POST /api/pilots',
    'POST /api/pilots/check-in',
    'POST /api/pilots/recover',
    'GET /api/pilots/:id/socket',
    'GET /api/rooms/:code/socket',
    'GET /api/health',
    'GET /api/openapi.json',
  ];
  const routes = apiRoutes(hostedShooter);
  const filled = (path) =>
    path.replace(/:(\w+)/g, (_, name) => {
      return { id: ada.id, code: room.code, matchId, challengeId: 'daily' }[name] ?? '1';
    });

  test('is refused by every route but these few, as the description says', async () => {
    const { paths } = await (await read('/api/openapi.json')).json();
    for (const { method, path } of routes) {
      const name = `${method} ${path}`;
      const { security, responses } = paths[path.replace(/:(\w+)/g, '{$1}')][method.toLowerCase()];
      const closed = !OPEN.includes(name);
      expect((await read(filled(path), {}, method)).status === 401, name).toBe(closed);
      expect(security.length > 0 && security.every((way) => Object.keys(way).length), name).toBe(
        closed,
      );
      if (!closed) continue;
      expect(responses, name).toHaveProperty('401');
      expect((await read(filled(path), { token: 'a'.repeat(64) }, method)).status, name).toBe(401);
    }
    expect((await read('/api/leaderboard', {}, 'HEAD')).status).toBe(401);
    expect((await read(`/api/leaderboard/?pilot=${ada.id}`)).status).toBe(401);
  });

  test('is kept from what a pilot and the operator can read, and no cache may keep', async () => {
    const reads = routes.filter(
      ({ method, token, open }) =>
        method === 'GET' && !open && (token ?? 'optional') === 'optional',
    );
    expect(reads.length).toBeGreaterThanOrEqual(6);
    for (const { path } of reads) {
      for (const reader of [ada, { token: ADMIN_SECRET }]) {
        const { status, headers } = await read(filled(path), reader);
        expect([status, headers.get('Cache-Control')], path).toEqual([200, 'no-store']);
      }
    }
  });

  test('cannot guess the admin secret faster through a read', async () => {
    const caller = newCaller();
    await eventually(async () => {
      await times(30, (n) => read('/api/rooms', { token: `guess ${n}` }, 'GET', caller));
      expect((await read('/api/rooms', { token: ADMIN_SECRET }, 'GET', caller)).status).toBe(429);
    });
    expect((await read('/api/rooms', ada, 'GET', caller)).status).toBe(200);
  });

  test('hears nothing on a socket while a room is busy', async () => {
    const socket = new WebSocket(`${server.url}/api/rooms/${room.code}/socket?details=true`);
    const heard = [];
    socket.on('message', (data) => heard.push(String(data)));
    await new Promise((resolve) => socket.once('open', resolve));
    const client = await ThinClient.join(server.url, { code: room.code, token: ada.token });
    await leave(client);
    socket.send('ping');
    await eventually(() => expect(heard).toEqual(['pong']));
    socket.close();
  });

  test('gets the same page for every link', async () => {
    const home = await (await read('/')).text();
    const links = [
      `/r/${room.code}`,
      `/pilots/${ada.id}`,
      `/replays/${matchId}`,
      `/beat/${matchId}`,
    ];
    for (const link of [...links, '/leaderboard', '/challenges/daily', '/c/daily']) {
      expect(await (await read(link)).text(), link).toBe(home);
    }
    expect(home).not.toMatch(/otter/i);
  });
});

test('a recovery code needs no join code, and a banned pilot reads nothing', async () => {
  const { id, token } = await server.newPilot('Bea', { joinCode: JOIN_CODE });
  const { body } = await server.api(`/api/pilots/${id}/recovery-code`, { token, body: {} });
  const { body: recovered } = await server.api('/api/pilots/recover', { body });
  expect((await read('/api/rooms', recovered)).status).toBe(200);
  await read(`/api/admin/pilots/${id}/ban`, { token: ADMIN_SECRET }, 'PUT');
  expect((await read('/api/rooms', recovered)).status).toBe(403);
});

test("the site's name and welcome are text in the page and its previews", async () => {
  const page = await (await read('/')).text();
  const name = '&lt;b&gt;R&amp;D&lt;/b&gt; &quot;Arcade&quot;';
  const welcome = '&lt;/head&gt;&lt;script&gt;alert(1)&lt;/script&gt; Lunch is at &quot;noon&quot;';
  expect(page).toContain('<title>&lt;b&gt;R&amp;D&lt;/b&gt; "Arcade"</title>');
  for (const tag of ['og:site_name', 'og:title', 'twitter:title', 'site:name']) {
    expect(page).toContain(`"${tag}" content="${name}"`);
  }
  for (const tag of ['description', 'og:description', 'site:welcome']) {
    expect(page).toContain(`"${tag}" content="${welcome}"`);
  }
  expect(page).not.toMatch(/Edgewing|<b>|<script>alert/);
  expect((await server.api('/api/openapi.json')).body.info.title).toBe(SITE_NAME);
});

describe('a program', () => {
  const start = (...args) => promisify(execFile)(process.execPath, [COMMAND, ...args]);
  const run = (...args) => start(...args).catch((failure) => failure);
  const withCode = ['--join-code', 'cafe otter 42'];

  test('is told how to give the join code', async () => {
    const outcomes = await Promise.all([
      run('verify', `${server.url}/replays/${matchId}`),
      run('bot', room.url),
      run('load', server.url, '--rooms=1', '--seconds=1'),
    ]);
    for (const { stderr } of outcomes) expect(stderr).toContain('Give it with --join-code');
  });

  test('verifies a replay with it, and leaves no pilot behind', async () => {
    const { stdout } = await start('verify', `${server.url}/replays/${matchId}`, ...withCode);
    expect(stdout).toContain('Verified');
    expect(
      await server.db.prepare("SELECT id FROM pilots WHERE name = 'Verifier'").first(),
    ).toBeNull();
  });

  test('sends bots with it', async () => {
    const bot = start('bot', room.url, ...withCode);
    const load = start('load', server.url, '--rooms=1', '--pilots=1', '--seconds=1', ...withCode);
    await eventually(async () => {
      const { players } = await (await read(`/api/rooms/${room.code}`, ada)).json();
      expect(players).toMatchObject([{ name: 'Bot' }]);
    }).finally(() => bot.child.kill('SIGINT'));
    expect((await bot).stdout).toContain('Left the room');
    expect((await load).stdout).toContain('1 started');
  });

  test('learns from joinRoom that a room is gone', async () => {
    const options = { game: dash, server: server.url, code: 'ABCDEF', token: ada.token, WebSocket };
    await expect(joinRoom(options)).rejects.toThrow('There is no room with the code ABCDEF');
  });
});
