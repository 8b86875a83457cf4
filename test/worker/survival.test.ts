import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { CloseCode } from '../../src/kit/protocol/index.ts';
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

/** A ping goes every second, and the runtime evicts an object after ten quiet ones. */
const PINGS_TO_SLEEP = 13;

let server;
beforeAll(async () => {
  server = await startServer({ wrapper: OBSERVED_ROOMS });
});
afterAll(async () => {
  await server?.stop();
  expect(server.logs.filter(({ error }) => error && !/D1_ERROR: (down|lossy)/.test(error))).toEqual(
    [],
  );
});

const stateOf = (client) => client.latest('RoomState');

/**
 * Lets the client ping until the room has been left alone for long enough to hibernate, and then
 * shows that it had: `wake` must construct it again, which no ping did.
 */
async function sleepThen(code, client, wake) {
  const room = await observe(server, code);
  let alarms = -1;
  let since = 0;
  await eventually(() => {
    if (room.count('alarm') !== alarms) [alarms, since] = [room.count('alarm'), client.pongs];
    expect(client.pongs - since).toBeGreaterThanOrEqual(PINGS_TO_SLEEP);
  });
  const before = room.count('woke');
  await wake();
  await eventually(() => expect(room.count('woke')).toBe(before + 1));
}

function answerTo(client) {
  client.send('HeartBeat');
  return client.next('HeartBeatAck');
}

