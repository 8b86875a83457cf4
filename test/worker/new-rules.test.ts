// Deploys of a defined game onto the storage of the one before, on workerd.
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { joinRoom } from 'edgewing/client';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { toGame } from '../../src/kit/define/to-game.ts';
import { decodeReplay, verifyReplay } from '../../src/kit/match/replay.ts';
import { startGameServer } from '../support/game-site.ts';
import { eventually } from './room-support.ts';

const rules = (id, gain, extra = '') => `defineGame({
  id: '${id}', seats: 2, tickRate: 20, input: { crash: button() }, ${extra}
  create: () => ({ points: 0 }),
  step(world, { players }) {
    world.points += ${gain};
    if (players.some(({ input }) => input.crash)) throw new Error('planted');
  },
  score: (world) => world.points,
})`;

test('one room lives through a harmless deploy, a fault, changed rules and a new id', async ({
  onTestFinished,
}) => {
  const folder = await mkdtemp(join(tmpdir(), 'edgewing-rules-'));
  let server;
  let room;
  let deploys = 0;
  onTestFinished(async () => {
    room?.leave();
    await server?.stop();
    await rm(folder, { recursive: true, force: true });
  });
  async function deploy(game) {
    await server?.stop();
    room?.leave();
    const file = join(folder, `game${deploys++}.js`);
    await writeFile(
      file,
      `import { button, defineGame } from 'edgewing/kit'; export default ${game};`,
    );
    server = await startGameServer(file, { persist: join(folder, 'state') });
  }

  await deploy(rules('count-1', 1));
  const { token } = await server.newPilot('Ada');
  const { code } = await server.newRoom(token);
  async function enter() {
    room = await joinRoom({ game: server.site.game, server: server.url, code, token, WebSocket });
  }
  /** Past the first save. Gives the match's id. */
  async function playAWhile() {
    room.start();
    await eventually(() => expect(room.phase).toBe('playing'));
    await eventually(() => expect(room.confirmed.tick).toBeGreaterThan(45));
    return server.logs.findLast(({ event }) => event === 'match_started').match;
  }
  async function ended(matchId) {
    return eventually(async () => {
      const { body } = await server.api(`/api/matches/${matchId}`);
      expect(body.finishedAt).toBeTruthy();
      return body;
    });
  }
  async function verifies(matchId) {
    const game = toGame(server.site.game);
    const file = await (await fetch(`${server.url}/api/replays/${matchId}`)).arrayBuffer();
    return verifyReplay(game, decodeReplay(game, new Uint8Array(file))).matches;
  }
  const bestOn = async (mode) =>
    (await server.api(`/api/leaderboard?mode=${mode}`)).body.entries[0]?.score;

  await enter();
  const first = await playAWhile();
  await deploy(rules('count-1', 1, "name: 'Counting',"));
  await enter();
  await eventually(() => expect(room.phase).toBe('playing'));
  room.setInput({ crash: true });
  expect(await ended(first)).toMatchObject({ runs: [{ ranked: true }] });
  expect(server.logs.find(({ event }) => event === 'match_ended')).toMatchObject({
    error: 'Error: planted',
    stack: expect.stringContaining('step'),
  });
  expect([await verifies(first), room.stats.desyncs]).toEqual([true, 0]);

  room.setInput({ crash: false });
  await eventually(() => expect(room.phase).toBe('results'));
  const second = await playAWhile();
  await deploy(rules('count-1', 1000));
  await enter();
  const { hasReplay, runs } = await ended(second);
  expect([hasReplay, room.phase, runs[0].ranked]).toEqual([false, 'results', true]);
  expect(runs[0].score).toBeGreaterThanOrEqual(40);
  expect(runs[0].score).toBeLessThan(1000);
  expect(await verifies(first)).toBe(false);

  const third = await playAWhile();
  await deploy(rules('count-2', 7, `previous: [${rules('count-1', 1000)}],`));
  await enter();
  const last = await ended(third);
  expect([last.mode, await verifies(third)]).toEqual(['count-1', true]);
  expect([await bestOn('count-1'), await bestOn('count-2')]).toEqual([
    last.runs[0].score,
    undefined,
  ]);
  expect((await server.api(`/api/rooms/${code}`)).body.mode).toBe('count-2');

  // The older version is still played on a fixed seed, and only there.
  const open = (body) => server.api('/api/rooms', { method: 'POST', token, body });
  expect(await open({ mode: 'count-1' })).toMatchObject({
    status: 400,
    body: { error: { message: expect.stringMatching(/older version. Use count-2/) } },
  });
  room.leave();
  const toBeat = await open({ beat: third, mode: 'count-1' });
  const place = { server: server.url, code: toBeat.body.code, token, WebSocket };
  await expect(joinRoom({ game: server.site.game, ...place })).rejects.toThrow(/count-1, not/);
  room = await joinRoom({ game: server.site.game.previous[0], ...place });
  await playAWhile();
  const { tick, world } = room.confirmed;
  expect([world.points, room.stats.desyncs]).toEqual([tick * 1000, 0]);
});
