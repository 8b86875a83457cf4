import { serialize } from 'node:v8';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { CloseCode } from '../../src/kit/protocol/index.ts';
import { Room } from '../../src/kit/room/room.ts';
import { Key, MAX_MATCH_TICKS, shipAt } from '../../src/shooter/sim/index.ts';
import { hashWorld } from '../../src/shooter/wire/keyframe.ts';
import { createRig } from '../sim/rig.ts';

/** Runs after each real step, in the room and in clients alike. */
const meddling = vi.hoisted(() => ({ afterStep: null }));
vi.mock('../../src/shooter/sim/step.ts', async (original) => {
  const real = await original();
  const step = (world, entry) => {
    const events = real.step(world, entry);
    meddling.afterStep?.(world);
    return events;
  };
  return { ...real, step };
});

afterEach(() => {
  meddling.afterStep = null;
  vi.restoreAllMocks();
});

const isConsecutive = (thin) =>
  thin.all('Snapshot').every(({ sequence }, index) => sequence === index + 2);

describe('alarms', () => {
  test.each([1, 200])('a minute late, at %i ticks each, stall no tick', async (TICKS_PER_ALARM) => {
    const { play, clock, host } = createRig({ vars: { TICKS_PER_ALARM } });
    host.alarmDelay = () => 60_000;
    const [pilot] = await play(1);
    const { tick } = pilot;
    await clock.run(20_020);
    expect(pilot.tick - tick).toBe(400);
  });

  test('repeated, double no tick', async () => {
    const { play, clock, host } = createRig({ vars: { TICKS_PER_ALARM: 3 } });
    const [pilot] = await play(1);
    const { tick } = pilot;
    for (let count = 0; count < 251; count++) {
      host.fireAlarm();
      await clock.run(20);
    }
    expect(pilot.tick - tick).toBe(100);
    expect(isConsecutive(pilot)).toBe(true);
  });

  test('are always armed in the future', async () => {
    const { play, clock, host } = createRig({ vars: { TICKS_PER_ALARM: 1 } });
    host.alarmDelay = () => 70;
    const setAlarm = vi.spyOn(host, 'setAlarm');
    const leads = [];
    setAlarm.mockImplementation(function (at) {
      leads.push(at - Math.floor(clock.now));
      Object.getPrototypeOf(host).setAlarm.call(this, at);
    });
    await play(1);
    await clock.run(3000);
    expect(leads.length).toBeGreaterThan(20);
    expect(Math.min(...leads)).toBeGreaterThanOrEqual(1);
  });

  test('that were lost are armed again when a message arrives', async () => {
    const { join, clock, host } = createRig({ vars: { SEAT_HOLD_SECONDS: 1 } });
    const [stays, goes] = [await join(), await join()];
    await clock.run(11_000);
    goes.hangUp();
    host.cancelAlarm();
    await clock.run(7000);
    stays.send('HeartBeat');
    await clock.run(1);
    expect(stays.last('PlayerLeave')).toEqual({ playerId: 2 });
    expect(host.alarmAt).toBeGreaterThan(clock.now);
  });

  test('that throw once neither stall nor double the tick', async () => {
    const { play, clock, host } = createRig();
    const [pilot] = await play(1);
    const { tick } = pilot;
    vi.spyOn(Room.prototype, 'advance').mockImplementationOnce(() => {
      throw new Error('storage hiccup');
    });
    await clock.run(2020);
    expect(host.errors).toHaveLength(1);
    expect(pilot.tick - tick).toBe(40);
    expect(isConsecutive(pilot)).toBe(true);
  });

  test('that always throw back off until the room is all but free', async () => {
    const { play, clock, host } = createRig();
    const [pilot] = await play(1);
    pilot.silent = true;
    vi.spyOn(Room.prototype, 'advance').mockImplementation(() => {
      throw new Error('broken for good');
    });
    await clock.run(6 * 3_600_000);
    expect(host.counts.alarms).toBeLessThan(40);
  });
});

test('after a long stall the room catches up on five ticks, and blames no pilot', async () => {
  const { play, clock, host } = createRig();
  const [pilot] = await play(1);
  const { tick } = pilot;
  host.room.advance(Math.floor(clock.now) + 10_000);
  expect([pilot.tick - tick, pilot.state.phase]).toEqual([5, 'playing']);
});

