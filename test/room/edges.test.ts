// Whole matches at the ends of what a game may choose: seats, tick rate and input width.
import { describe, expect, test } from 'vitest';
import { allKeys, seatNumbers, tickMs } from '../../src/kit/game/game.ts';
import { decodeReplay, verifyReplay } from '../../src/kit/match/replay.ts';
import { createRig } from '../sim/rig.ts';
import { ALL_GAMES, EDGE_GAMES } from '../support/games.ts';

describe.each(Object.entries(EDGE_GAMES))('the %s', (_, game) => {
  const newRig = () => createRig({ game, options: { mode: 'marathon' } });
  const keysIn = (world) => seatNumbers(game).map((seat) => game.playerAt(world, seat)?.keys);
  /** Long enough for a key to reach the room and be played. */
  const LANDING_MS = 300 + 3 * tickMs(game);

  test('fills every seat, keeps its rate, and lets one more watch', async () => {
    const { fly, join, clock, world } = newRig();
    const people = await fly(game.seats);
    expect(people.map(({ client }) => client.view.seat)).toEqual(seatNumbers(game));
    expect((await join()).seat).toBe(0);
    await clock.run(1.5 * tickMs(game));
    const { tick } = world();
    await clock.run(20_000);
    expect(world().tick - tick).toBe(20 * game.tickRate);
    for (const { client } of people) expect(client.stats.desyncs).toBe(0);
    expect(people[0].client.view.room.seats.filter(({ away }) => away)).toEqual([]);
  });

  test('carries every bit of every seat through play, a restart and the replay', async () => {
    const { fly, clock, random, world, host, database } = newRig();
    const people = await fly(game.seats);
    async function press(choose) {
      const keys = people.map(choose);
      for (const [index, { client }] of people.entries()) client.setKeys(keys[index]);
      await clock.run(LANDING_MS);
      expect(keysIn(world())).toEqual(keys);
      for (const { client } of people) expect(keysIn(client.frame().next)).toEqual(keys);
    }
    const any = () => Math.floor(random() * (allKeys(game) + 1));
    await press(() => allKeys(game));
    for (let turn = 0; turn < 8; turn++) await press(any);
    host.crash();
    await clock.until(() => people.every(({ client }) => client.view.room.phase === 'countdown'));
    await clock.until(() => people.every(({ client }) => client.view.room.phase === 'playing'));
    await press(any);

    for (const { client } of people) {
      expect(client.stats.desyncs).toBe(0);
      client.leave();
    }
    await clock.until(() => database.reports.at(-1)?.replay, 10_000);
    const verdict = verifyReplay(game, decodeReplay(game, database.reports.at(-1).replay));
    expect(verdict).toMatchObject({ matches: true, runs: { length: game.seats } });
    expect([database.runs.size, host.errors]).toEqual([game.seats, []]);
  });

  test('gives every other seat to a wingman, and its replay verifies', async () => {
    const { join, clock, world, database } = newRig();
    const host = await join();
    host.send('SetWingmen', { count: game.seats - 1 });
    host.send('StartGame');
    await clock.run(10_000);
    expect(keysIn(world())).not.toContain(undefined);
    host.send('LeaveRoom');
    await clock.until(() => database.reports.at(-1)?.replay, 10_000);
    const verdict = verifyReplay(game, decodeReplay(game, database.reports.at(-1).replay));
    expect(verdict).toMatchObject({ matches: true, runs: { length: game.seats } });
  });
});

test.each(ALL_GAMES.filter(([, game]) => game.buttons))(
  'in the %s, a tap of a button within a tick counts, and of a value only the last does',
  async (_, game) => {
    const { fly, clock, world } = createRig({ game, options: { mode: 'marathon' } });
    const [{ client }] = await fly(1);
    await clock.run(3000);
    const last = allKeys(game) & ~game.buttons & 0b101;
    const played = [];
    for (const keys of [allKeys(game), last]) client.setKeys(keys);
    const end = clock.now + 300 + 4 * tickMs(game);
    await clock.until(() => {
      const { keys } = game.playerAt(world(), 1);
      if (keys !== (played.at(-1) ?? 0)) played.push(keys);
      return clock.now > end;
    });
    expect(played).toEqual([game.buttons | last, last]);
  },
);
