import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { nodePorts } from '../../src/kit/cli/bots/node-ports.ts';
import { toCommand } from '../../src/kit/match/commands.ts';
import { CloseCode } from '../../src/kit/protocol/index.ts';
import { RoomClient } from '../../src/shooter/client/room-client.ts';
import { shooter } from '../../src/shooter/game.ts';
import { Key, shipAt, step } from '../../src/shooter/sim/index.ts';
import { decodeWorld, hashWorld } from '../../src/shooter/wire/keyframe.ts';
import { encode } from '../../src/shooter/wire/protocol.ts';
import { startServer } from '../support/server.ts';
import { ThinClient } from '../support/thin-client.ts';
import {
  countingFrom,
  eventually,
  joinAs,
  launch,
  leave,
  OBSERVED_ROOMS,
  observe,
  openLobby,
  ramUntilLost,
  shootUntilScored,
  storedRuns,
  ticksOf,
} from './room-support.ts';

/** The bundle exactly as deployed, and an observed one with a tick an alarm and short patience. */
let server;
let observed;

beforeAll(async () => {
  server = await startServer();
  observed = await startServer({
    wrapper: OBSERVED_ROOMS,
    vars: {
      TICKS_PER_ALARM: 1,
      SEAT_HOLD_SECONDS: 2,
      KEEP_MATCH_SECONDS: 2,
      EMPTY_ROOM_SECONDS: 5,
    },
  });
});

afterAll(async () => {
  await Promise.all([server?.stop(), observed?.stop()]);
  expect([...server.logs, ...observed.logs].filter((log) => 'error' in log)).toEqual([]);
});

const seatsOnField = (client) => client.latest('Snapshot')?.players.map(({ id }) => id) ?? [];

