// Absence never loses a run that presence could have kept.

import { describe, expect, test } from 'vitest';
import { CloseCode } from '../../src/kit/protocol/index.ts';
import { shipAt } from '../../src/shooter/sim/index.ts';
import { createRig as createShooterRig } from '../sim/rig.ts';
import { onEachGame } from '../support/games.ts';

const MINUTE = 60_000;
const pause = (thin, pause = true) => thin.send('PauseRequest', { pause });

onEachGame(({ game, isShooter, button, createRig, playerOf }) => {
  if (isShooter) {
    /** A match with no spare lives, in which every pilot but the last is a wreck. */
    async function lastStand(count, vars = {}) {
      const rig = createRig({ vars });
      const crew = await rig.play(count);
      rig.world().lives = 0;
      for (const { seat } of crew.slice(0, -1)) shipAt(rig.world(), seat).health = 0;
      return { ...rig, wrecks: crew.slice(0, -1), last: crew.at(-1) };
    }

    describe('when the last living pilot drops', () => {
      test.each([
        ['with a close', (thin) => thin.hangUp()],
        ['without a word', (thin) => Object.assign(thin, { silent: true })],
      ])('%s, the match waits, says why, and goes on with them', async (_, drop) => {
        const { wrecks, last, clock, join, world } = await lastStand(2);
        const plain = await join({ query: { details: 'false', loading: 'true' } });
        drop(last);
        await clock.run(10_000);
        expect(wrecks[0].state.phase).toBe('paused');
        expect(wrecks[0].details.awaited).toEqual([2]);
        expect(plain.last('Notice').text).toMatch(/last living pilot/);
        const back = await join({ pilot: last.pilot });
        await clock.run(6000);
        expect(back.state.phase).toBe('playing');
        expect(shipAt(world(), 2).health).toBeGreaterThan(0);
      });

      test('it is lost only when their seat is given up', async () => {
        const { wrecks, last, clock } = await lastStand(2);
        last.hangUp();
        // A room that slept would replay its journal, in which nobody died.
        for (let second = 0; second < 59; second++) {
          wrecks[0].send('HeartBeat');
          await clock.run(1000);
        }
        expect(wrecks[0].state.phase).toBe('paused');
        await clock.until(() => wrecks[0].last('MatchResults'), 8000);
        expect(wrecks[0].last('MatchResults').ending).toBe('defeat');
      });

      test('the wrecks can give up, but one cannot for all', async () => {
        const { wrecks, last, clock, database } = await lastStand(3);
        last.hangUp();
        wrecks[0].send('GiveUp', { giveUp: true });
        await clock.run(1000);
        expect(wrecks[1].details.givingUp).toEqual([1]);
        expect(wrecks[1].state.phase).toBe('paused');
        wrecks[1].send('GiveUp', { giveUp: true });
        await clock.run(1000);
        expect(wrecks[1].last('MatchResults').ending).toBe('defeat');
        expect(database.runs.size).toBe(3);
      });

      test('giving up means nothing while nobody is awaited', async () => {
        const { wrecks, last, clock } = await lastStand(2);
        for (const thin of [...wrecks, last]) thin.send('GiveUp', { giveUp: true });
        last.hangUp();
        await clock.run(1000);
        expect(wrecks[0].state.phase).toBe('paused');
      });
    });
  }

  describe('a match that nobody else is waiting on', () => {
    async function pausedAlone() {
      const rig = createRig();
      const [pilot] = await rig.play(1);
      pilot.send('PlayerInput', { keys: button, inputSequence: 1 });
      await rig.clock.until(() => playerOf(pilot).score > 0);
      pause(pilot);
      await rig.clock.run(45_000);
      return { ...rig, pilot, score: playerOf(pilot).score };
    }

    const LOSSES = [
      ['a close', ({ pilot }) => pilot.hangUp()],
      ['a link that dies with no close', ({ pilot }) => Object.assign(pilot, { silent: true })],
      ['a restart', ({ host }) => host.crash()],
    ];

    test.each(LOSSES)(
      'has its score recorded in two minutes after %s, and ends after 15',
      async (_, lose) => {
        const rig = await pausedAlone();
        const { clock, database, host, score } = rig;
        const { alarms } = host.counts;
        lose(rig);
        await clock.run(MINUTE);
        expect(database.runs.size).toBe(0);
        await clock.run(MINUTE + 100);
        expect([...database.runs.values()]).toMatchObject([{ score }]);
        await clock.run(12.9 * MINUTE);
        expect(host.awake).toBe(false);
        expect(database.reports.some(({ replay }) => replay)).toBe(false);
        await clock.run(0.7 * MINUTE);
        expect(database.reports.some(({ replay }) => replay)).toBe(true);
        expect(database.runs.size).toBe(1);
        expect(host.counts.alarms - alarms).toBeLessThan(10);
      },
    );

    test.each(LOSSES)('can be flown on 14 minutes after %s', async (_, lose) => {
      const rig = await pausedAlone();
      lose(rig);
      await rig.clock.run(14 * MINUTE);
      const back = await rig.join({ pilot: rig.pilot.pilot });
      expect(back.state.phase).toBe('paused');
      pause(back, false);
      await rig.clock.until(() => playerOf(back), 4000);
      // The toy scores a point a tick.
      expect(playerOf(back).score).toBe(rig.score + (isShooter ? 0 : 1));
    });

    test('keeps a whole crew that dropped together, and the hold starts with the first back', async () => {
      const { play, join, clock } = createRig();
      const crew = await play(2);
      for (const thin of crew) thin.hangUp();
      await clock.run(5 * MINUTE);
      const first = await join({ pilot: crew[0].pilot });
      pause(first);
      await clock.run(59_000);
      expect(first.state.seats).toHaveLength(2);
      await clock.run(2000);
      expect(first.state.seats).toHaveLength(1);
    });

    test('costs few alarms if its tab is forgotten in the pause', async () => {
      const { clock, host } = await pausedAlone();
      await clock.run(48 * 60 * MINUTE);
      expect(host.counts.alarms).toBeLessThan(450);
      expect(host.storage.data.size).toBe(0);
    });
  });

  describe('a pause', () => {
    test.each([0, 1])(
      'outlasts a friend who arrives, until pilot %i asks to go on',
      async (who) => {
        const { play, join, clock } = createRig();
        const [pilot] = await play(1);
        pause(pilot);
        const friend = await join();
        await clock.run(20_000);
        expect(friend.state.phase).toBe('paused');
        pause([pilot, friend][who], false);
        await clock.until(() => playerOf(friend), 4000);
      },
    );

    test('outlasts a teammate who comes back', async () => {
      const { play, join, clock } = createRig();
      const [pilot, other] = await play(2);
      other.hangUp();
      pause(pilot);
      await join({ pilot: other.pilot });
      await clock.run(5000);
      expect(pilot.state.phase).toBe('paused');
    });

    test('ends when whoever asked for it has left', async () => {
      const { play, join, clock } = createRig();
      const [pilot] = await play(1);
      pause(pilot);
      const friend = await join();
      pilot.send('LeaveRoom');
      await clock.until(() => playerOf(friend), 4000);
    });

    test('that is pressed while reconnecting is not lost', async () => {
      const { fly, clock } = createRig();
      const [{ client, network }] = await fly(1);
      network.offline = true;
      network.drop();
      client.send({ type: 'PauseRequest', payload: { pause: true } });
      await clock.run(2000);
      network.offline = false;
      await clock.run(15_000);
      expect(client.view.status.state).toBe('joined');
      expect(client.view.pause).toEqual({ paused: true, votes: 1, voters: 1 });
    });

    test('is said to be over after the room has slept', async () => {
      const { play, clock, host } = createRig();
      const [pilot] = await play(1);
      pause(pilot);
      await clock.until(() => !host.awake);
      pause(pilot, false);
      expect(pilot.last('PauseStateSync')).toEqual({ paused: false, votes: 0, voters: 1 });
    });
  });

  describe('a pilot who cannot see the field yet', () => {
    test('is not on it while the others fly', async () => {
      const { play, person, clock, world } = createRig();
      await play(1);
      const late = person();
      late.client.close();
      const client = late.open({ loading: true });
      await clock.run(5000);
      expect(client.view.details.benched).toEqual([{ playerId: 2, why: 'loading' }]);
      expect(game.playerAt(world(), 2)).toBeUndefined();
      client.loaded();
      await clock.until(() => game.playerAt(world(), 2), 500);
    });

    test('is waited for when alone, also through hibernation', async () => {
      const { join, clock, world } = createRig();
      const pilot = await join({ query: { loading: 'true' } });
      pilot.send('StartGame');
      await clock.run(MINUTE);
      expect([pilot.state.phase, world().tick]).toEqual(['paused', 1]);
      pilot.send('SetLoading', { loading: false });
      await clock.until(() => playerOf(pilot), 4000);
      if (isShooter) expect(pilot.ship.health).toBe(100);
    });
  });

  describe('after a 40 s stall', () => {
    const input = (thin, count) =>
      thin.send('PlayerInput', { keys: count % 2, inputSequence: count });

    test.each([1, 7, 200])(
      'of the server, at %i ticks an alarm, nobody is closed and the time is let go',
      async (TICKS_PER_ALARM) => {
        const { play, clock, host, world } = createRig({ vars: { TICKS_PER_ALARM } });
        const crew = await play(2);
        await clock.run(1010);
        const { tick } = world();
        host.stall(40_000);
        for (let count = 0; count < 328; count++) {
          for (const thin of crew) input(thin, count);
          await clock.run(125);
        }
        expect(crew.map(({ closed }) => closed)).toEqual([null, null]);
        expect(
          crew[0].all('RoomState').some(({ payload }) => payload.seats.some(({ away }) => away)),
        ).toBe(false);
        // One second has been played since, and at most ten ticks of the stall.
        expect(world().tick - tick).toBeGreaterThanOrEqual(game.tickRate);
        expect(world().tick - tick).toBeLessThanOrEqual(game.tickRate + 10);
      },
    );

    test('of a link, its backlog is no flood, but ten times the limit is', async () => {
      const { play, clock } = createRig();
      const [honest, flooder] = await play(2);
      honest.silent = flooder.silent = true;
      await clock.run(40_000);
      for (let count = 0; count < 320; count++) input(honest, count);
      for (let count = 0; count < 24_000; count++) input(flooder, count);
      await clock.run(1000);
      expect([honest.closed, flooder.closed?.code]).toEqual([null, CloseCode.flooding]);
    });
  });

  test('a client that only pings does not call its match back to life', async () => {
    const { play, clock, host } = createRig();
    const [pilot] = await play(1);
    pilot.silent = true;
    for (let count = 0; count < 120; count++) {
      pilot.raw('ping');
      await clock.run(10_000);
    }
    expect(pilot.all('GameStarting')).toHaveLength(4);
    expect(pilot.closed.code).toBe(CloseCode.silent);
    expect(host.awake).toBe(false);
  });
});

