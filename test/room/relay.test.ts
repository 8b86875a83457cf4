// A room whose listeners are all on the relay stream holds no timer, and plays the same match.
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { allKeys, tickMs } from '../../src/kit/game/game.ts';
import { hashOf } from '../../src/kit/match/checksum.ts';
import { readJournal } from '../../src/kit/match/journal.ts';
import { wrapTick } from '../../src/kit/match/ticks.ts';
import { JournalStore } from '../../src/kit/room/match/journal-store.ts';
import { Key, shipAt } from '../../src/shooter/sim/index.ts';
import { createRig, GAMES } from '../sim/rig.ts';

const relayRig = (options = {}) => createRig({ stream: 'relay', ...options });
const matchOf = ({ host }) => host.room.room.match;

/** Draws each client at 60 frames a second, and keeps the frames' events and whether any was held. */
function watch({ clock }, client) {
  const seen = { events: [], held: 0, frame: null };
  (function draw() {
    seen.frame = client.frame();
    if (!seen.frame) return;
    clock.later(1000 / 60, draw);
    seen.events.push(...seen.frame.events.map((event) => ({ ...event, at: clock.now })));
    seen.held += Number(seen.frame.stalled);
  })();
  return seen;
}

describe.each(Object.entries(GAMES))('the %s', (_, game) => {
  const step = fc.record({
    pilot: fc.nat(2),
    // Long waits make pilots fall silent, and the match pause.
    wait: fc.oneof({ arbitrary: fc.nat(300), weight: 12 }, fc.nat(5000)),
    keys: fc.nat(allKeys(game)),
    ticksAhead: fc.integer({ min: -3, max: 8 }),
    hangsUp: fc.nat(60).map((roll) => roll === 0),
  });

  async function journalOf(stream, pilots, steps) {
    const rig = createRig({ game });
    const { clock, host } = rig;
    host.alarmDelay = () => 0;
    const crew = [];
    while (crew.length < pilots) crew.push(await rig.join({ stream }));
    for (const thin of crew)
      Object.assign(thin, { silent: true }).send('SetReady', { ready: true });
    crew[0].send('StartGame');
    await clock.until(() => crew[0].state.phase === 'playing');
    const start = clock.now;
    const appended = vi.spyOn(JournalStore.prototype, 'append');
    let busy = 0;
    for (const { pilot, wait, keys, ticksAhead, hangsUp } of steps) {
      await clock.run(wait);
      const thin = crew[pilot % pilots];
      const tick = wrapTick(Math.floor((clock.now - start) / tickMs(game)) + ticksAhead);
      busy += host.busy;
      thin.send('TimedInput', { keys, tick }, clock.now);
      if (hangsUp) thin.hangUp();
    }
    await clock.run(20_000);
    const entries = appended.mock.calls.map(([entry]) => entry);
    appended.mockRestore();
    return { entries, busy };
  }

  test('has the same journal from the same timed inputs, awake or asleep', async () => {
    let commands = 0;
    const property = fc.asyncProperty(
      fc.integer({ min: 1, max: 3 }),
      fc.array(step, { minLength: 20, maxLength: 60 }),
      async (pilots, steps) => {
        const awake = await journalOf('inputs', pilots, steps);
        const asleep = await journalOf('relay', pilots, steps);
        expect(asleep.entries).toEqual(awake.entries);
        expect([asleep.busy, awake.busy > 0]).toEqual([0, true]);
        commands += awake.entries.flat().length;
      },
    );
    await fc.assert(property, { seed: 13, numRuns: 40, endOnFailure: true });
    expect(commands).toBeGreaterThan(300);
  });

  test('is followed by pilots and a spectator, with no timer and no picture held', async () => {
    const rig = relayRig({ game, options: { mode: Object.keys(game.modes).at(-1) } });
    const { clock, host, random } = rig;
    const people = await rig.fly(game.seats, { delay: 60, jitter: 15 });
    const spectator = rig.person({ delay: 60, jitter: 15 });
    await clock.run(2000);
    const clients = [...people, spectator].map(({ client }) => client);
    const screens = clients.map((client) => watch(rig, client));
    for (let turn = 0; turn < 40; turn++) {
      clients[turn % game.seats].setKeys(Math.floor(random() * allKeys(game)));
      await clock.run(turn % 10 === 0 ? 2500 : 100);
      expect(host.busy).toBe(0);
    }
    expect(spectator.client.view.seat).toBe(0);
    expect(screens.map(({ held }) => held)).toEqual(clients.map(() => 0));
    expect(clients.map(({ stats }) => stats.desyncs)).toEqual(clients.map(() => 0));
    for (const { frame } of screens) {
      expect(Math.abs(frame.previous.tick - rig.world().tick)).toBeLessThan(1.3 * game.tickRate);
    }
    expect(Math.abs(clients[0].ping - 120)).toBeLessThan(40);
  });

  test.each(['crash', 'hibernate'])(
    'loses at most 2 s to a %s between any two messages',
    async (mishap) => {
      for (const wait of [30, 950, 1990, 2600, 3900]) {
        const rig = relayRig({ game });
        const [{ client }] = await rig.fly(2);
        await rig.clock.run(wait);
        await rig.clock.until(() => !rig.host.storage.unconfirmed);
        const { tick } = rig.world();
        rig.host[mishap]();
        expect(rig.host.awake).toBe(false);
        expect(tick - rig.world().tick).toBeLessThanOrEqual(2 * game.tickRate);
        await rig.clock.until(() => client.confirmed?.tick > tick + 3 * game.tickRate, 12_000);
        expect(client.stats.desyncs).toBe(0);
      }
    },
  );
});

