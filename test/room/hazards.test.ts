import { describe, expect, test } from 'vitest';
import { seatNumbers } from '../../src/kit/game/game.ts';
import { CloseCode } from '../../src/kit/protocol/index.ts';
import { Key, shipAt } from '../../src/shooter/sim/index.ts';
import { onEachGame } from '../support/games.ts';

const hosts = (thin) => thin.state.seats.filter(({ host }) => host).map(({ playerId }) => playerId);

onEachGame(({ game, isShooter, button, createRig, seatsSeenBy }) => {
  describe('when the network blips', () => {
    if (isShooter) {
      test('the seat, the score and the weapon are held, and in the end the seat is freed', async () => {
        const { play, join, clock, world } = createRig();
        const [pilot] = await play(1);
        pilot.send('PlayerInput', { keys: Key.fire, inputSequence: 1 });
        await clock.until(() => pilot.ship.score > 0);
        pilot.send('PlayerInput', { keys: Key.nextWeapon, inputSequence: 2 });
        await clock.until(() => pilot.ship.weapon === 1);
        const { score } = pilot.ship;
        pilot.hangUp();
        await clock.run(59_000);
        const back = await join({ pilot: pilot.pilot });
        await clock.until(() => back.ship);
        expect(back.ship).toMatchObject({ id: 1, score, weapon: 1 });
        back.hangUp();
        await clock.run(899_000);
        expect(world()).toBeDefined();
        await clock.run(1100);
        expect(world()).toBeUndefined();
        expect((await join()).seat).toBe(1);
      });
    }

    test('the client retries at once, then backs off with jitter', async () => {
      const { fly, clock } = createRig();
      const [{ client, network }] = await fly(1, { delay: 0, jitter: 0 });
      await clock.run(6000);
      const dials = [clock.now];
      const connect = network.connect.bind(network);
      network.connect = (...args) => dials.push(clock.now) && connect(...args);
      network.offline = true;
      network.drop();
      await clock.run(30_000);
      const waits = dials.slice(1).map((at, index) => at - dials[index]);
      expect(waits[0]).toBe(0);
      expect(waits[1]).toBeLessThan(500);
      expect(Math.min(...waits.slice(5))).toBeGreaterThanOrEqual(2500);
      expect(Math.max(...waits)).toBeLessThanOrEqual(5000);
      expect(new Set(waits).size).toBe(waits.length);
      network.offline = false;
      await clock.until(() => client.view.status.state === 'joined', 6000);
    });

    test('keys pressed and released while the link was down are never played', async () => {
      const { fly, clock, world } = createRig();
      const [{ client, network }] = await fly(2);
      network.offline = true;
      network.drop();
      client.setKeys(button);
      await clock.run(1000);
      client.setKeys(Key.up);
      network.offline = false;
      await clock.until(() => game.playerAt(world(), 1)?.keys === Key.up, 8000);
      if (isShooter) expect(shipAt(world(), 1).shots).toBe(0);
      else expect(world().runners[0].at).toBe(world().runners[0].ticks);
    });

    test('a client notices a link that died without a word', async () => {
      const { fly, clock } = createRig();
      const [{ client, network }] = await fly(2);
      network.drop({ room: false, client: false });
      const { tick } = client.confirmed;
      await clock.until(() => client.confirmed?.tick > tick + 20, 5000);
      expect(client.view.seat).toBe(1);
    });
  });

  describe('with two sockets for one pilot', () => {
    test('the newest owns the seat, the other is told why, and its close changes nothing', async () => {
      const { play, join, clock, host } = createRig();
      const [old] = await play(1);
      const fresh = await join({ pilot: old.pilot });
      expect(old.closed).toMatchObject({ code: CloseCode.displaced, reason: /another tab/ });
      host.room.closed(old.socket);
      await clock.run(500);
      expect(fresh.state).toMatchObject({
        phase: 'playing',
        seats: [{ playerId: 1, away: false }],
      });
    });

    test('a displaced tab does not fight back', async () => {
      const { person, clock } = createRig();
      const { client: first, open } = person();
      await clock.run(1000);
      const second = open();
      await clock.run(60_000);
      expect(first.view.status).toMatchObject({ state: 'closed', code: CloseCode.displaced });
      expect(second.view.status.state).toBe('joined');
    });
  });

  describe('when a socket dies with no close', () => {
    test('after 3 s the keys are released and the pilot leaves the field; after 60 more the seat is freed', async () => {
      const { play, clock, world } = createRig();
      const [lost, other] = await play(2);
      if (isShooter) world().lives = 99;
      lost.send('PlayerInput', { keys: button, inputSequence: 1 });
      lost.silent = true;
      await clock.run(2900);
      expect(seatsSeenBy(other)).toEqual([1, 2]);
      await clock.run(200);
      expect(seatsSeenBy(other)).toEqual([2]);
      lost.send('HeartBeat');
      await clock.run(100);
      expect(game.playerAt(world(), 1).keys).toBe(0);
      await clock.run(63_100);
      expect(other.last('PlayerLeave')).toEqual({ playerId: 1 });
      expect(lost.closed.code).toBe(CloseCode.silent);
    });

    test('the absent pilot does not block a start, and the host is told without asking', async () => {
      const { join, clock } = createRig();
      const [host, lost] = [await join(), await join()];
      lost.silent = true;
      await clock.until(() => host.state.seats[1].away, 31_000);
      host.send('StartGame');
      await clock.run(100);
      expect(host.state.phase).toBe('countdown');
    });

    test('nor a pause, nor the end for those who give up on them', async () => {
      const { play, clock } = createRig({ vars: { SEAT_HOLD_SECONDS: 3600 } });
      const [pilot, lost] = await play(2);
      lost.silent = true;
      pilot.send('PauseRequest', { pause: true });
      await clock.until(() => pilot.state.phase === 'paused', 3100);
      pilot.send('PauseRequest', { pause: false });
      // Only a game in which pilots can be down waits for the absent one.
      if (game.canPlay) {
        await clock.until(() => pilot.details.awaited.length > 0);
        pilot.send('GiveUp', { giveUp: true });
      }
      await clock.until(() => pilot.last('GameOver'), game.canPlay ? 3100 : 180_000);
      expect(pilot.last('MatchResults').ending).toBe('defeat');
    });
  });

  test('a pilot id takes no seat, and no token is ever sent or logged', async () => {
    const { play, connect, clock, host } = createRig();
    const [owner, other] = await play(2);
    const stranger = connect();
    stranger.join(Buffer.from(owner.pilot.id).toString('hex').padEnd(64, '0'));
    await clock.until(() => stranger.closed);
    expect(stranger.messages.map(({ type }) => type)).toEqual(['JoinGameNack']);
    expect(owner.closed).toBeNull();
    const published = JSON.stringify([other.messages, host.logs, host.room.info()]);
    expect(published).not.toContain(owner.pilot.token);
  });

  test('of forty who come at once, every seat is taken, thirty-two watch, and the rest are told no', async () => {
    const { connect, database, clock } = createRig();
    const crowd = Array.from({ length: 40 }, () => connect());
    for (const thin of crowd) thin.join(database.newPilot().token);
    await clock.run(500);
    expect(crowd.map(({ seat }) => seat).filter(Boolean)).toEqual(seatNumbers(game));
    expect(crowd.filter(({ seat }) => seat === 0)).toHaveLength(32);
    expect(crowd.filter((thin) => /full/.test(thin.last('JoinGameNack')?.reason))).toHaveLength(
      8 - game.seats,
    );
  });

  test("the host's powers go to whoever has been there longest, and are lent while the host is away", async () => {
    const { join, clock } = createRig();
    const [first, second, third] = [await join(), await join(), await join()];
    first.hangUp();
    expect(hosts(third)).toEqual([2]);
    const back = await join({ pilot: first.pilot });
    expect(hosts(third)).toEqual([1]);
    back.send('LeaveRoom');
    expect((await join()).seat).toBe(1);
    expect(hosts(third)).toEqual([2]);
    second.send('LeaveRoom');
    await clock.run(10);
    expect(hosts(third)).toEqual([3]);
  });

  describe('a pause', () => {
    test('needs every living pilot, stops the ticks, and ends in a countdown', async () => {
      const { play, clock } = createRig();
      const [first, second] = await play(2);
      first.send('PauseRequest', { pause: true });
      expect(second.last('PauseStateSync')).toEqual({ paused: false, votes: 1, voters: 2 });
      second.send('PauseRequest', { pause: true });
      expect(first.last('PauseStateSync')).toEqual({ paused: true, votes: 2, voters: 2 });
      const { tick } = first;
      await clock.run(5000);
      second.send('PauseRequest', { pause: false });
      await clock.run(2990);
      expect([first.tick, first.state.phase]).toEqual([tick, 'countdown']);
      await clock.run(200);
      expect(first.tick).toBeGreaterThan(tick);
    });

    if (isShooter) {
      test('does not wait for a wreck or a bot', async () => {
        const { join, start, database, world } = createRig();
        const crew = [
          await join(),
          await join(),
          await join({ pilot: database.newPilot({ bot: true }) }),
        ];
        await start(crew);
        shipAt(world(), 2).health = 0;
        world().lives = 0;
        crew[0].send('PauseRequest', { pause: true });
        expect(crew[0].last('PauseStateSync')).toEqual({ paused: true, votes: 1, voters: 1 });
      });
    }
  });

  test('seats, host, readiness and votes come back from hibernation', async () => {
    const { join, clock, host } = createRig();
    const [first, second] = [await join(), await join()];
    second.send('SetReady', { ready: true });
    await clock.until(() => !host.awake);
    first.send('StartGame');
    await clock.until(() => first.tick > 30);
    for (const pilot of [first, second]) pilot.send('PauseRequest', { pause: true });
    const { tick } = first;
    await clock.until(() => !host.awake);
    first.send('PauseRequest', { pause: false });
    expect(second.last('PauseStateSync')).toEqual({ paused: false, votes: 1, voters: 2 });
    await clock.until(() => first.tick !== tick);
    expect(first.tick).toBe(tick + 1);
    expect(host.counts.constructed).toBe(3);
  });

  test('a tab forgotten for days does not wake its room, which is then deleted', async () => {
    const { person, clock, host } = createRig();
    const { client } = person();
    await clock.run(60_000);
    const { constructed } = host.counts;
    await clock.until(() => client.view.status.state === 'closed', 13 * 3_600_000);
    expect(client.view.status.code).toBe(CloseCode.roomClosed);
    expect(host.counts.constructed).toBe(constructed + 1);
    expect([host.storage.data.size, host.alarmAt]).toEqual([0, null]);
  });

  test('a hidden tab leaves the field, and returns to the present with no burst of events', async () => {
    const { fly, clock, world } = createRig();
    const [me, mate] = await fly(2);
    mate.client.setKeys(button);
    me.client.setHidden(true);
    await clock.run(15_000);
    expect(game.playerAt(world(), 1)).toBeUndefined();
    me.client.setHidden(false);
    const { previous, events } = me.client.frame();
    expect(Math.abs(previous.tick - world().tick)).toBeLessThan(3);
    expect(events.filter(({ type }) => type === 'missileFired').length).toBeLessThan(12);
    await clock.until(() => game.playerAt(world(), 1), 200);
  });

  if (isShooter) {
    test('a tap shorter than a tick counts, from the page and from a thin client', async () => {
      const { fly, join, clock, world } = createRig();
      const [{ client }] = await fly(1);
      const thin = await join();
      await clock.run(510);
      client.setKeys(Key.nextWeapon);
      client.setKeys(0);
      thin.send('PlayerInput', { keys: Key.nextWeapon, inputSequence: 1 });
      thin.send('PlayerInput', { keys: 0, inputSequence: 2 });
      await clock.run(300);
      expect(world().ships.map(({ weapon, keys }) => [weapon, keys])).toEqual([
        [1, 0],
        [1, 0],
      ]);
    });

    test("a thin client's charge is timed by the room, whatever it claims", async () => {
      const { play, clock } = createRig();
      const [thin] = await play(1);
      thin.send('ChargeStart');
      thin.send('PlayerInput', { keys: Key.up, inputSequence: 1 });
      await clock.run(800);
      thin.send('ChargeRelease', { chargeLevel: 3 });
      await clock.run(100);
      expect(thin.all('WaveCannonFired')).toMatchObject([{ payload: { chargeLevel: 1 } }]);
    });

    test('a thin client that joins late is told of the power-ups in play', async () => {
      const { play, join, clock } = createRig();
      const [first] = await play(1);
      first.send('PlayerInput', { keys: Key.fire, inputSequence: 1 });
      await clock.until(() => first.last('PowerUpSpawned'));
      const { id, kind } = first.last('PowerUpSpawned');
      expect((await join()).last('PowerUpSpawned')).toMatchObject({ id, kind });
    });
  }
});