// The longest come first, so that the rest run beside them.
describe.concurrent('a room survives', () => {
  test('a ranked match played to GameOver carries the ranks of the leaderboard', async ({
    onTestFinished,
  }) => {
    // A board of its own, on which no other test's runs can move the ranks.
    const own = await startServer();
    onTestFinished(own.stop);
    const { crew } = await openLobby(own, ['Ada', 'Bo', 'Cy', 'Di']);
    await launch(crew);
    await shootUntilScored(crew[2]);
    crew[2].hold(0);
    await Promise.all(crew.map(ramUntilLost));

    const { entries } = (await own.api('/api/leaderboard')).body;
    expect(entries.map(({ rank }) => rank)).toEqual([1, 2, 3, 4]);
    for (const each of crew) {
      const { rank, score } = entries.find(({ pilotId }) => pilotId === each.pilot.id);
      expect(each.latest('GameOver')).toMatchObject({
        score,
        allTimeRank: rank,
        weekRank: rank,
        monthRank: rank,
        newBestScore: score > 0,
      });
    }
    await leave(...crew);
  });

  test('results hibernate, and are still there for a pilot who comes back', async () => {
    const { code, crew } = await openLobby(server, ['Eve', 'Flo', 'Gus', 'Hal'], {
      speedPercent: 200,
    });
    const [host, guest, ...others] = crew;
    await launch(crew);
    await Promise.all(crew.map(ramUntilLost));
    await sleepThen(code, host, () => answerTo(host));

    const back = await ThinClient.join(server.url, { code, token: guest.pilot.token });
    expect(back.playerId).toBe(2);
    expect(back.latest('MatchResults')).toEqual(guest.latest('MatchResults'));
    expect(back.latest('GameOver')).toEqual(guest.latest('GameOver'));
    expect(host.all('GameOver')).toHaveLength(1);
    await leave(host, back, ...others);
  });

  test('a pause hibernates with its votes, and the match resumes at the next tick', async () => {
    const { code, crew } = await openLobby(server, ['Ivy', 'Jo']);
    const [host, guest] = crew;
    await launch(crew);
    await shootUntilScored(host);
    for (const each of crew) each.send('PauseRequest', { pause: true });
    await host.until(() => stateOf(host).phase === 'paused');
    const { score } = host.ship;
    await sleepThen(code, host, () => answerTo(host));
    expect((await server.api(`/api/rooms/${code}`)).body.phase).toBe('paused');

    guest.send('PauseRequest', { pause: false });
    await host.next('Snapshot');
    expect(host.latest('PauseStateSync')).toEqual({ paused: false, votes: 1, voters: 2 });
    expect(
      host
        .all('GameStarting')
        .map(({ payload }) => payload.seconds)
        .slice(4),
    ).toEqual([3, 2, 1, 0]);
    expect(ticksOf(host)).toEqual(countingFrom(2, ticksOf(host)));
    expect(host.ship.score).toBeGreaterThanOrEqual(score);
    await leave(...crew);
  });

  test('a lobby hibernates through pings, and keeps its seats, host and readiness', async () => {
    const { code, crew } = await openLobby(server, ['Kit', 'Lu', 'Max']);
    const [founder, host, guest] = crew;
    await leave(founder);
    const late = await joinAs(server, code, 'Ned');
    guest.send('SetReady', { ready: true });
    await host.until(() => stateOf(host).seats.some(({ ready }) => ready));
    await sleepThen(code, host, () => {
      late.send('SetReady', { ready: true });
      return host.next('RoomState');
    });

    expect(stateOf(host).seats).toMatchObject([
      { name: 'Ned', host: false, ready: true, away: false },
      { name: 'Lu', host: true, ready: false, away: false },
      { name: 'Max', host: false, ready: true, away: false },
    ]);
    host.send('StartGame');
    expect((await guest.next('Snapshot')).players.map(({ id }) => id)).toEqual([1, 2, 3]);
    await leave(host, guest, late);
  });

  test('a close that wakes a hibernating room is answered, and the others are told', async () => {
    const { code, crew } = await openLobby(server, ['Oz', 'Pia']);
    const [host, guest] = crew;
    await sleepThen(code, host, () => guest.close());
    expect((await guest.until(() => guest.closed)).code).toBe(CloseCode.normal);
    await host.until(() => stateOf(host).seats[1].away);
    await leave(host);
  });

  test('SIGKILL costs a match at most 40 ticks', async ({ onTestFinished, annotate }) => {
    const persist = await mkdtemp(join(tmpdir(), 'edgewing-restart-'));
    let running = await startServer({ persist });
    onTestFinished(async () => {
      await running.stop();
      await rm(persist, { recursive: true });
    });
    const { code, crew } = await openLobby(running, ['Quin']);
    const [before] = crew;
    await launch(crew);
    await shootUntilScored(before);
    const scoredAt = ticksOf(before).at(-1);
    // The worst moment is just before a save.
    await before.until(() =>
      ticksOf(before).some((tick) => tick > scoredAt + 40 && tick % 40 === 39),
    );
    await running.kill();
    await before.until(() => before.closed);
    await running.stop();

    running = await startServer({ persist });
    const after = await ThinClient.join(running.url, { code, token: before.pilot.token });
    await after.next('Snapshot');
    const lost = ticksOf(before).at(-1) - (ticksOf(after)[0] - 1);
    await annotate(`${lost} ticks lost`);
    expect(lost).toBeGreaterThanOrEqual(0);
    expect(lost).toBeLessThanOrEqual(40);
    expect(stateOf(after).matchId).toBe(stateOf(before).matchId);
    expect(after.ship.score).toBeGreaterThan(0);
    await leave(after);
  });

  test('while D1 fails a match goes on and a pilot reconnects, and each run is recorded once', async () => {
    const { code, crew } = await openLobby(server, ['Rae', 'Sam']);
    const [host, guest] = crew;
    const room = await observe(server, code);
    await launch(crew);
    const { matchId } = stateOf(host);
    await room.stub().setDatabase('down');
    await Promise.all(crew.map(shootUntilScored));

    guest.close();
    await host.until(() => stateOf(host).seats[1].away);
    const back = await ThinClient.join(server.url, { code, token: guest.pilot.token });
    await back.until(() => back.ship?.score > 0);
    await expect(joinAs(server, code, 'Tia')).rejects.toThrow(/1013 Pilots cannot be looked up/);
    await leave(host, back);
    expect(ticksOf(host)).toEqual(countingFrom(2, ticksOf(host)));

    const failures = (state) =>
      server.logs.filter(({ report, error }) => report?.includes(matchId) && error.endsWith(state));
    await eventually(() => expect(failures('down').length).toBeGreaterThan(1));
    expect(await storedRuns(server, matchId)).toEqual([]);
    await room.stub().setDatabase('lossy');
    await eventually(() => expect(failures('lossy').length).toBeGreaterThan(1));
    await room.stub().setDatabase('up');
    await eventually(async () => expect((await room.stored()).keys).toEqual(['region', 'room']));

    for (const [{ id }, { score }] of [
      [host.pilot, host.ship],
      [guest.pilot, back.ship],
    ]) {
      const { stats, history } = (await server.api(`/api/pilots/${id}`)).body;
      expect(stats).toMatchObject({ matches: 1, totalScore: score });
      expect(history).toMatchObject([{ matchId, score }]);
    }
  });
});
