import { serialize } from 'node:v8';
import { expect, test } from 'vitest';
import { shooter } from '../../src/shooter/game.ts';
import { hostedShooter } from '../../src/shooter/hosted-game.ts';
import { Key, MAX_MATCH_TICKS, shipAt, step } from '../../src/shooter/sim/index.ts';
import { createRig } from '../sim/rig.ts';

// The crew never runs out of lives, in the room and in clients alike.
for (const game of [hostedShooter, shooter]) {
  game.step = (world, entry) => {
    const events = step(world, entry);
    world.lives = 3;
    return events;
  };
}

test('a 60-minute match survives every 16-bit wrap, in flat memory', async () => {
  const { fly, join, clock, host, world, random } = createRig();
  const [{ client }] = await fly(1);
  const thin = await join();
  const { match } = host.room.room;
  const sizes = [];
  for (let sequence = 65_000; !client.view.results; sequence++) {
    client.setKeys(Key.fire | Math.floor(random() * 16));
    thin.send('PlayerInput', { keys: Key.fire, inputSequence: sequence & 0xffff });
    await clock.run(500);
    if (!world() || sequence % 60 !== 0) continue;
    expect(thin.tick).toBe(world().tick & 0xffff);
    expect(thin.ship.lastInputSequence).toBe(sequence & 0xffff);
    expect(client.stats.desyncs).toBe(0);
    expect(shipAt(world(), 1).keys).toBe(client.keys);
    const { runner, streams } = match;
    sizes.push(serialize([runner.world, runner.journal.open.writer, streams.snapshots]).length);
    thin.messages.splice(3, thin.messages.length - 4, thin.all('RoomState').at(-1));
  }
  expect(match.runner.world.tick).toBe(MAX_MATCH_TICKS);
  await clock.run(100);
  expect(client.view.details.survived).toBe(true);
  expect(Math.max(...sizes)).toBeLessThan(50_000);
}, 600_000);