test('with no message from anyone, the alarm advances, saves, pauses and ends the match', async () => {
  const rig = createRig();
  const { clock, host, database, game } = rig;
  const [pilot] = await rig.play(1, 'relay');
  pilot.silent = true;
  const { messages } = host.counts;
  await clock.run(10_000);
  expect(pilot.state.phase).toBe('paused');
  const saved = [...readJournal(game, host.storage.get('journal:0000').bytes)];
  expect([saved.length, pilot.tick]).toEqual([rig.world().tick, rig.world().tick]);
  expect(saved.length).toBeGreaterThan(55);
  await clock.run(16 * 60_000);
  expect(database.reports.at(-1).replay).not.toBeNull();
  expect(host.counts.messages).toBe(messages);
});

test.each([1, 7, 200])('an alarm comes every %i ticks', async (TICKS_PER_ALARM) => {
  const rig = relayRig({ vars: { TICKS_PER_ALARM } });
  await rig.fly(1);
  const { alarms } = rig.host.counts;
  await rig.clock.run(20_100);
  expect(Math.abs(rig.host.counts.alarms - alarms - 400 / TICKS_PER_ALARM)).toBeLessThanOrEqual(2);
});

test('an input reaches teammates before its tick is played, and is not sent back', async () => {
  const rig = createRig();
  const [pilot, other] = await rig.play(2, 'relay');
  other.send('HeartBeat');
  const [frames, tick] = [pilot.messages.length, rig.world().tick];
  pilot.send('TimedInput', { keys: Key.up, tick: tick + 4 }, rig.clock.now);
  expect(other.messages.at(-1)).toMatchObject({
    type: 'Relay',
    sequence: tick,
    payload: { changes: [{ offset: 4, command: { op: 0, seat: 0, value: Key.up } }] },
  });
  expect(pilot.messages).toHaveLength(frames);
});

test("wingmen's keys are announced ahead, so they are hardly ever mispredicted", async () => {
  const rig = relayRig();
  const { client } = rig.person({ delay: 30, jitter: 0 });
  await rig.clock.until(() => client.view.room);
  client.send({ type: 'SetWingmen', payload: { count: 3 } });
  client.send({ type: 'StartGame', payload: {} });
  await rig.clock.until(() => client.confirmed?.tick > 20);
  const { runner } = matchOf(rig);
  const play = runner.play.bind(runner);
  let changes = 0;
  runner.play = (active, send) =>
    play(active, (played) => {
      changes += played.entry.length;
      send(played);
    });
  watch(rig, client);
  await rig.clock.run(30_000);
  expect(changes).toBeGreaterThan(100);
  expect(client.stats.rollbacks).toBeLessThan(changes / 4);
  expect(client.stats.desyncs).toBe(0);
});