test("a paused pilot's run outlasts a friend who arrives and only waits", async () => {
  const { play, join, clock } = createShooterRig();
  const [pilot] = await play(1);
  pilot.send('PauseRequest', { pause: true });
  pilot.hangUp();
  const friend = await join();
  await clock.run(840_000);
  expect([friend.state.phase, friend.state.seats.length]).toEqual(['paused', 2]);
});

test('a link that dies an hour into a pause has its score recorded in two minutes', async () => {
  const { play, clock, database } = createShooterRig();
  const [pilot] = await play(1);
  pilot.send('PauseRequest', { pause: true });
  await clock.run(3_600_000);
  pilot.silent = true;
  await clock.until(() => database.runs.size === 1, 121_000);
});

test('someone who has never flown in a match does not hold up its end', async () => {
  const { play, join, clock } = createShooterRig();
  const [pilot] = await play(1);
  await join({ query: { loading: 'true' } });
  await clock.until(() => pilot.last('MatchResults'));
  expect(pilot.last('MatchResults').ending).toBe('defeat');
});

test('a rematch waits for its pilot to see the field, as the first match did', async () => {
  const { person, clock, world } = createShooterRig();
  const pilot = person();
  pilot.client.close();
  const client = pilot.open({ loading: true });
  await clock.until(() => client.view.room);
  for (const _ of ['first', 'second']) {
    client.send({ type: 'StartGame', payload: {} });
    await clock.run(5000);
    expect([client.view.room.phase, world().ships]).toEqual(['paused', []]);
    client.loaded();
    await clock.until(() => client.view.gameOver);
  }
});
