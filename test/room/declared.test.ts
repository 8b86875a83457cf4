// Options, a minimum of players and lower-is-better scores, in a room on the simulated platform.
import { describe, expect, test } from 'vitest';
import { toHostedGame } from '../../src/kit/define/to-hosted-game.ts';
import { decodeReplay, verifyReplay } from '../../src/kit/match/replay.ts';
import { fromPicks, toPicks } from '../../src/kit/protocol/options.ts';
import dash from '../define/dash.ts';
import laps from '../define/laps.ts';
import { createRig } from '../sim/rig.ts';

const DEFAULTS = { laps: 3, walls: false, track: 'Oval' };

const rigOf = (options = {}, changes = {}) =>
  createRig({ game: { ...toHostedGame(laps), ...changes }, options });
const pick = (thin, options) => thin.send('SetRoomOptions', { picks: toPicks(options) });
const optionsOf = (thin) => fromPicks(thin.last('RoomOptions').picks);
const go = (thin) => thin.send('PlayerInput', { keys: 1, inputSequence: 1 });
const finalReport = async ({ clock, database }) => {
  await clock.until(() => database.reports.some(({ final }) => final));
  return database.reports.find(({ final }) => final);
};

describe('options', () => {
  test("the host's picks reach everyone, and a change asks them to be ready again", async () => {
    const { join, clock } = rigOf();
    const [host, guest] = [await join(), await join()];
    expect(optionsOf(guest)).toEqual(DEFAULTS);
    guest.send('SetReady', { ready: true });
    pick(host, { ' LAPS': '5', track: 'cote  sauvage' });
    await clock.until(() => guest.last('Notice'));
    expect(optionsOf(guest)).toEqual({ laps: 5, walls: false, track: 'Côte Sauvage' });
    expect(guest.last('Notice').text).toContain('Laps: 5, Solid walls: off, Track: Côte Sauvage');
    expect(guest.state.seats.map(({ ready }) => ready)).toEqual([false, false]);
  });

  test('a bad pick changes nothing, and is told what is allowed', async () => {
    const { join, clock, host: platform } = rigOf();
    const [host, guest] = [await join(), await join()];
    pick(guest, { laps: 5 });
    pick(host, { walls: true, laps: 4 });
    pick(host, { tyres: 'soft' });
    await clock.until(() => host.all('Notice').length === 2);
    expect(
      [guest, host].flatMap((thin) => thin.all('Notice').map(({ payload }) => payload.text)),
    ).toEqual([
      'Only the host can change the options',
      'The option laps must be one of: 3, 5, 2.5',
      'Each option must be one of: laps, walls, track',
    ]);
    expect(platform.room.info().options).toEqual(DEFAULTS);
  });

  test('they outlast a restart in mid-match, and are in a replay that verifies', async () => {
    const rig = rigOf({ picks: { track: 'C++', laps: 2.5 } });
    const options = { laps: 2.5, walls: false, track: 'C++' };
    const people = await rig.fly(2);
    await rig.clock.until(() => rig.world().tick > 60);
    rig.host.crash();
    await rig.clock.until(() => rig.world()?.tick > 100, 60_000);
    expect(Object.entries(rig.world().setup.options)).toEqual(Object.entries(options));
    expect(rig.world().world.goal).toBe(10);
    expect(people.map(({ client }) => client.stats.desyncs)).toEqual([0, 0]);
    for (const { client } of people) client.setKeys(1);
    const report = await finalReport(rig);
    expect(report.options).toEqual(options);
    expect(people[0].client.view).toMatchObject({
      options,
      resultDetails: { options, unfinished: [], guests: [], won: false, hasReplay: true },
    });
    const replay = decodeReplay(rig.game, report.replay);
    expect([report.replay[9], replay.setup.options]).toEqual([2, options]);
    expect(verifyReplay(rig.game, replay).matches).toBe(true);
  });

  test('a game with none sends no word of them, and writes version 1', async () => {
    const rig = createRig({ game: toHostedGame(dash) });
    const [thin] = await rig.play(1);
    expect(rig.world().setup).not.toHaveProperty('options');
    expect(thin.all('RoomOptions')).toEqual([]);
    thin.send('LeaveRoom');
    expect((await finalReport(rig)).replay[9]).toBe(1);
  });

  test('they outlast a mode without them, and a choice that a deploy removed becomes the default', async () => {
    const rig = rigOf(
      { picks: { laps: 5, walls: true } },
      { modes: { 'laps_v1.0': laps.id, plain: laps.id } },
    );
    const { client } = rig.person();
    const optionsIn = async (mode) => {
      await rig.clock.until(() => client.view.room);
      client.send({ type: 'SetRoomMode', payload: { mode } });
      await rig.clock.until(() => client.view.room.mode === mode);
      return client.view.options;
    };
    expect(await optionsIn('plain')).toEqual({});
    expect(await optionsIn('laps_v1.0')).toEqual({ ...DEFAULTS, laps: 5, walls: true });

    rig.game.options = { 'laps_v1.0': { ...laps.options, laps: { choices: [7, 9], default: 7 } } };
    rig.host.hibernate();
    expect(optionsOf(await rig.join())).toEqual({ ...DEFAULTS, laps: 7, walls: true });
  });
});