describe('a gap with no messages', () => {
  test('is played if the pilot was only quiet', async () => {
    const rig = createRig();
    const [pilot] = await rig.play(1, 'relay');
    pilot.silent = true;
    pilot.send('HeartBeat');
    const { tick } = rig.world();
    await rig.clock.run(2500);
    pilot.send('TimedInput', { keys: 0, tick: tick + 51 }, rig.clock.now);
    expect(rig.world().tick).toBe(tick + 50);
  });

  test.each([2000, 3500, 12_000, 40_000])('is let go after a server stall of %i ms', async (ms) => {
    const rig = relayRig();
    const { clock, host } = rig;
    const people = await rig.fly(2);
    for (const { client } of people) watch(rig, client);
    await clock.run(3300);
    people[0].client.setKeys(Key.up);
    await clock.run(100);
    const { tick } = rig.world();
    host.stall(ms);
    people[1].client.setKeys(Key.down);
    await clock.until(() => !host.stalled);
    expect(rig.world().tick - tick).toBeLessThanOrEqual(5);
    await clock.until(
      () => people.every(({ client }) => client.confirmed?.tick > tick + 60),
      20_000,
    );
    expect(shipAt(rig.world(), 2).keys).toBe(Key.down);
    expect(people.map(({ client }) => client.stats.desyncs)).toEqual([0, 0]);
  });

  test.each(['nothing', 'a chat line'])(
    'of a short stall, behind %s, has each input land on the tick that it named',
    async (first) => {
      const rig = createRig();
      const [pilot] = await rig.play(1, 'relay');
      pilot.send('HeartBeat');
      const { tick } = rig.world();
      const from = shipAt(rig.world(), 1).y;
      rig.host.stall(1200);
      if (first !== 'nothing') pilot.send('SendChat', { text: 'hello' });
      for (const [keys, ahead] of [
        [Key.down, 3],
        [0, 9],
      ]) {
        pilot.send('TimedInput', { keys, tick: tick + ahead }, rig.clock.now + (ahead - 2) * 50);
      }
      await rig.clock.run(2500);
      expect(shipAt(rig.world(), 1).y - from).toBe(6 * 1800);
    },
  );

  test('is not played under fire because a spectator or the directory calls', async () => {
    const rig = createRig();
    const [pilot] = await rig.play(1, 'relay');
    pilot.silent = true;
    pilot.send('HeartBeat');
    const { tick } = rig.world();
    await rig.clock.run(2800);
    rig.host.room.needsSlot();
    expect(rig.world().tick).toBe(tick);
  });
});

test.each(['inputs', 'snapshots'])(
  'a listener on %s wakes the room for its stay, with no seam',
  async (stream) => {
    const rig = relayRig();
    const { clock, host, game } = rig;
    const [{ client }] = await rig.fly(1);
    const screen = watch(rig, client);
    const start = matchOf(rig).nextTickAt - rig.world().tick * 50;
    await clock.run(2700);
    const thin = await rig.join({ stream });
    await clock.run(3000);
    expect(host.busy).toBeGreaterThan(0);
    const ticks = thin.messages
      .filter(({ type }) => /Tick|Snapshot/.test(type))
      .map(({ sequence }) => sequence);
    expect(ticks).toEqual(Array.from({ length: 60 }, (_, index) => ticks[0] + index));
    thin.send('LeaveRoom');
    await clock.run(100);
    expect(host.busy).toBe(0);
    await clock.run(3000);
    await clock.until(() => client.confirmed.tick === rig.world().tick);
    expect(hashOf(game, client.confirmed)).toBe(hashOf(game, rig.world()));
    expect(matchOf(rig).nextTickAt - rig.world().tick * 50).toBe(start);
    expect([screen.held, client.stats.desyncs]).toEqual([0, 0]);
  },
);

test('with ALWAYS_AWAKE the room ticks in windows, and a relay client gets every tick', async () => {
  const rig = relayRig({ vars: { ALWAYS_AWAKE: 1 } });
  const [{ client }] = await rig.fly(1);
  const ticks = new Set();
  await rig.clock.until(() => ticks.add(client.confirmed.tick) && client.confirmed.tick === 60);
  expect(ticks.size).toBe(60);
  expect(rig.host.busy).toBeGreaterThan(0);
});

