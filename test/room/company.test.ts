import { describe, expect, test } from 'vitest';
import { decodeReplay, verifyReplay } from '../../src/kit/match/replay.ts';
import { CloseCode } from '../../src/kit/protocol/index.ts';
import { joinAll, onEachGame } from '../support/games.ts';

const lines = (thin) => thin.all('ChatLine').map(({ payload }) => payload.text);
const wingmen = (thin) => thin.state.seats.filter((s) => s.wingman).map((s) => s.playerId);

onEachGame(({ game, isShooter, modes, createRig, playerOf }) => {
  describe('the host', () => {
    test.each([
      ['KickPilot', { pilotId: 'PPPPPPP1' }],
      ['PassHost', { pilotId: 'PPPPPPP2' }],
      ['SetWingmen', { count: 1 }],
      ['SetRoomMode', { mode: modes[0] }],
      ['SetRoomAccess', { public: true }],
    ])('alone may send %s', async (type, payload) => {
      const { join } = createRig();
      const [host, guest] = [await join(), await join()];
      const before = host.state;
      guest.send(type, payload);
      expect(guest.last('Notice').text).toMatch(/^Only the host/);
      expect(host.state).toBe(before);
    });

    test('kicks a pilot, who keeps their run and stays out, also after hibernation', async () => {
      const {
        play,
        join,
        clock,
        host: platform,
        database,
      } = createRig({ options: { public: true } });
      const [host, guest] = await play(2);
      host.send('KickPilot', { pilotId: guest.pilot.id });
      host.send('PauseRequest', { pause: true });
      expect(guest.closed.code).toBe(CloseCode.kicked);
      await clock.until(() => !platform.awake);
      expect([...database.runs.values()]).toMatchObject([{ pilotId: guest.pilot.id }]);
      const again = await join({ pilot: guest.pilot });
      expect(again.last('JoinGameNack').reason).toBe('The host removed you from this room');
      expect(platform.room.hold(guest.pilot.id)).toBe(false);
    });

    test('hands the room over', async () => {
      const { join } = createRig();
      const [first, , third] = [await join(), await join(), await join()];
      first.send('PassHost', { pilotId: third.pilot.id });
      expect(first.state.seats.map(({ host }) => host)).toEqual([false, false, true]);
      third.send('PassHost', { pilotId: 'NOBODY22' });
      expect(third.last('Notice').text).toMatch(/seated and present/);
    });
  });

  describe('the gallery', () => {
    const named = (thins) => thins.map(({ pilot }) => ({ pilotId: pilot.id, name: pilot.name }));
    async function fill(rig, count) {
      const everyone = [];
      while (everyone.length < count) {
        everyone.push(await rig.join());
        await rig.clock.run(1);
      }
      return everyone;
    }

    test('names who watches, until they leave or take a seat, also after hibernation', async () => {
      const rig = createRig();
      const everyone = await fill(rig, game.seats + 3);
      const [host, guest] = everyone;
      const watchers = everyone.slice(game.seats);
      expect(host.state.gallery).toEqual(named(watchers));
      await rig.clock.until(() => !rig.host.awake);
      watchers[0].hangUp();
      await rig.clock.until(() => host.state.spectators === 2);
      expect(host.state.gallery).toEqual(named(watchers.slice(1)));
      guest.send('LeaveRoom');
      watchers[2].send('TakeSeat');
      expect(host.state.gallery).toEqual(named([watchers[1]]));
    });

    test('counts them all, and names the latest fifty', async () => {
      const everyone = await fill(createRig({ vars: { MAX_SPECTATORS: 60 } }), game.seats + 52);
      expect(everyone[0].state.spectators).toBe(52);
      expect(everyone[0].state.gallery).toEqual(named(everyone.slice(game.seats + 2)));
    });
  });

  if (isShooter) {
    test('a pilot changes ship in the lobby, and flies it', async () => {
      const { join, start } = createRig();
      const pilot = await join();
      pilot.send('SetSkin', { skin: 7 });
      expect(pilot.last('Notice').text).toBe('The skin must be 1 to 6');
      pilot.send('SetSkin', { skin: 6 });
      await start([pilot]);
      expect(pilot.ship.skin).toBe(6);
    });
  }

  test('lobby changes past their burst are declined, and store nothing', async () => {
    const { join, host } = createRig();
    const pilot = await join();
    const before = host.storage.rowsWritten;
    for (let count = 0; count < 100; count++) pilot.send('SetReady', { ready: count % 2 === 0 });
    expect(host.storage.rowsWritten - before).toBe(30);
    expect(pilot.last('Notice').text).toBe('Too many changes: the limit is 2 a second');
  });

  describe('wingmen', () => {
    test('fill empty seats, and give way to arriving pilots', async () => {
      const { join, start, clock, world } = createRig();
      const host = await join();
      host.send('SetWingmen', { count: 3 });
      expect(wingmen(host)).toEqual(isShooter ? [2, 3, 4] : [4, 5, 6]);
      const early = await join();
      expect([early.seat, wingmen(host)]).toEqual([2, isShooter ? [3, 4] : [4, 5, 6]]);
      await start([host, early]);
      await clock.until(
        () => game.result(world(), game.playerAt(world(), 4).run).score > 0,
        30_000,
      );
      const late = await join();
      await clock.run(200);
      expect([late.seat, wingmen(host)]).toEqual([3, isShooter ? [4] : [4, 5, 6]]);
      expect(playerOf(late)).toMatchObject(isShooter ? { score: 0, alive: true } : { duration: 0 });
    });

    test('make the match unranked, get no row, and replay like anyone', async () => {
      const { join, start, clock, database } = createRig();
      const host = await join();
      host.send('SetWingmen', { count: 2 });
      await start([host]);
      await clock.run(15_000);
      host.send('PauseRequest', { pause: true });
      expect(host.last('PauseStateSync')).toEqual({ paused: true, votes: 1, voters: 1 });
      host.send('LeaveRoom');
      await clock.run(500);
      expect([...database.runs.values()]).toMatchObject([{ ranked: false, players: 3 }]);
      const verdict = verifyReplay(game, decodeReplay(game, database.reports.at(-1).replay));
      expect(verdict).toMatchObject({ matches: true, runs: { length: 3 } });
    });

    test('do not join a match that began without them', async () => {
      const { join, start, clock, database } = createRig();
      const crew = await joinAll(join, game.seats);
      crew[0].send('SetWingmen', { count: 3 });
      await start(crew);
      crew[3].send('LeaveRoom');
      await clock.run(500);
      crew[2].send('LeaveRoom');
      await clock.run(500);
      expect(wingmen(crew[0])).toEqual([]);
      expect([...database.runs.values()]).toMatchObject([{ ranked: true }, { ranked: true }]);
    });
  });

  test('a spectator watches live, and takes a seat when one frees', async () => {
    const { play, person, clock, world } = createRig();
    const crew = await play(game.seats);
    const { client } = person();
    await clock.run(2500);
    expect(client.frame()).toMatchObject({ seat: 0, stalled: false });
    if (isShooter) expect(client.frame().poses).toHaveLength(4);
    client.send({ type: 'TakeSeat', payload: {} });
    await clock.until(() => client.view.notice?.text === 'No seat is free', 500);
    crew[1].send('LeaveRoom');
    client.send({ type: 'TakeSeat', payload: {} });
    client.setKeys(1);
    await clock.until(
      () => game.playerAt(world(), 2)?.run === game.seats && game.playerAt(world(), 2).keys === 1,
      1000,
    );
    expect([client.view.seat, client.stats.desyncs]).toEqual([2, 0]);
  });

  describe('a seat held for quick join', () => {
    test('is kept from others until its pilot comes', async () => {
      const { join, database, host } = createRig({ options: { public: true } });
      const [expected, other] = [database.newPilot(), database.newPilot()];
      await joinAll(join, game.seats - 1);
      expect([expected, expected, other].map(({ id }) => host.room.hold(id))).toEqual([
        true,
        true,
        false,
      ]);
      expect((await join()).seat).toBe(0);
      expect((await join({ pilot: expected })).seat).toBe(game.seats);
    });

    test('lapses after 20 s, and the empty room leaves the list', async () => {
      const { clock, host } = createRig({ options: { public: true } });
      host.room.hold('SOMEBODY');
      await clock.run(20_100);
      expect(host.listings).toMatchObject([{ players: 0, freeSeats: game.seats - 1 }, null]);
    });

    test('is not to be had in a private room, which is never listed', async () => {
      const { join, host } = createRig();
      await join();
      expect([host.room.hold('SOMEBODY'), host.listings]).toEqual([false, []]);
    });
  });

  describe('chat', () => {
    test('keeps its last 50 lines for newcomers, through hibernation', async () => {
      const { join, clock, host } = createRig();
      const talker = await join();
      for (let line = 1; line <= 53; line++) {
        talker.send('SendChat', { text: `line ${line}` });
        await clock.run(1000);
      }
      await clock.until(() => !host.awake);
      expect(lines(await join())).toEqual(lines(talker).slice(3));
      expect(lines(talker)).toHaveLength(53);
    });

    test('takes 256 bytes a line, and says why it declines more, or nothing', async () => {
      const talker = await createRig().join();
      for (const text of ['é'.repeat(128), 'é'.repeat(129), ' \u200B\n'])
        talker.send('SendChat', { text });
      expect(lines(talker)).toEqual(['é'.repeat(128)]);
      expect(talker.all('Notice').map(({ payload }) => payload.text)).toEqual([
        'The message is 258 bytes long, and the limit is 256',
        'The message is empty',
      ]);
    });

    test('passes markup as it is, strips what deceives, and is never logged', async () => {
      const { join, host } = createRig();
      const talker = await join();
      talker.send('SendChat', { text: '<b>secret</b>\n\u202Egnp.exe' });
      expect(talker.last('ChatLine')).toMatchObject({
        name: 'Pilot 1',
        text: '<b>secret</b> gnp.exe',
      });
      expect(JSON.stringify(host.logs)).not.toContain('secret');
    });

    test('and pings share one rate, past which they are declined', async () => {
      const [talker, other] = await createRig().play(2);
      for (let count = 0; count < 5; count++) {
        talker.send('SendChat', { text: 'go' });
        talker.send('SendPing', { kind: 1 });
      }
      expect([lines(other).length, other.all('Ping').length]).toEqual([4, 4]);
      expect(other.last('Ping')).toEqual({ playerId: 1, kind: 1 });
      expect(talker.last('Notice').text).toMatch(/too fast/);
    });

    test('is not doubled in the client by a reconnect', async () => {
      const { person, clock } = createRig();
      const { client, network } = person();
      await clock.run(500);
      client.send({ type: 'SendChat', payload: { text: 'once' } });
      await clock.run(500);
      network.drop();
      await clock.run(2000);
      expect(client.view).toMatchObject({ status: { state: 'joined' }, chat: [{ text: 'once' }] });
    });
  });
});
