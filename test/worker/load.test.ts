import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';
import { expect, onTestFinished, test, vi } from 'vitest';
import { COMMAND } from '../cli/command.ts';
import { PROJECT_ROOT } from '../support/bundle.ts';
import { startGameServer } from '../support/game-site.ts';
import { startServer } from '../support/server.ts';

const PATIENTLY = { timeout: 90_000, interval: 100 };

async function serve(options) {
  const server = await startServer(options);
  onTestFinished(server.stop);
  return { ...server, events: (name) => server.logs.filter(({ event }) => event === name) };
}

function load(...args) {
  const command = [COMMAND, 'load', ...args];
  const child = spawn(process.execPath, command, { cwd: PROJECT_ROOT });
  onTestFinished(() => void child.kill());
  const output = { stdout: '', stderr: '' };
  for (const name in output) child[name].on('data', (text) => (output[name] += text));
  const done = once(child, 'close').then(([status]) => ({ status, ...output }));
  return { child, output, done };
}

async function expectRoomsLeft(server, count) {
  await vi.waitFor(() => expect(server.events('match_ended')).toHaveLength(count), PATIENTLY);
  for (const { room } of server.events('room_created')) {
    expect((await server.api(`/api/rooms/${room}`)).body.players).toEqual([]);
  }
}

test('bots fill two rooms, play, report and leave', async () => {
  const server = await serve();
  const { status, stdout, stderr } = await load(server.url, '--rooms=2', '--seconds=3').done;
  expect(stderr).toMatch(/Filling: \d of 2 rooms open[\s\S]*of 3 s: 2 playing/);
  expect(stdout).toMatch(/Tick rate +[\d.]+ a second, of 20\nGaps +p50 \d+ ms, p90 .*, p99 /);
  expect(stdout).toMatch(/Bytes a tick +[1-9]\d\.\d .*\nDrops +0\n.*2 started, 0 finished, 0 lost/);
  expect(status).toBe(0);
  expect(server.events('match_started').map(({ pilots }) => pilots)).toEqual([4, 4]);
  await expectRoomsLeft(server, 2);
  const { results } = await server.db.prepare('SELECT bot FROM pilots').all();
  expect(results).toEqual(Array(4).fill({ bot: 1 }));
});

test('Ctrl-C leaves the rooms and still reports', async () => {
  const server = await serve();
  const plan = ['--rooms=2', '--seconds=170', '--pilots=1', '--mode= Swarm'];
  const { child, output, done } = load(`${server.url}/leaderboard`, ...plan);
  await vi.waitFor(() => expect(output.stderr).toContain('ticks a second'), PATIENTLY);
  child.kill('SIGINT');
  const { status, stdout } = await done;
  expect(stdout).toMatch(/Stopped early[\s\S]*2 of 1 in swarm[\s\S]*Tick rate/);
  expect(status).toBe(0);
  expect(server.events('match_started')[0]).toMatchObject({ mode: 'swarm', pilots: 1 });
  await expectRoomsLeft(server, 2);
});

test("an address limit is explained by its setting's name", async () => {
  const server = await serve({ addressLimits: true });
  // More than two windows' worth, in case the minute turns.
  const { status, stderr } = await load(server.url, '--rooms=70', '--seconds=1', '--pilots=1').done;
  expect(stderr).toMatch(/429: Too many new rooms .* NEW_ROOMS_PER_MINUTE/);
  expect(status).toBe(2);
});

test("the cap on matches is explained by its variable's name", async () => {
  const server = await serve({ matchCaps: true });
  const { status, stderr } = await load(server.url, '--rooms=9', '--seconds=1', '--pilots=1').done;
  expect(stderr).toContain('Raise its MAX_MATCHES_PER_ADDRESS');
  expect(status).toBe(2);
  await expectRoomsLeft(server, 8);
});

test('a mistaken command names the cause and opens no room', async () => {
  const { url, events } = await serve();
  for (const [args, cause] of [
    [['--rooms=1', '--seconds=1'], "missing required argument 'url'"],
    [[new URL(url).host, '--rooms=1', '--seconds=1'], 'http:// or https://'],
    [[url, '--rooms=1001', '--seconds=1'], 'to 1000'],
    [[url, '--rooms=1', '--seconds=1', '--mode=chess'], 'swarm'],
  ]) {
    expect(await load(...args).done).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(cause),
    });
  }
  expect(events('room_created')).toEqual([]);
});

test("with --game, bots fill that game's seats, and a bot without it is told of the flag", async () => {
  const game = 'test/define/dash.ts';
  const server = await startGameServer(game);
  onTestFinished(server.stop);
  const events = (name) => server.logs.filter(({ event }) => event === name);
  const { status, stdout } = await load(server.url, '--rooms=1', '--seconds=2', '--game', game)
    .done;
  expect(stdout).toMatch(/Rooms +1 of 8 in dash-1[\s\S]*1 started, 0 finished, 0 lost/);
  expect(status).toBe(0);

  const bot = [COMMAND, 'bot', `${server.url}/r/${events('room_created')[0].room}`];
  const refused = await promisify(execFile)(process.execPath, bot).catch((error) => error);
  expect(refused).toMatchObject({ code: 2, stderr: expect.stringContaining('--game') });
  const child = spawn(process.execPath, [...bot, '--game', game, '--start'], { cwd: PROJECT_ROOT });
  onTestFinished(() => void child.kill());
  await vi.waitFor(() => expect(events('match_started')).toHaveLength(2), PATIENTLY);
});