test('a world that has drifted is found by the hash, and fetched again', async () => {
  const rig = relayRig();
  const [{ client }] = await rig.fly(1);
  await rig.clock.run(1500);
  client.confirmed.lives++;
  await rig.clock.until(() => client.confirmed.lives === rig.world().lives, 3000);
  expect(client.stats.desyncs).toBe(1);
});

test('a quiet pilot sees each event once, and a death within a quarter of a second of the room', async () => {
  async function eventsOn(stream) {
    const rig = createRig({ stream });
    const [{ client }] = await rig.fly(1, { delay: 40, jitter: 0 });
    const start = rig.clock.now;
    const screen = watch(rig, client);
    await rig.clock.until(() => client.view.results);
    return screen.events.map(({ type, at }) => ({ type, at: at - start }));
  }
  const [ticked, relayed] = [await eventsOn('inputs'), await eventsOn('relay')];
  const types = (events) => events.map(({ type }) => type).sort();
  expect(types(relayed)).toEqual(types(ticked));
  const deaths = (events) => events.filter(({ type }) => type === 'shipDied').map(({ at }) => at);
  expect(deaths(ticked).length).toBeGreaterThan(1);
  const delays = deaths(relayed).map((at, index) => at - deaths(ticked)[index]);
  expect(Math.max(...delays)).toBeLessThan(250);
});

test('a pilot or a spectator who comes in mid-match has a moving picture at once', async () => {
  const rig = relayRig();
  await rig.fly(3);
  for (const seat of [4, 0]) {
    await rig.clock.run(1130);
    const { client } = rig.person();
    await rig.clock.until(() => client.confirmed);
    await rig.clock.run(150);
    const { previous, next } = client.frame();
    expect([client.view.seat, next.tick - previous.tick]).toEqual([seat, 1]);
  }
});

test('after a stall a key answers at once, with no complaint from the room', async () => {
  const rig = relayRig();
  const { clock, host } = rig;
  const [{ client }] = await rig.fly(1);
  const screen = watch(rig, client);
  await clock.run(2000);
  host.stall(2500);
  for (let turn = 0; turn < 14; turn++) {
    client.setKeys(turn % 2 ? Key.left : Key.right);
    await clock.run(200);
  }
  client.setKeys(Key.down);
  await clock.until(() => shipAt(screen.frame.next, 1).keys === Key.down, 70);
  await clock.until(() => shipAt(client.confirmed, 1).keys === Key.down, 1500);
  expect(client.view.notice).toBeNull();
});

test.each([2500, -20_000])(
  'a clock that slips by %i ms is set right within seconds',
  async (slip) => {
    const rig = relayRig();
    const [{ client, network }] = await rig.fly(1);
    watch(rig, client);
    await rig.clock.run(5000);
    client.session.clock.samples = client.session.clock.samples.map((sample) => sample + slip);
    client.session.clock.aim += slip;
    await rig.clock.run(6000);
    expect(Math.abs(client.session.clock.arrival(network.now()) - rig.clock.now)).toBeLessThan(100);
  },
);

test("a spectator keeps their link when the only pilot's dies without a word", async () => {
  const rig = relayRig({ game: { ...GAMES.toy, seats: 1 } });
  const [{ network }] = await rig.fly(1);
  const { client } = rig.person();
  await rig.clock.until(() => client.view.room);
  network.offline = true;
  network.drop({ room: false, client: false });
  const states = new Set();
  await rig.clock.until(
    () => states.add(client.view.status.state) && client.view.room.phase === 'paused',
    5000,
  );
  expect([...states]).toEqual(['joined']);
});

test.each([
  ['the match is waiting for them', 0],
  ['it is under way', 1],
])('a quiet pilot who has loaded sees their ship at once when %s', async (_, others) => {
  const rig = relayRig();
  const { clock, person, fly, world } = rig;
  if (others) await fly(others);
  const late = person();
  late.client.close();
  const client = late.open({ loading: true });
  await clock.until(() => client.view.room);
  if (!others) client.send({ type: 'StartGame', payload: {} });
  await clock.run(4300);
  const seen = watch(rig, client);
  client.loaded();
  await clock.until(() => client.view.room.phase === 'playing');
  const from = clock.now;
  await clock.until(() => seen.frame && shipAt(seen.frame.next, client.view.seat));
  expect(shipAt(world(), client.view.seat)).toBeDefined();
  expect(clock.now - from).toBeLessThan(250);
});
