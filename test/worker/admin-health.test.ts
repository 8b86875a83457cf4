import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { PROJECT_ROOT } from '../support/bundle.ts';
import { startServer } from '../support/server.ts';
import { eventually, launch, leave, openLobby, shootUntilScored } from './room-support.ts';
import { befriend, logIn } from './social-support.ts';

const read = (...path) => readFileSync(join(PROJECT_ROOT, ...path), 'utf8');

/** The real Worker, without whichever binding the query names. */
const BREAKABLE = `
  import worker from './index.js';
  export * from './index.js';
  const broken = new Proxy({}, { get() { throw new Error('broken'); } });
  export default {
    fetch: (request, env, context) =>
      worker.fetch(request, { ...env, [new URL(request.url).search.slice(1)]: broken }, context),
  };`;

test('health gives the version, and a 503 that names whichever part does not answer', async () => {
  const server = await startServer({ wrapper: BREAKABLE });
  onTestFinished(server.stop);
  const { version } = JSON.parse(read('package.json'));
  const checks = { database: true, rooms: true, directory: true };
  const { status, body, headers } = await server.api('/api/health');
  expect([status, body]).toEqual([200, { ok: true, version, checks }]);
  expect(headers.get('Cache-Control')).toBe('no-store');
  const bindings = { database: 'DB', rooms: 'ROOMS', directory: 'DIRECTORY' };
  for (const [part, binding] of Object.entries(bindings)) {
    expect(await server.api(`/api/health?${binding}`)).toMatchObject({
      status: 503,
      body: { ok: false, checks: { ...checks, [part]: false }, error: { code: 'unavailable' } },
    });
  }
});

test('a match with chat and a private message logs three lines, and no token or text', async () => {
  const server = await startServer();
  onTestFinished(server.stop);
  const { code, crew } = await openLobby(server, ['Ada', 'Bo']);
  const [ada, bo] = await Promise.all(crew.map(({ pilot }) => logIn(server, pilot)));
  await befriend(ada, bo);
  await launch(crew);
  crew[0].send('SendChat', { text: 'on your left' });
  await crew[1].until(() => JSON.stringify(crew[1].messages).includes('on your left'));
  expect(await ada.say(bo, 'between us')).toBe('ok');
  await Promise.all(crew.map(shootUntilScored));
  const { matchId: match } = crew[0].latest('RoomState');
  await leave(...crew);
  await eventually(async () => {
    expect((await server.api(`/api/matches/${match}`)).body.hasReplay).toBe(true);
  });
  const ticks = expect.any(Number);
  expect(server.logs).toEqual([
    { event: 'room_created', room: code, mode: 'classic' },
    { event: 'match_started', room: code, match, mode: 'classic', pilots: 2 },
    { event: 'match_ended', room: code, match, ending: 'abandoned', ticks, wave: 1 },
  ]);
});

test('every event that the server can log is documented', () => {
  const events = readdirSync(join(PROJECT_ROOT, 'src'), { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .flatMap((file) => [...read('src', file).matchAll(/\blog\('(\w+)',/g)])
    .map(([, event]) => event);
  expect(events).toContain('match_ended');
  const manual = read('docs/operators/operating.md');
  expect(events.filter((event) => !manual.includes(`\`${event}\``))).toEqual([]);
});
