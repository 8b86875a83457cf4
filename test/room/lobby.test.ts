import { describe, expect, test } from 'vitest';
import { CloseCode } from '../../src/kit/protocol/index.ts';
import { onEachGame } from '../support/games.ts';

onEachGame(({ createRig }) => {
  describe('joining', () => {
    test('a pilot is told their seat, then the version, then the room', async () => {
      const first = await createRig().join({ query: { details: 'false' } });
      expect(first.messages.map(({ type }) => type)).toEqual([
        'JoinGameAck',
        'RoomVersion',
        'RoomState',
      ]);
      expect(first.state.seats).toMatchObject([{ playerId: 1, host: true, name: 'Pilot 1' }]);
    });

    test('others hear who joins and who leaves', async () => {
      const { join } = createRig();
      const [first, second] = [await join(), await join()];
      second.send('LeaveRoom');
      expect(first.last('PlayerJoin')).toEqual({ playerId: 2 });
      expect(first.last('PlayerLeave')).toEqual({ playerId: 2 });
      expect(second.closed.code).toBe(CloseCode.normal);
    });

    test.each([
      ['an unknown token', { token: 'f'.repeat(64) }, 'Token not recognised'],
      ['another code', { roomCode: 'ZZZZZZ' }, 'That is not the code of this room'],
      ['a skin out of range', { skin: 7 }, 'The skin must be 1 to 6'],
    ])('%s is refused with its reason', async (_, change, reason) => {
      const { connect, clock, database, host } = createRig();
      const thin = connect();
      thin.join(database.newPilot().token, change);
      await clock.until(() => thin.closed);
      expect(thin.last('JoinGameNack')).toEqual({ reason });
      expect(host.room.info().players).toEqual([]);
    });

    test('a code in lower case is the same code', async () => {
      const { connect, clock, database } = createRig();
      const thin = connect();
      thin.join(database.newPilot().token, { roomCode: 'abc234' });
      await clock.run(100);
      expect(thin.seat).toBe(1);
    });

    test('messages sent right behind JoinGame wait for it', async () => {
      const { connect, clock, database } = createRig();
      const thin = connect();
      thin.join(database.newPilot().token);
      thin.send('SetReady', { ready: true });
      await clock.run(100);
      expect(thin.state.seats[0].ready).toBe(true);
    });
  });

  describe('starting', () => {
    test('only the host starts, and only once the others are ready', async () => {
      const { join, clock } = createRig();
      const [host, guest] = [await join(), await join()];
      host.send('StartGame');
      expect(host.last('Notice').text).toBe('Not everyone is ready: waiting for seat 2');
      guest.send('SetReady', { ready: true });
      guest.send('StartGame');
      expect(guest.last('Notice').text).toBe('Only the host can start a match');
      expect(host.state.phase).toBe('lobby');
      host.send('StartGame');
      await clock.run(100);
      expect(guest.state.phase).toBe('countdown');
    });

    test('the countdown goes from 3 to 0, a second apart', async () => {
      const [pilot] = await createRig().play(1);
      const count = pilot.all('GameStarting');
      expect(count.map(({ payload }) => payload.seconds)).toEqual([3, 2, 1, 0]);
      const after = count.map(({ timestamp }) =>
        Math.round((timestamp - count[0].timestamp) / 100),
      );
      expect(after).toEqual([0, 10, 20, 30]);
    });

    test('the host sets the speed in the lobby, from 50% to 200%', async () => {
      const { join, start, world } = createRig();
      const [host, guest] = [await join(), await join()];
      for (const speedPercent of [50, 200]) {
        host.send('SetRoomConfig', { speedPercent });
        expect(guest.state.speedPercent).toBe(speedPercent);
      }
      for (const speedPercent of [49, 201]) host.send('SetRoomConfig', { speedPercent });
      guest.send('SetRoomConfig', { speedPercent: 100 });
      await start([host, guest]);
      host.send('SetRoomConfig', { speedPercent: 100 });
      expect(host.all('Notice').map(({ payload }) => payload.text)).toEqual([
        'The speed must be 50% to 200%',
        'The speed must be 50% to 200%',
        'You cannot change the speed during a match',
      ]);
      expect(world().setup.speedPercent).toBe(200);
    });
  });
});
