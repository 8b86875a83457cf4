// One person cannot spoil a room for the others, and the room decides what a page used to.

import { describe, expect, test } from 'vitest';
import { allKeys } from '../../src/kit/game/game.ts';
import { CloseCode } from '../../src/kit/protocol/index.ts';
import { shipAt } from '../../src/shooter/sim/index.ts';
import { hashOf } from '../sim/database.ts';
import { createRig as createShooterRig } from '../sim/rig.ts';
import { onEachGame } from '../support/games.ts';

const PUBLIC = { options: { public: true } };
const ready = (thin) => thin.send('SetReady', { ready: true });
const readiness = (thin) => thin.state.seats.filter((s) => !s.wingman).map((seat) => seat.ready);
const said = (thin) => thin.all('ChatLine').map(({ payload }) => payload.text);

onEachGame(({ game, isShooter, modes, button, createRig, playerOf }) => {
  describe('while the host reloads, the stand-in', () => {
    test.each([
      ['KickPilot', (owner) => ({ pilotId: owner.pilot.id })],
      ['PassHost', (_, guest) => ({ pilotId: guest.pilot.id })],
      ['SetRoomAccess', () => ({ public: true })],
      ['SetRoomMode', () => ({ mode: modes[0] })],
      ['SetRoomConfig', () => ({ speedPercent: 50 })],
      ['SetWingmen', () => ({ count: 2 })],
    ])('is refused %s', async (type, payload) => {
      const { join } = createRig();
      const [owner, guest] = [await join(), await join()];
      const before = owner.state;
      owner.hangUp();
      guest.send(type, payload(owner, guest));
      expect(guest.last('Notice').text).toMatch(/^Only the host/);
      expect((await join({ pilot: owner.pilot })).state).toEqual(before);
    });

    test('may start, and has every power once the seat is given up', async () => {
      const { join, clock } = createRig();
      const [owner, guest] = [await join(), await join()];
      owner.hangUp();
      expect(guest.details.ownerId).toBe(1);
      guest.send('StartGame');
      await clock.until(() => guest.state.phase === 'playing', 4000);
      guest.send('PauseRequest', { pause: true });
      await clock.until(() => guest.details.ownerId === 2, 61_000);
      guest.send('SetRoomAccess', { public: true });
      expect(guest.state.public).toBe(true);
    });
  });

  describe('in a public room', () => {
    test('a ready pilot flies within 30 s, and the idle host joins with a key', async () => {
      const { join, clock, world } = createRig(PUBLIC);
      const [host, guest] = [await join(), await join()];
      ready(guest);
      expect(guest.details.startsAt - clock.now).toBe(20_000);
      await clock.until(() => playerOf(guest), 30_000);
      expect(guest.details.benched).toEqual([{ playerId: 1, why: 'idle' }]);
      expect(game.playerAt(world(), 1)).toBeUndefined();
      if (isShooter) host.send('ShootMissile');
      else host.send('PlayerInput', { keys: button, inputSequence: 1 });
      await clock.until(() => playerOf(host), 200);
    });

    test("so does a host whose guest idles, and the guest's reload does not stop the timer", async () => {
      const { join, clock } = createRig(PUBLIC);
      const [host, guest] = [await join(), await join()];
      host.send('StartGame');
      await clock.run(10_000);
      guest.hangUp();
      await join({ pilot: guest.pilot });
      await clock.until(() => playerOf(host), 20_000);
    });

    test('the timer stops when nobody is ready, and a private room has none', async () => {
      for (const rig of [createRig(PUBLIC), createRig()]) {
        const [, guest] = [await rig.join(), await rig.join()];
        ready(guest);
        if (guest.state.public) guest.send('SetReady', { ready: false });
        await rig.clock.run(60_000);
        expect([guest.state.phase, guest.details.startsAt]).toEqual(['lobby', 0]);
      }
    });

    test('a declared bot waits for the next match, and this one stays ranked', async () => {
      const { play, join, clock, database, start } = createRig(PUBLIC);
      const [pilot] = await play(1);
      const bot = await join({ pilot: database.newPilot({ bot: true }) });
      bot.send('PlayerInput', { keys: button, inputSequence: 1 });
      await clock.until(() => pilot.last('MatchResults'));
      expect(pilot.last('MatchResults')).toMatchObject({ ranked: true, runs: [{ playerId: 1 }] });
      expect(pilot.details.ranked).toBe(false);
      await start([pilot, bot]);
      await clock.until(() => playerOf(bot), 200);
    });

    test('quick join is refused for five minutes to a pilot who left, and near someone blocked', async () => {
      const { join, clock, host } = createRig(PUBLIC);
      const [owner, leaver, closer] = [await join(), await join(), await join()];
      leaver.send('LeaveRoom');
      closer.hangUp();
      expect([leaver, closer].map(({ pilot }) => host.room.hold(pilot.id))).toEqual([false, false]);
      expect(host.room.hold('STRANGER', [owner.pilot.id])).toBe(false);
      expect(host.room.hold('STRANGER', [leaver.pilot.id])).toBe(true);
      expect(owner.details.heldSeats).toBe(1);
      expect(host.room.hold('BLOCKER1', ['STRANGER'])).toBe(false);
      await clock.run(300_000);
      expect(host.room.hold(leaver.pilot.id)).toBe(true);
    });

    test('chat from its private days is shown only to those who were there', async () => {
      const { join, host } = createRig();
      const [owner, friend] = [await join(), await join()];
      owner.send('SendChat', { text: 'secret' });
      owner.send('SetRoomAccess', { public: true });
      owner.send('SendChat', { text: 'welcome' });
      host.crash();
      expect(said(await join())).toEqual(['welcome']);
      expect(said(await join({ pilot: friend.pilot }))).toEqual(['secret', 'welcome']);
    });
  });

  describe('leaving and coming back', () => {
    test('refills no allowance', async () => {
      const { join, clock } = createRig();
      let [listener, talker] = [await join(), await join()];
      const until = clock.now + 15_000;
      while (clock.now < until) {
        for (let line = 0; line < 8; line++) talker.send('SendChat', { text: 'spam' });
        talker.send('LeaveRoom');
        await clock.run(1000);
        talker = await join({ pilot: talker.pilot });
      }
      expect(said(listener).length).toBeLessThanOrEqual(8 + 15);
    });

    test('dodges no kick', async () => {
      const { join } = createRig();
      const [host, pest] = [await join(), await join()];
      pest.send('LeaveRoom');
      expect(host.details.departed).toEqual([{ pilotId: pest.pilot.id, name: pest.pilot.name }]);
      host.send('KickPilot', { pilotId: pest.pilot.id });
      expect(host.details.departed).toEqual([]);
      expect((await join({ pilot: pest.pilot })).closed.code).toBe(CloseCode.kicked);
    });
  });

  describe('a rematch', () => {
    async function afterAMatch() {
      const rig = createRig();
      const [host, guest] = await rig.play(2, 'inputs');
      // At rest, the toy's race is long.
      if (!isShooter) host.send('PlayerInput', { keys: allKeys(game), inputSequence: 1 });
      await rig.clock.until(() => guest.last('GameOver'));
      return { ...rig, owner: host, guest };
    }
    const rematch = (thin) => thin.send('Rematch', { want: true });

    test('is started by the room, however long after the host asked', async () => {
      const { owner, guest, clock } = await afterAMatch();
      rematch(owner);
      await clock.run(45_000);
      rematch(guest);
      await clock.until(() => guest.state.phase === 'countdown', 100);
    });

    test('is not started by a guest while the host reloads', async () => {
      const { owner, guest, clock, join } = await afterAMatch();
      rematch(guest);
      owner.hangUp();
      await clock.run(5000);
      await join({ pilot: owner.pilot });
      await clock.run(60_000);
      expect(guest.state.phase).toBe('lobby');
    });

    test('goes ahead without a host who stays away', async () => {
      const { owner, guest, clock } = await afterAMatch();
      rematch(guest);
      owner.hangUp();
      await clock.until(() => guest.state.phase === 'countdown', 20_100);
    });

    test('is not what SetReady asks for', async () => {
      const { owner, guest, clock } = await afterAMatch();
      for (const thin of [owner, guest]) ready(thin);
      await clock.run(60_000);
      expect(guest.state.phase).toBe('lobby');
    });

    test("leaves the results with their own mode, whatever the next match's is", async () => {
      const { owner, guest, join } = await afterAMatch();
      owner.send('SetRoomMode', { mode: modes[1] });
      const back = await join({ pilot: guest.pilot, stream: 'inputs' });
      expect([back.state.mode, back.details.resultsMode]).toEqual([modes[1], modes[0]]);
      expect(back.details.survived).toBe(false);
    });
  });

  describe('whoever is ready is asked again', () => {
    test.each([
      ['the mode', ({ owner }) => owner.send('SetRoomMode', { mode: modes[1] })],
      ['the speed', ({ owner }) => owner.send('SetRoomConfig', { speedPercent: 200 })],
      ['the wingmen', ({ owner }) => owner.send('SetWingmen', { count: 1 })],
      ['the rank', ({ join, database }) => join({ pilot: database.newPilot({ bot: true }) })],
    ])('after a change of %s, also in a room that has slept', async (_, change) => {
      const rig = createRig();
      const [owner, guest] = [
        await rig.join({ stream: 'inputs' }),
        await rig.join({ stream: 'inputs' }),
      ];
      guest.send('Rematch', { want: true });
      await rig.clock.until(() => !rig.host.awake);
      await change({ ...rig, owner });
      expect(readiness(guest)[1]).toBe(false);
      expect(guest.details.rematch).toEqual([]);
      expect(guest.last('Notice').text).toMatch(/has changed/);
    });

    test('but not when nothing has changed', async () => {
      const { join } = createRig();
      const [owner, guest] = [await join(), await join()];
      ready(guest);
      owner.send('SetRoomConfig', { speedPercent: 100 });
      await join();
      expect(readiness(guest)).toEqual([false, true, false]);
    });
  });

  test('an action that cannot be sent says so', async () => {
    const { person, clock } = createRig();
    const { client, network } = person();
    await clock.until(() => client.view.room);
    network.offline = true;
    network.drop();
    expect(client.send({ type: 'SetRoomAccess', payload: { public: true } })).toBe(false);
    expect(client.view.notice.text).toMatch(/not sent/);
  });

  describe('when a pilot changes', () => {
    test("a new name shows at once, and the room's name follows its host's", async () => {
      const { join, host } = createRig({ options: { name: 'Pilot 1' } });
      const [owner, guest] = [await join(), await join()];
      host.room.updatePilot(owner.pilot.id, { is: 'renamed', name: 'Ada' });
      owner.send('SendChat', { text: 'hello' });
      expect([guest.state.name, guest.state.seats[0].name, guest.last('ChatLine').name]).toEqual([
        'Ada',
        'Ada',
        'Ada',
      ]);
      owner.send('LeaveRoom');
      expect(guest.state.name).toBe('Pilot 2');
    });

    test('a name that was chosen for the room stays', async () => {
      const { join, host } = createRig({ options: { name: 'Friday' } });
      const owner = await join();
      host.room.updatePilot(owner.pilot.id, { is: 'renamed', name: 'Ada' });
      expect(owner.state.name).toBe('Friday');
    });

    test.each([
      [{ is: 'tokenReplaced', tokenHash: 'new' }, 2],
      [{ is: 'deleted' }, 1],
    ])(
      '%o closes their socket, and the old token fails with the database down',
      async (change, seats) => {
        const { join, host, database } = createRig();
        const [owner, guest] = [await join(), await join()];
        host.room.updatePilot(owner.pilot.id, change);
        expect(owner.closed.code).toBe(CloseCode.unknownToken);
        expect(guest.state.seats).toHaveLength(seats);
        database.health = 'down';
        expect((await join({ pilot: owner.pilot })).closed.code).toBe(CloseCode.tryLater);
      },
    );

    test('a join whose lookup was overtaken by the change is refused', async () => {
      const { connect, clock, host, database } = createRig();
      const pilot = database.newPilot();
      const findPilot = database.findPilot.bind(database);
      database.findPilot = async (hash) => {
        const found = await findPilot(hash);
        if (database.pilots.delete(hashOf(pilot.token)))
          host.room.updatePilot(pilot.id, { is: 'deleted' });
        return found;
      };
      const thin = connect();
      thin.join(pilot.token);
      await clock.until(() => thin.state || thin.closed);
      expect(thin.closed.code).toBe(CloseCode.unknownToken);
    });
  });
});

test("an idler's vote for a pause does not carry while a teammate waits for a spare life", async () => {
  const { play, clock, world } = createShooterRig();
  const [idler, other] = await play(2);
  idler.send('PauseRequest', { pause: true });
  shipAt(world(), 2).health = 0;
  await clock.run(500);
  expect(other.state.phase).toBe('playing');
});

test('a bot that keeps coming and going neither delays nor unranks a public match', async () => {
  const { join, clock, database } = createShooterRig({ options: { public: true } });
  const [, guest] = [await join(), await join()];
  const pilot = database.newPilot({ bot: true });
  guest.send('SetReady', { ready: true });
  (await join({ pilot })).send('LeaveRoom');
  await clock.run(15_000);
  (await join({ pilot })).send('SetReady', { ready: true });
  await clock.until(() => guest.ship, 10_000);
  expect(guest.details).toMatchObject({ ranked: true, benched: [{ why: 'idle' }, { why: 'bot' }] });
});
