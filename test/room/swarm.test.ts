import { expect, test } from 'vitest';
import { Bot } from '../../src/shooter/bots/index.ts';
import { hashWorld } from '../../src/shooter/wire/keyframe.ts';
import { createRig } from '../sim/rig.ts';

test('a snapshot client is refused from a swarm room, with the reason', async () => {
  const { join } = createRig({ options: { mode: 'swarm' } });
  const thin = await join();
  expect(thin.last('JoinGameNack').reason).toBe(
    'This mode is too big for snapshots: use ?stream=inputs',
  );
  expect((await join({ stream: 'inputs' })).last('RoomVersion').ruleset).toBe('swarm-1');
});

test('the host changes the mode, unless that would strand a snapshot client', async () => {
  const { join } = createRig();
  const [host, thin] = [await join({ stream: 'inputs' }), await join()];
  host.send('SetRoomMode', { mode: 'swarm' });
  expect(host.last('Notice').text).toMatch(/on the snapshot stream/);
  thin.send('LeaveRoom');
  host.send('SetRoomMode', { mode: 'chess' });
  expect(host.last('Notice').text).toBe('The mode must be classic, swarm or expedition');
  host.send('SetRoomMode', { mode: ' Swarm ' });
  expect(host.state.mode).toBe('swarm');
});

test('a friend drops into a full sky from a keyframe of several parts, and the run is filed as swarm', async () => {
  const { play, person, clock, world, database } = createRig({
    options: { mode: 'swarm', speedPercent: 200 },
  });
  const [pilot] = await play(1, 'inputs');
  const bot = new Bot({ seat: 1, skill: 'good', seed: 1 });
  while (world().enemies.length + world().enemyMissiles.length < 1900) {
    pilot.send('PlayerInput', { keys: bot.keys(world()), inputSequence: 0 });
    await clock.run(50);
  }
  pilot.send('KeyframeRequest');
  expect(pilot.last('Keyframe').count).toBeGreaterThan(1);

  const { client } = person();
  await clock.run(1500);
  await clock.until(() => client.confirmed.tick === world().tick);
  expect([hashWorld(client.confirmed), client.stats.desyncs]).toEqual([hashWorld(world()), 0]);
  pilot.send('LeaveRoom');
  await clock.run(100);
  expect(database.reports.at(-1)).toMatchObject({ mode: 'swarm', ruleset: 'swarm-1' });
});
