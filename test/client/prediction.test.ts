import { expect, test } from 'vitest';
import { hashOf } from '../../src/kit/match/checksum.ts';
import { Key, shipAt } from '../../src/shooter/sim/index.ts';
import { onEachGame } from '../support/games.ts';

const FRAME_MS = 1000 / 60;
const FAR = { delay: 75, jitter: 0 };

/** Draws frames for `ms`, and gives their events. */
async function watch(clock, client, ms) {
  const events = [];
  for (let left = ms; left > 0; left -= FRAME_MS) {
    await clock.run(FRAME_MS);
    events.push(...client.frame().events);
  }
  return events;
}

onEachGame(({ game, isShooter, button, createRig }) => {
  test('a key shows on the next frame, long before the room has heard', async () => {
    const { fly, clock, world } = createRig();
    const [{ client }] = await fly(1, FAR);
    await watch(clock, client, 1000);
    const before = client.frame().poses?.[0];
    client.setKeys(Key.right);
    await clock.run(FRAME_MS);
    const { next, poses } = client.frame();
    expect(game.playerAt(next, 1).keys).toBe(Key.right);
    if (isShooter) expect(poses[0].x).toBeGreaterThan(before.x);
    expect(game.playerAt(world(), 1).keys).toBe(0);
  });

  test('a held picture is blamed on the device only just after a slow frame', async () => {
    const { fly, clock } = createRig();
    const [{ client, network }] = await fly(1, FAR);
    await watch(clock, client, 1000);
    network.stall(2500);
    await watch(clock, client, 800);
    expect(client.frame()).toMatchObject({ stalled: true, overloaded: false });
    await clock.run(300);
    expect(client.frame()).toMatchObject({ stalled: true, overloaded: true });
    await watch(clock, client, 1100);
    expect(client.frame()).toMatchObject({ stalled: true, overloaded: false });
  });

  if (isShooter) {
    test('a ship moves evenly at the display rate, between ticks', async () => {
      const { fly, clock } = createRig();
      const [{ client }] = await fly(1, FAR);
      client.setKeys(Key.right);
      await watch(clock, client, 500);
      let { x } = client.frame().poses[0];
      for (let frame = 0; frame < 60; frame++) {
        await clock.run(FRAME_MS);
        const pose = client.frame().poses[0];
        expect((pose.x - x) / 100).toBeCloseTo(6, 0);
        x = pose.x;
      }
    });
  }

  test('a lone pilot on a clean link is shown exactly what the room then plays', async () => {
    const { fly, clock, random } = createRig();
    const [{ client }] = await fly(1, FAR);
    const shown = new Map();
    let compared = 0;
    for (let frame = 0; frame < 900; frame++) {
      await clock.run(FRAME_MS);
      if (random() < 0.1) client.setKeys(Math.floor(random() * 32));
      const { previous, confirmed } = client.frame();
      if (previous.tick > confirmed.tick) shown.set(previous.tick, hashOf(game, previous));
      if (!shown.has(confirmed.tick)) continue;
      expect(hashOf(game, confirmed)).toBe(shown.get(confirmed.tick));
      compared++;
    }
    expect(compared).toBeGreaterThan(850);
    expect(client.stats).toMatchObject({ rollbacks: 0, desyncs: 0 });
    expect(client.ping).toBeGreaterThan(145);
    expect(client.ping).toBeLessThan(160);
  });

  if (isShooter) {
    test("a teammate's keys are rolled back, and each shot still sounds once", async () => {
      const { fly, clock } = createRig();
      const [me, mate] = await fly(2, FAR);
      me.client.setKeys(Key.fire);
      const events = [];
      for (let turn = 0; turn < 20; turn++) {
        mate.client.setKeys(turn % 2 ? Key.up : Key.down);
        events.push(...(await watch(clock, me.client, 250)));
      }
      const shots = events.filter(({ type }) => type === 'missileFired').map(({ id }) => id);
      expect(me.client.stats.rollbacks).toBeGreaterThan(15);
      expect(shots).toHaveLength(shipAt(me.client.frame().previous, 1).shots);
      expect(new Set(shots).size).toBe(shots.length);
    });
  }

  if (!isShooter) {
    test("a teammate's keys are rolled back, and each event still shows once", async () => {
      const { fly, clock } = createRig();
      const [me, mate] = await fly(2, FAR);
      const events = [];
      for (let turn = 0; turn < 20; turn++) {
        mate.client.setKeys(turn + 1);
        me.client.setKeys(turn % 4 === 0 ? button : 0);
        events.push(...(await watch(clock, me.client, 250)));
      }
      expect(me.client.stats.rollbacks).toBeGreaterThan(15);
      expect(events).toEqual(Array(5).fill({ type: 'boosted', run: 0 }));
    });
  }

  test('a world that has drifted is noticed by its hash and replaced', async () => {
    const { fly, clock, world } = createRig();
    const [{ client }] = await fly(1);
    await clock.run(500);
    client.confirmed[isShooter ? 'lives' : 'goal'] += 5;
    await clock.run(1500);
    await clock.until(() => client.confirmed.tick === world().tick);
    expect(hashOf(game, client.confirmed)).toBe(hashOf(game, world()));
    expect(client.stats.desyncs).toBe(1);
  });
});
