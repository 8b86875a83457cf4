import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { seatNumbers } from '../../src/kit/game/game.ts';
import { hashOf } from '../../src/kit/match/checksum.ts';
import { JournalWriter } from '../../src/kit/match/journal.ts';
import { CloseCode } from '../../src/kit/protocol/index.ts';
import { Room } from '../../src/kit/room/room.ts';
import { shooter } from '../../src/shooter/game.ts';
import { Key } from '../../src/shooter/sim/index.ts';
import { onEachGame } from '../support/games.ts';

afterEach(() => void vi.restoreAllMocks());

onEachGame(({ game, isShooter, button, createRig, playerOf }) => {
  /** `afterStep` runs after each real step, in the room and in clients alike. */
  const meddling = { afterStep: null };
  beforeEach(() => {
    meddling.afterStep = null;
    const { step } = game;
    // The shooter's client has its own copy of the game.
    const copies = isShooter ? [game, shooter] : [game];
    for (const copy of copies) {
      copy.step = (world, entry) => {
        const events = step(world, entry);
        meddling.afterStep?.(world);
        return events;
      };
    }
    return () => {
      for (const copy of copies) copy.step = step;
    };
  });

  const isConsecutive = (thin) =>
    thin.messages
      .filter(({ type }) => /Snapshot|Tick/.test(type))
      .every(({ sequence }, index) => sequence === index + 2);

  describe('alarms', () => {
    test.each([1, 200])(
      'a minute late, at %i ticks each, stall no tick',
      async (TICKS_PER_ALARM) => {
        const { play, clock, host } = createRig({ vars: { TICKS_PER_ALARM } });
        host.alarmDelay = () => 60_000;
        const [pilot] = await play(1);
        const { tick } = pilot;
        await clock.run(20_020);
        expect(pilot.tick - tick).toBe(20 * game.tickRate);
      },
    );

    test('repeated, double no tick', async () => {
      const { play, clock, host } = createRig({ vars: { TICKS_PER_ALARM: 3 } });
      const [pilot] = await play(1);
      const { tick } = pilot;
      for (let count = 0; count < 251; count++) {
        host.fireAlarm();
        await clock.run(20);
      }
      expect(pilot.tick - tick).toBe(5 * game.tickRate);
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
      expect(pilot.tick - tick).toBe(2 * game.tickRate);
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

  test('after a long stall the room catches up on five ticks or 200 ms, and blames no pilot', async () => {
    const { play, clock, host } = createRig();
    const [pilot] = await play(1);
    const { tick } = pilot;
    host.room.advance(Math.floor(clock.now) + 10_000);
    expect([pilot.tick - tick, pilot.state.phase]).toEqual([isShooter ? 5 : 7, 'playing']);
  });

  describe('a bug in step', () => {
    const explodeAt = (tick) => {
      meddling.afterStep = (world) => {
        if (world.tick !== tick) return;
        if (isShooter) world.ships[0].tally.score = 1_000_000;
        else world.runners[0].at = 1_000_000;
        throw new Error('planted');
      };
    };

    test('ends that match with a message, keeps its scores, and leaves the room working', async () => {
      const { play, start, clock, database, host } = createRig();
      const [pilot] = await play(1);
      pilot.send('PlayerInput', { keys: button, inputSequence: 1 });
      await clock.until(() => playerOf(pilot).score > 0);
      explodeAt(pilot.tick + 3);
      await clock.until(() => pilot.last('GameOver'));
      expect(pilot.last('MatchResults').ending).toBe('fault');
      expect([...database.runs.values()]).toMatchObject([{ score: playerOf(pilot).score }]);
      expect(host.logs.at(-1)).toMatchObject({ event: 'match_ended', error: 'Error: planted' });
      expect(JSON.stringify(pilot.messages)).not.toContain('planted');
      meddling.afterStep = null;
      await start([pilot]);
    });

    if (isShooter) {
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
    }

    test('met while replaying after a restart ends the match too, and the room goes quiet', async () => {
      const { play, clock, database, host } = createRig();
      await play(1);
      await clock.run(5000);
      host.crash();
      explodeAt(2.5 * game.tickRate);
      await clock.run(48 * 3_600_000);
      expect([...database.runs.values()]).toMatchObject([
        { score: isShooter ? 0 : 74, duration: 2 },
      ]);
      expect(host.counts.alarms).toBeLessThan(10);
      expect(host.storage.data.size).toBe(0);
    });
  });

  describe('a restart', () => {
    test('resumes after a countdown, in the same seats, at most 2 s back', async () => {
      const { fly, clock, host, world } = createRig();
      const people = await fly(3);
      await clock.until(() => world().tick === 6 * game.tickRate - 1);
      host.crash();
      await clock.until(() => people.every(({ client }) => client.view.room.phase === 'countdown'));
      expect(world().tick).toBe(4 * game.tickRate);
      await clock.until(() =>
        people.every(({ client }) => client.confirmed.tick === 5 * game.tickRate),
      );
      const runs = seatNumbers(game).map((seat) => game.playerAt(world(), seat)?.run);
      expect(runs).toEqual([0, 1, 2, ...Array(game.seats - 3)]);
    });

    test('gives the same world with the checkpoint and without it', async () => {
      const { play, clock, host, world } = createRig({ options: { speedPercent: 50 } });
      meddling.afterStep = (each) => Object.assign(each, { lives: 3 });
      const [pilot] = await play(1);
      await clock.until(() => world().tick === 125 * game.tickRate);
      pilot.send('PauseRequest', { pause: true });
      const hash = hashOf(game, world());
      expect(host.storage.keys('journal:')).toHaveLength(3);
      host.crash();
      expect(hashOf(game, world())).toBe(hash);
      host.storage.put('checkpoint', { version: 99 });
      host.crash();
      expect(hashOf(game, world())).toBe(hash);
    });

    test('over and over ends the match, so that one which kills its process cannot loop', async () => {
      const { fly, clock, host, database } = createRig();
      const [{ client }] = await fly(1);
      const firstTick = new JournalWriter(game);
      firstTick.append([{ type: 'join', seat: 1, run: 0, skin: 1 }]);
      let crashes = 0;
      for (; !client.view.results && crashes < 100; crashes++) {
        host.crash();
        await clock.run(9000);
        // It dies again before anything is saved.
        host.storage.put('journal:0000', { version: 1, bytes: firstTick.bytes() });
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
});
