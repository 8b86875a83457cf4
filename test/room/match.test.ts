import { expect, test } from 'vitest';
import { hashOf } from '../../src/kit/match/checksum.ts';
import { Key } from '../../src/shooter/sim/index.ts';
import { onEachGame } from '../support/games.ts';

onEachGame(({ game, isShooter, button, createRig, playerOf, seatsSeenBy }) => {
  test.each([50, 100, 200])(
    "the room ticks at the game's rate at %i%% speed",
    async (speedPercent) => {
      const { play, clock } = createRig({ options: { speedPercent } });
      const [pilot] = await play(1);
      const first = pilot.tick;
      await clock.run(12_020);
      expect(pilot.tick - first).toBe(12 * game.tickRate);
      const sequences = pilot.messages
        .filter(({ type }) => /Snapshot|Tick/.test(type))
        .map(({ sequence }) => sequence);
      expect(sequences).toEqual(sequences.map((_, index) => first + index));
    },
  );

  if (isShooter) {
    test('keys hold until the next input, whose number comes back in the snapshot', async () => {
      const { play, clock } = createRig();
      const [pilot] = await play(1);
      const { x } = pilot.ship;
      pilot.send('PlayerInput', { keys: Key.right, inputSequence: 41 });
      await clock.run(1020);
      expect(pilot.ship.x - x).toBeGreaterThan(300);
      expect(pilot.ship.lastInputSequence).toBe(41);
    });

    test('ShootMissile is one press of fire', async () => {
      const { play, clock } = createRig();
      const [pilot] = await play(1);
      pilot.send('ShootMissile');
      await clock.run(2000);
      expect(pilot.all('MissileSpawned')).toHaveLength(1);
    });
  }

  test('a lost match is recorded, announced, and leads to the same lobby and a rematch', async () => {
    const { play, start, clock, database, host } = createRig();
    const crew = await play(2);
    crew[0].send('PlayerInput', { keys: button, inputSequence: 1 });
    await clock.until(() => crew.every((pilot) => pilot.last('GameOver')));

    const { score } = playerOf(crew[0]);
    expect(score).toBeGreaterThan(0);
    expect(crew[0].last('GameOver')).toMatchObject({ score, allTimeRank: 1 });
    expect([...database.runs.values()]).toMatchObject([
      { pilotId: crew[0].pilot.id, score, players: 2, ranked: true },
      { pilotId: crew[1].pilot.id },
    ]);
    expect(crew[1].state.phase).toBe('results');
    expect([...host.storage.data.keys()]).toEqual(['room']);

    await clock.until(() => crew[1].state.phase === 'lobby');
    await start(crew);
    await clock.run(100);
    expect(playerOf(crew[0])).toMatchObject(
      isShooter ? { score: 0, health: 100 } : { duration: 0 },
    );
    expect(crew[0].all('GameOver')).toHaveLength(1);
  });

  test('a pilot who leaves is recorded at once, and the last to leave ends the match', async () => {
    const { play, clock, database, host } = createRig();
    const [first, second] = await play(2);
    await clock.run(2000);
    first.send('LeaveRoom');
    await clock.run(200);
    expect([...database.runs.values()]).toMatchObject([{ pilotId: first.pilot.id, duration: 2 }]);
    expect(seatsSeenBy(second)).toEqual([2]);
    second.send('LeaveRoom');
    await clock.run(200);
    expect(database.runs.size).toBe(2);
    expect(host.logs.at(-1)).toMatchObject({ event: 'match_ended', ending: 'abandoned' });
  });

  test.each([
    ['at another speed', { options: { speedPercent: 150 } }, false],
    ['with a declared bot', {}, true],
  ])('a match %s is unranked', async (_, setup, bot) => {
    const { join, start, clock, database } = createRig(setup);
    const crew = [await join(), await join({ pilot: database.newPilot({ bot }) })];
    await start(crew);
    crew[0].send('LeaveRoom');
    await clock.run(200);
    expect([...database.runs.values()]).toMatchObject([{ ranked: false }]);
  });

  test('a late friend drops into a free seat, and one too many watches', async () => {
    const { play, join, clock } = createRig();
    await play(game.seats - 1);
    await clock.run(2000);
    const [late, extra] = [await join(), await join()];
    extra.send('PlayerInput', { keys: button, inputSequence: 1 });
    await clock.run(500);
    expect([late.seat, extra.seat]).toEqual([game.seats, 0]);
    expect(seatsSeenBy(extra)).toHaveLength(game.seats);
    if (isShooter) {
      expect(late.ship.alive).toBe(true);
      expect(extra.last('Snapshot').missiles).toEqual([]);
    }
    expect(late.state.spectators).toBe(1);
  });

  test('one tick to an alarm plays the same match as two hundred, for more alarms', async () => {
    async function playWith(TICKS_PER_ALARM) {
      const { play, clock, world, host } = createRig({ vars: { TICKS_PER_ALARM } });
      const [pilot] = await play(2);
      for (const keys of [button, Key.up, button | Key.down, button]) {
        const until = pilot.tick + 100;
        pilot.send('PlayerInput', { keys, inputSequence: 0 });
        await clock.until(() => pilot.tick === until);
      }
      return { hash: hashOf(game, world()), alarms: host.counts.alarms };
    }
    const [single, windowed] = [await playWith(1), await playWith(200)];
    expect(single.hash).toBe(windowed.hash);
    expect(single.alarms).toBeGreaterThan(400);
    expect(windowed.alarms).toBeLessThan(5);
  });

  if (isShooter) {
    test('the input stream takes at most 16 bytes a tick at four key changes a second each', async () => {
      const { play, clock } = createRig();
      const crew = await play(4, 'inputs');
      const before = { bytes: crew[0].bytes, tick: crew[0].tick };
      for (let change = 0; change < 80; change++) {
        for (const pilot of crew) {
          pilot.send('PlayerInput', {
            keys: change % 2 ? Key.up : Key.down,
            inputSequence: change,
          });
        }
        await clock.run(250);
      }
      const bytesATick = (crew[0].bytes - before.bytes) / (crew[0].tick - before.tick);
      expect(bytesATick).toBeGreaterThan(13);
      expect(bytesATick).toBeLessThanOrEqual(16);
    });
  }

  test('an empty room stops waking, and then deletes itself', async () => {
    const { play, clock, host } = createRig();
    const [pilot] = await play(1);
    pilot.hangUp();
    await clock.run(16 * 60_000);
    const { alarms } = host.counts;
    expect(host.awake).toBe(false);
    await clock.run(48 * 3_600_000);
    expect(host.counts.alarms - alarms).toBe(1);
    expect(host.alarmAt).toBeNull();
    expect(host.storage.data.size).toBe(0);
    expect(host.errors).toEqual([]);
  });
});
