import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { apiClient } from '../../src/kit/cli/api-client.ts';
import { nodePorts } from '../../src/kit/cli/bots/node-ports.ts';
import { Crew } from '../../src/kit/cli/load/crew.ts';
import { Meter } from '../../src/kit/cli/load/meter.ts';
import { cliShooter } from '../../src/shooter/cli/game.ts';
import { CODE } from '../sim/host.ts';
import { FakeNetwork } from '../sim/network.ts';
import { createRig } from '../sim/rig.ts';
import { toy } from '../toy/game.ts';

async function playingCrew(game = cliShooter, pilots = 2) {
  const rig = createRig(game === cliShooter ? {} : { game });
  const { clock, host, database, random } = rig;
  const meter = new Meter();
  const network = new FakeNetwork(clock, host, random, { delay: 20, jitter: 0 });
  const tokens = Array.from({ length: pilots }, () => database.newPilot({ bot: true }).token);
  const crew = new Crew(game, CODE, tokens, () => meter.watch(game, network));
  const round = () => {
    crew.launch();
    clock.later(1000, round);
  };
  round();
  await clock.until(() => crew.playing);
  return { ...rig, meter, network, crew };
}

async function serve(status, headers = {}) {
  const server = createServer((_, response) => response.writeHead(status, headers).end('<html>'));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${server.address().port}`;
}

test('a crew scores, and starts another match after a defeat', async () => {
  const { clock, crew, database, meter } = await playingCrew();
  await clock.until(() => crew.matches().started === 2 && crew.playing, 3_600_000);
  await clock.run(1000);
  expect(crew.matches()).toEqual({ started: 2, finished: 1, lost: 0 });
  expect([...database.runs.values()].map(({ kills }) => kills > 10)).toEqual([true, true]);
  expect(meter.read().ticksPerSecond).toBeCloseTo(20, 1);
  expect(meter.read().gapMs.most).toBeLessThan(100);
});

test("a crew fills more seats than there are skins, and the meter reads that game's rate", async () => {
  const { clock, meter, world } = await playingCrew({ ...toy, seats: 8 }, 8);
  await clock.run(5000);
  expect(world().runners).toHaveLength(8);
  expect(meter.read().ticksPerSecond).toBeCloseTo(toy.tickRate, 0);
});

test('a stall shows as a gap, and a restart as drops with no match lost', async () => {
  const { clock, crew, meter, network, host } = await playingCrew();
  await clock.run(1000);
  network.stall(700);
  await clock.run(2000);
  expect(meter.read().gapMs.most).toBeGreaterThan(650);
  host.crash();
  await clock.run(10_000);
  expect([crew.drops, crew.playing, crew.matches().lost]).toEqual([2, true, 0]);
});

test('a match that the room gives up on counts as lost', async () => {
  const { clock, crew, host } = await playingCrew();
  host.room.room.match.runner.fault = 'broken';
  await clock.run(500);
  expect(crew.matches()).toMatchObject({ finished: 0, lost: 1 });
});

test("a socket that the address limits turn away is put down to the limit's setting", async () => {
  const meter = new Meter();
  meter
    .watch(toy, nodePorts(await serve(429)))
    .connect('/', { open() {}, message() {}, close() {} });
  await vi.waitFor(() => expect(meter.closes.size).toBe(1), 60_000);
  expect([...meter.closes.keys()][0]).toContain('READS_PER_MINUTE');
});

test.each([
  [200, {}, 'did not answer POST /api/pilots as Edgewing does'],
  [308, { Location: '/elsewhere' }, 'it has moved to /elsewhere'],
  [429, {}, 'NEW_PILOTS_PER_MINUTE'],
])('an answer of %i is explained', async (status, headers, words) => {
  const api = apiClient(await serve(status, headers));
  await expect(api.newBot('Bot')).rejects.toThrow(words);
});