describe('a bug in step', () => {
  const explodeAt = (tick) => {
    meddling.afterStep = (world) => {
      if (world.tick !== tick) return;
      world.ships[0].tally.score = 1_000_000;
      throw new Error('planted');
    };
  };

  test('ends that match with a message, keeps its scores, and leaves the room working', async () => {
    const { play, start, clock, database, host } = createRig();
    const [pilot] = await play(1);
    pilot.send('PlayerInput', { keys: Key.fire, inputSequence: 1 });
    await clock.until(() => pilot.ship.score > 0);
    explodeAt(pilot.tick + 3);
    await clock.until(() => pilot.last('GameOver'));
    expect(pilot.last('MatchResults').ending).toBe('fault');
    expect([...database.runs.values()]).toMatchObject([{ score: pilot.ship.score }]);
    expect(host.logs.at(-1)).toMatchObject({ event: 'match_ended', error: 'Error: planted' });
    expect(JSON.stringify(pilot.messages)).not.toContain('planted');
    meddling.afterStep = null;
    await start([pilot]);
  });

  test.each(['inputs', 'snapshots'])(
    'that only leaves NaN behind ends it too, on %s',
    async (stream) => {
      const { play, clock, database, host, world } = createRig();
      const [pilot] = await play(1, stream);
      pilot.send('PlayerInput', { keys: Key.fire, inputSequence: 1 });
      await clock.until(() => world().ships[0].tally.score > 0);
      const [{ tick }, { score }] = [world(), world().ships[0].tally];
      meddling.afterStep = (each) => {
        if (each.tick > tick) each.ships[0].tally.ticksFlown = Number.NaN;
      };
      await clock.until(() => pilot.last('GameOver'));
      expect(pilot.last('MatchResults').ending).toBe('fault');
      expect([...database.runs.values()]).toMatchObject([{ score, tick }]);
      expect(host.errors).toEqual([]);
    },
  );

  test('met while replaying after a restart ends the match too, and the room goes quiet', async () => {
    const { play, clock, database, host } = createRig();
    await play(1);
    await clock.run(5000);
    host.crash();
    explodeAt(50);
    await clock.run(48 * 3_600_000);
    expect([...database.runs.values()]).toMatchObject([{ score: 0, duration: 2 }]);
    expect(host.counts.alarms).toBeLessThan(10);
    expect(host.storage.data.size).toBe(0);
  });
});

describe('a restart', () => {
  test('resumes after a countdown, in the same seats, at most 2 s back', async () => {
    const { fly, clock, host, world } = createRig();
    const people = await fly(3);
    await clock.until(() => world().tick === 119);
    host.crash();
    await clock.until(() => people.every(({ client }) => client.view.room.phase === 'countdown'));
    expect(world().tick).toBe(80);
    await clock.until(() => people.every(({ client }) => client.confirmed.tick === 100));
    expect(world().ships.map(({ seat, run }) => [seat, run])).toEqual([
      [1, 0],
      [2, 1],
      [3, 2],
    ]);
  });

  test('gives the same world with the checkpoint and without it', async () => {
    const { play, clock, host, world } = createRig({ options: { speedPercent: 50 } });
    meddling.afterStep = (each) => Object.assign(each, { lives: 3 });
    const [pilot] = await play(1);
    await clock.until(() => world().tick === 2500);
    pilot.send('PauseRequest', { pause: true });
    const hash = hashWorld(world());
    expect(host.storage.keys('journal:')).toHaveLength(3);
    host.crash();
    expect(hashWorld(world())).toBe(hash);
    host.storage.put('checkpoint', { version: 99 });
    host.crash();
    expect(hashWorld(world())).toBe(hash);
  });

  test('over and over ends the match, so that one which kills its process cannot loop', async () => {
    const { fly, clock, host, database } = createRig();
    const [{ client }] = await fly(1);
    let crashes = 0;
    for (; !client.view.results && crashes < 100; crashes++) {
      host.crash();
      await clock.run(9000);
      // It dies again before anything is saved.
      host.storage.put('journal:0000', { version: 1, bytes: Uint8Array.of(0x40, 1, 0xc0, 1) });
    }
    expect(crashes).toBeLessThan(15);
    expect(client.view.results.ending).toBe('fault');
    expect(database.runs.size).toBe(1);
  });
});

describe.each(['down', 'hanging', 'lossy'])('with the database %s for ten minutes', (health) => {
  test('the match goes on, pilots get back in, and each run is stored once afterwards', async () => {
    const { play, join, clock, database, host } = createRig();
    const [first, second] = await play(2);
    database.health = health;
    first.hangUp();
    const back = await join({ pilot: first.pilot });
    expect(back.seat).toBe(1);
    expect((await join()).closed.code).toBe(CloseCode.tryLater);
    await clock.until(() => second.last('GameOver'));
    expect(second.last('GameOver').allTimeRank).toBe(0);
    await clock.run(600_000);
    database.health = 'up';
    await clock.until(() => host.storage.keys('outbox:').length === 0, 120_000);
    expect([...database.runs.values()].map(({ pilotId }) => pilotId).sort()).toEqual([
      first.pilot.id,
      second.pilot.id,
    ]);
    expect(second.all('GameOver')).toHaveLength(1);
    expect(host.counts.alarms).toBeLessThan(120);
  });
});

test('a 60-minute match survives every 16-bit wrap, in flat memory', async () => {
  meddling.afterStep = (world) => Object.assign(world, { lives: 3 });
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