describe('a minimum of players', () => {
  test('refuses a start with too few, and counts wingmen', async () => {
    const { join, clock, start, world, host: platform } = rigOf();
    const host = await join();
    host.send('StartGame');
    await clock.until(() => host.last('Notice'));
    expect(host.last('Notice').text).toBe('A match needs 2 players, and is 1 short');
    expect(platform.room.info()).toMatchObject({ phase: 'lobby', minPlayers: 2, playersNeeded: 1 });
    host.send('SetWingmen', { count: 1 });
    await start([host]);
    expect(world().world.fewest).toBe(2);
  });

  test("a public room's timer waits until enough are ready", async () => {
    const { join, clock, world } = rigOf({ public: true });
    const [first, second] = [await join(), await join(), await join()];
    first.send('SetReady', { ready: true });
    await clock.run(60_000);
    expect([first.state.phase, first.details.startsAt]).toEqual(['lobby', 0]);
    second.send('SetReady', { ready: true });
    await clock.until(() => first.state.phase === 'playing', 30_000);
    expect(world().present).toHaveLength(2);
  });

  test('a rematch waits for a second player', async () => {
    const { play, join, clock } = rigOf();
    const [host, guest] = await play(2);
    guest.send('LeaveRoom');
    go(host);
    await clock.until(() => host.state.phase === 'results');
    host.send('Rematch', { want: true });
    await clock.run(40_000);
    expect(host.state.matchId).toBe('');
    (await join()).send('Rematch', { want: true });
    await clock.until(() => host.state.phase === 'countdown');
  });

  test.each([
    ['leaves', (thin) => thin.send('LeaveRoom')],
    ['drops', (thin) => thin.hangUp()],
  ])('a player who %s in the countdown sends the room back to its lobby', async (_, leave) => {
    const rig = rigOf();
    const [host, guest] = [await rig.join(), await rig.join()];
    guest.send('SetReady', { ready: true });
    host.send('StartGame');
    await rig.clock.until(() => host.state.phase === 'countdown');
    leave(guest);
    await finalReport(rig);
    expect(host.state).toMatchObject({ phase: 'lobby', matchId: '' });
    expect(host.last('Notice').text).toMatch(/^Someone left before the start/);
    expect(rig.database.reports.flatMap(({ runs }) => runs)).toEqual([]);
    await rig.start([host, await rig.join()]);
    expect(rig.world().runs).toHaveLength(2);
  });

  test.each(['inputs', 'relay'])(
    'no tick is played on the %s stream until enough have loaded',
    async (stream) => {
      const rig = rigOf();
      const { client } = rig.person({ delay: 20, jitter: 0, stream });
      await rig.clock.until(() => client.view.room);
      const slow = await rig.join({ query: { loading: 'true' } });
      slow.send('SetReady', { ready: true });
      client.send({ type: 'StartGame', payload: {} });
      await rig.clock.run(8000);
      expect([client.view.room.phase, client.confirmed.tick]).toEqual(['paused', 0]);
      slow.send('SetLoading', { loading: false });
      await rig.clock.until(() => client.confirmed.tick > 60, 15_000);
      expect([client.confirmed.world.fewest, client.stats.desyncs]).toEqual([2, 0]);
    },
  );
});

describe('a game with no minimum', () => {
  /** As most authors write it, so that a tick with nobody would end the match. */
  const game = toHostedGame({
    ...dash,
    step(_, { players, end }) {
      if (players.every(({ input }) => input.boost)) end();
    },
  });

  async function startWhileLoading(stream = 'inputs') {
    const rig = createRig({ game });
    const page = await rig.join({ query: { loading: 'true', stream } });
    page.send('StartGame');
    await rig.clock.run(5000);
    expect([page.state.phase, rig.world().tick]).toEqual(['paused', 0]);
    return { ...rig, page };
  }

  test.each(['inputs', 'relay'])('plays no tick on %s until someone has loaded', async (stream) => {
    const { page, clock, world } = await startWhileLoading(stream);
    page.send('SetLoading', { loading: false });
    await clock.until(() => page.state.phase === 'playing');
    expect(world().runs).toMatchObject([{ ticks: world().tick }]);
  });

  test('records no run if nobody ever loads', async () => {
    const rig = await startWhileLoading();
    rig.page.send('LeaveRoom');
    expect((await finalReport(rig)).runs).toEqual([]);
  });
});

describe('lower is better', () => {
  test('the lowest comes first, and whoever quit comes last and unranked', async () => {
    const rig = rigOf();
    const [slow, quick, quitter] = await rig.play(3);
    quitter.send('LeaveRoom');
    go(quick);
    await rig.clock.run(1000);
    go(slow);
    await finalReport(rig);
    const ids = [quick, slow, quitter].map(({ pilot }) => pilot.id);
    expect(slow.last('MatchResults').runs.map(({ pilotId }) => pilotId)).toEqual(ids);
    expect(slow.last('ResultDetails').unfinished).toEqual([quitter.pilot.id]);
    const runs = rig.database.reports.flatMap((report) => report.runs);
    expect(ids.map((id) => runs.findLast(({ pilotId }) => pilotId === id).ranked)).toEqual([
      true,
      true,
      false,
    ]);
  });

  test.each([
    ['abandoned', (rig) => rig.host.room.shut('')],
    ['faulted', (rig) => Object.assign(rig.world(), { world: {} })],
  ])('nobody is ranked in a match that was %s', async (_, spoil) => {
    const rig = rigOf();
    await rig.play(2);
    spoil(rig);
    expect((await finalReport(rig)).runs.map(({ ranked }) => ranked)).toEqual([false, false]);
  });
});