// The longest come first, so that the rest run beside them.
describe.concurrent('a room on workerd', () => {
  test('a lost match ends in GameOver, and the same lobby starts another', async () => {
    const { code, crew } = await openLobby(server, ['Ada', 'Bo'], { speedPercent: 200 });
    const [host, guest] = crew;
    await launch(crew);
    const { matchId } = host.latest('RoomState');
    await Promise.all(crew.map(ramUntilLost));

    expect(host.latest('MatchResults')).toMatchObject({ matchId, ending: 'defeat', ranked: false });
    expect(host.latest('RoomState').phase).toBe('results');
    expect(ticksOf(host)).toEqual(countingFrom(2, ticksOf(host)));
    const runs = await eventually(async () => {
      const stored = await storedRuns(server, matchId);
      expect(stored).toHaveLength(2);
      return stored;
    });
    for (const each of crew) {
      const { score } = each.ship;
      const deaths = each.all('PlayerDied').filter((m) => m.payload.playerId === each.playerId);
      expect(each.latest('GameOver')).toMatchObject({
        score,
        deaths: deaths.length,
        allTimeRank: 0,
      });
      expect(runs).toContainEqual({ pilotId: each.pilot.id, score, ranked: 0 });
    }

    guest.send('SetReady', { ready: true });
    await host.until(() => host.latest('RoomState').phase === 'lobby');
    const { body } = await server.api(`/api/rooms/${code}`);
    expect(body.players.map(({ name }) => name)).toEqual(['Ada', 'Bo']);
    await launch(crew);
    expect(host.latest('RoomState').matchId).not.toBe(matchId);
    expect(host.ship).toMatchObject({ alive: true, health: 100, score: 0 });
    await leave(...crew);
  });

  test('two thin clients play, score, and appear in D1 and on both leaderboards', async () => {
    const { code, crew } = await openLobby(server, ['Eve', 'Flo']);
    await launch(crew);
    const { matchId } = crew[0].latest('RoomState');
    expect(crew[0].all('GameStarting').map(({ payload }) => payload.seconds)).toEqual([3, 2, 1, 0]);
    await Promise.all(crew.map(shootUntilScored));
    await leave(...crew);

    const scores = crew.map(({ pilot, ship }) => ({ pilotId: pilot.id, score: ship.score }));
    await eventually(async () => expect(await storedRuns(server, matchId)).toHaveLength(2));
    expect(await storedRuns(server, matchId)).toEqual(
      expect.arrayContaining(scores.map((run) => ({ ...run, ranked: 1 }))),
    );
    const { entries } = (await server.api('/api/leaderboard?players=2')).body;
    for (const { pilot, ship } of crew) {
      const { score, kills } = ship;
      const entry = entries.find(({ pilotId }) => pilotId === pilot.id);
      expect(entry).toMatchObject({ name: pilot.name, score, kills, players: 2, matchId });

      const back = await ThinClient.join(server.url, { code, token: pilot.token });
      back.send('GetLeaderboard', { period: 0, limit: 50, players: 2 });
      const board = await back.next('LeaderboardData');
      expect(board.entries[board.yourRank - 1]).toMatchObject({ name: pilot.name, score, kills });
      await leave(back);
    }
  });

  test('at one tick an alarm, a recording reruns to the hashes of the room', async () => {
    const { code, crew } = await openLobby(observed, ['Hal', 'Ivy']);
    const recorder = await joinAs(observed, code, 'Jo', { stream: 'inputs' });
    const room = await observe(observed, code);
    recorder.send('SetReady', { ready: true });
    await crew[0].until(() => crew[0].latest('RoomState').seats.length === 3);
    await launch(crew);
    await Promise.all(crew.map(shootUntilScored));
    const { hash } = await recorder.next('CheckedTick');
    await leave(recorder, ...crew);

    const world = decodeWorld(recorder.all('Keyframe')[0].payload.bytes);
    const ticks = recorder.messages.filter(({ type }) => type === 'Tick' || type === 'CheckedTick');
    expect(ticks.map(({ sequence }) => sequence)).toEqual(countingFrom(world.tick + 1, ticks));
    const hashes = [];
    for (const { type, payload } of ticks) {
      step(
        world,
        payload.commands.map((word) => toCommand(shooter, word)),
      );
      if (type === 'CheckedTick') hashes.push(hashWorld(world));
    }
    expect(hashes).toEqual(recorder.all('CheckedTick').map(({ payload }) => payload.hash));
    expect(hashes).toContain(hash);
    expect([...world.ships, ...world.docked].filter(({ tally }) => tally.score > 0)).toHaveLength(
      2,
    );
    // A busy machine catches up several ticks in one alarm. The default window would need only one.
    expect(room.count('alarm')).toBeGreaterThan(ticks.length / 10);
  });

  test('a RoomClient flies a match without a desync', async () => {
    const { code, crew } = await openLobby(server, ['Kit']);
    const [host] = crew;
    const { token } = await server.newPilot('Lu');
    const client = new RoomClient(nodePorts(server.url), { code, token, skin: 2 });
    const drawing = setInterval(() => client.frame(), 16);
    try {
      await eventually(() => expect(client.view.seat).toBe(2));
      client.send({ type: 'SetReady', payload: { ready: true } });
      await host.until(() => host.latest('RoomState').seats.length === 2);
      await launch(crew);
      client.setKeys(Key.fire);
      await shootUntilScored(host);
      await eventually(() => expect(shipAt(client.confirmed, 2).tally.score).toBeGreaterThan(0));
      const { x } = shipAt(client.confirmed, 2);
      client.setKeys(Key.right);
      await eventually(() => expect(shipAt(client.confirmed, 2).x).toBeGreaterThan(x));
      const { tick } = client.confirmed;
      await eventually(() => expect(client.confirmed.tick).toBeGreaterThan(tick + 20));
      expect(client.view.status).toEqual({ state: 'joined' });
      expect(client.stats.desyncs).toBe(0);
      expect(client.ping).not.toBeNull();
    } finally {
      clearInterval(drawing);
      client.leave();
    }
    await leave(host);
  });

  test('an abandoned room records its run, deletes itself and leaves no alarm', async () => {
    const { code, crew } = await openLobby(observed, ['Max']);
    const [pilot] = crew;
    const room = await observe(observed, code);
    await launch(crew);
    const { matchId } = pilot.latest('RoomState');
    expect((await room.stored()).keys).toContain('room');
    pilot.close();

    await eventually(() =>
      expect(observed.logs).toContainEqual({ event: 'room_deleted', room: code }),
    );
    await eventually(async () => expect(await room.stored()).toEqual({ alarm: null, keys: [] }));
    expect(await storedRuns(observed, matchId)).toMatchObject([{ pilotId: pilot.pilot.id }]);
    expect((await observed.api(`/api/rooms/${code}`)).status).toBe(404);
    expect(await room.stored()).toEqual({ alarm: null, keys: [] });
    expect(pilot.closed?.code).toBe(CloseCode.normal);
  });

  test('a room that nobody joins deletes itself with one alarm', async () => {
    const { code } = await openLobby(observed, []);
    const room = await observe(observed, code);
    expect(await room.stored()).toEqual({ alarm: expect.any(Number), keys: ['region', 'room'] });
    await eventually(() =>
      expect(observed.logs).toContainEqual({ event: 'room_deleted', room: code }),
    );
    await eventually(async () => expect(await room.stored()).toEqual({ alarm: null, keys: [] }));
    expect(room.count('alarm')).toBe(1);
  });

  test('a late friend drops into the free seat, and a fifth watches', async () => {
    const { code, crew } = await openLobby(server, ['Ned', 'Oz', 'Pia']);
    await launch(crew);
    const late = await joinAs(server, code, 'Quin', { skin: 5 });
    const fifth = await joinAs(server, code, 'Rae');
    expect([late.playerId, fifth.playerId]).toEqual([4, 0]);

    fifth.hold(Key.fire);
    late.hold(Key.fire);
    await fifth.until(() => fifth.all('MissileSpawned').length >= 2);
    expect(new Set(fifth.all('MissileSpawned').map((m) => m.payload.ownerId))).toEqual(
      new Set([4]),
    );
    expect(seatsOnField(fifth)).toEqual([1, 2, 3, 4]);
    expect(fifth.latest('Snapshot').players[3]).toMatchObject({ skin: 5, alive: true });
    await crew[0].until(() => crew[0].latest('RoomState').spectators === 1);
    expect(crew[0].latest('PlayerJoin')).toEqual({ playerId: 4 });
    await leave(fifth, late, ...crew);
  });

  test('two rooms do not mix', async () => {
    const loud = await openLobby(server, ['Sam', 'Tia']);
    const quiet = await openLobby(server, ['Uma']);
    await Promise.all([launch(loud.crew), launch(quiet.crew)]);
    const [shooter] = loud.crew;
    const [bystander] = quiet.crew;
    shooter.hold(Key.fire);
    await shooter.until(() => shooter.all('MissileSpawned').length >= 3);
    await leave(...loud.crew);
    await bystander.next('Snapshot');

    expect(bystander.all('MissileSpawned')).toEqual([]);
    expect(bystander.all('PlayerLeave')).toEqual([]);
    expect(seatsOnField(bystander)).toEqual([1]);
    expect(bystander.latest('RoomState')).toMatchObject({
      phase: 'playing',
      seats: [{ name: 'Uma' }],
    });
    expect(bystander.latest('RoomState').matchId).not.toBe(shooter.latest('RoomState').matchId);
    await leave(bystander);
  });

  test('bad frames close their own socket with a reason, and the match goes on', async () => {
    const { code, crew } = await openLobby(server, ['Val']);
    const [host] = crew;
    await launch(crew);
    const header = { sequence: 0, timestamp: 0 };
    const input = encode({
      ...header,
      type: 'PlayerInput',
      payload: { keys: 0, inputSequence: 1 },
    });
    const { protocolError, tooLarge } = CloseCode;
    for (const [frame, closeCode, reason] of [
      [input.slice(0, -1), protocolError, /^Bad message: \S/],
      [new Uint8Array(12).fill(0x7f), protocolError, /^Bad message: .*type/],
      [encode({ ...header, type: 'HeartBeatAck', payload: {} }), protocolError, /only the room/],
      ['hello', protocolError, /text frame/],
      [new Uint8Array(1025), tooLarge, /at most 1024 bytes/],
    ]) {
      const guest = await joinAs(server, code, 'Wes');
      guest.sendRaw(frame);
      expect(await guest.until(() => guest.closed)).toEqual({
        code: closeCode,
        reason: expect.stringMatching(reason),
      });
    }
    const sequence = host.hold(Key.up);
    await host.until(() => host.ship.lastInputSequence === sequence);
    expect(ticksOf(host)).toEqual(countingFrom(2, ticksOf(host)));
    await leave(host);
  });
});
