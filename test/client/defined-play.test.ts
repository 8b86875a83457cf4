// What a defined game's client makes of sticks, events, faults and the ends of the limits.
import { axis, button, defineGame } from 'edgewing/kit';
import { describe, expect, test } from 'vitest';
import { CloseCode } from '../../src/kit/protocol/index.ts';
import { definedRig } from './defined-rig.ts';

const STREAMS = ['inputs', 'relay'];

/** Each player slides along a line. The world counts their presses. */
const slide = (tickRate, extra = () => {}, seats = 16) =>
  defineGame({
    id: 'slide-1',
    seats,
    tickRate,
    input: { x: axis(), y: axis(), fire: button() },
    create: () => ({ players: {} }),
    step(world, context) {
      for (const { id, input } of context.players) {
        world.players[id] ??= { at: 100.5, presses: 0, input };
        const player = world.players[id];
        const pressed = input.fire && !player.input.fire;
        player.at += input.x / tickRate;
        player.presses += pressed ? 1 : 0;
        player.input = input;
        extra(player, { ...context, id, pressed });
      }
    },
    score: (world, id) => world.players[id]?.presses ?? 0,
  });

/** Calls `task` every `everyMs` for `ms`, with the time so far. */
async function during(clock, ms, everyMs, task) {
  for (let at = 0; at < ms; at += everyMs) {
    task(at);
    await clock.run(everyMs);
  }
}

const wiggle = (at) => ({ x: 1.1 * Math.sin(at / 130), y: 1.1 * Math.cos(at / 170) });
const own = (room) => room.confirmed.world.players[room.id];

function tap(room) {
  room.setInput({ fire: true });
  room.setInput({ fire: false });
}

function eventsOf(room) {
  const events = [];
  room.on('event', (event) => events.push(event));
  return events;
}

describe('pacing', () => {
  test.each([
    [60, 15],
    [20, 15],
    [5, 8],
    [1, 3],
  ])('at %i Hz a wiggled stick costs at most %i messages a second', async (tickRate, most) => {
    const { match, clock } = definedRig(slide(tickRate));
    const [room] = await match(1);
    await clock.run(2000);
    const before = room.traffic.sent;
    await during(clock, 10_000, 1, (at) => room.setInput(wiggle(at)));
    const rate = (room.traffic.sent - before) / 10;
    expect(rate).toBeLessThanOrEqual(most);
    expect(rate).toBeGreaterThanOrEqual(Math.min(10, tickRate));
    room.setInput({ x: 0.25, y: -0.5 });
    await clock.run(200 + 3000 / tickRate);
    expect(own(room).input).toEqual({ x: 0.25, y: -0.5, fire: false });
    expect(room.traffic.closes).toEqual([]);
  });

  test('what is predicted is what was sent, so a lone player is never rolled back', async () => {
    const { match, clock } = definedRig(slide(60));
    const [room] = await match(1, () => ({ delay: 60 }));
    await during(clock, 3000, 16, () => room.predicted);
    const { rollbacks } = room.stats;
    await during(clock, 5000, 4, (at) => {
      room.setInput({ ...wiggle(at), fire: at % 300 < 20 });
      return room.predicted;
    });
    expect(room.stats.rollbacks).toBe(rollbacks);
  });

  test('a button, a full deflection and a return to rest go at once', async () => {
    const { match, clock } = definedRig(slide(20));
    const [room] = await match(1);
    await clock.run(500);
    const sends = (input) => {
      const before = room.traffic.sent;
      room.setInput(input);
      return room.traffic.sent - before;
    };
    const inputs = [{ x: 0.3 }, { x: 0.4 }, { x: 1 }, { x: 0.5 }, { x: 0 }, { fire: true }];
    expect(inputs.map(sends)).toEqual([1, 0, 1, 0, 1, 1]);
  });

  test('a tap behind a burst of changes still lasts a tick, and no burst is a flood', async () => {
    const { match, clock } = definedRig(
      defineGame({ ...slide(20), input: { ...slide(20).input, other: button() } }),
    );
    const [room] = await match(1);
    await during(clock, 10_000, 1, (at) => {
      room.setInput({ other: at % 2 === 0, ...wiggle(at) });
      if (at % 500 === 250) tap(room);
    });
    await clock.run(500);
    expect(own(room).presses).toBe(20);
    expect(room.traffic.closes).toEqual([]);
  });
});

describe.each(STREAMS)('on the %s stream', (stream) => {
  const lagged = (index) => ({ stream, delay: 30 + 40 * index, jitter: 25 });

  test.each([1, 20, 60])('at %i Hz each event is delivered once', async (tickRate) => {
    const game = slide(tickRate, (player, { id, pressed, tick, emit, end }) => {
      if (tick === 1) emit({ type: 'first' });
      emit({ type: 'beat' });
      if (pressed) {
        emit({ type: 'shot', id, x: player.at });
        emit({ type: 'spark' });
        emit({ type: 'spark' });
        emit({ type: 'scored', id }, { confirmed: true });
      }
      if (tick < 24 * tickRate) return;
      emit({ type: 'last' }, { confirmed: true });
      end();
    });
    const { match, clock } = definedRig(game);
    const rooms = await match(3, lagged);
    const heard = rooms.map(eventsOf);
    const gap = Math.max(300, 3000 / tickRate);
    await during(clock, 18_000, 20, (at) => {
      rooms.forEach((room, index) => {
        room.setInput(wiggle(at + 500 * index));
        if (at % gap === 100 * index) tap(room);
      });
    });
    await clock.until(() => rooms.every((room) => room.phase === 'results'));

    const shots = (3 * 18_000) / gap;
    for (const [index, events] of heard.entries()) {
      const counts = {};
      for (const { type } of events) counts[type] = (counts[type] ?? 0) + 1;
      const beat = 3 * 24 * tickRate;
      expect(counts).toEqual({
        first: 3,
        beat,
        shot: shots,
        spark: 2 * shots,
        scored: shots,
        last: 3,
      });
      expect(rooms[index].stats.desyncs).toBe(0);
    }
    if (tickRate > 1) expect(rooms[2].stats.rollbacks).toBeGreaterThan(20);
  });

  test('a dropped link and a restart keep the input, and repeat no event', async () => {
    const game = slide(20, (_, { id, tick, emit }) => id === 1 && emit({ beat: tick }));
    const { match, clock, host } = definedRig(game);
    const [room] = await match(2, lagged);
    const events = eventsOf(room);
    room.setInput({ x: 0.5, fire: true });
    for (const mishap of [() => room.network.drop(), () => host.crash()]) {
      await clock.run(3300);
      const { tick } = room.confirmed;
      mishap();
      await clock.until(() => room.confirmed.tick > tick + 60);
      expect(own(room).input).toEqual({ x: 0.5, y: 0, fire: true });
    }
    expect(events.length).toBeGreaterThan(200);
    expect(new Set(events.map(({ beat }) => beat)).size).toBe(events.length);
    expect(room.stats.desyncs).toBe(0);
  });

  test.each([
    ['throws', (player) => player.missing.x],
    ['leaves NaN', (player) => Object.assign(player, { at: Number.NaN })],
    ['leaves a circle', (player) => Object.assign(player, { self: player })],
  ])('a step that %s ends the match, and not the client', async (_, fault) => {
    const game = slide(20, (player, { tick }) => tick === 50 && fault(player));
    const { match, clock } = definedRig(game);
    const [room] = await match(1, () => ({ stream, delay: 100 }));
    eventsOf(room);
    await clock.until(() => room.predicted && room.phase === 'results', 8000);
    expect(room.results.ending).toBe('fault');
    expect(room.status.state).toBe('joined');
  });

  test('a step that throws only here is mended by a keyframe', async () => {
    const { match, clock } = definedRig(slide(20));
    const game = slide(20, (player, { tick }) => tick === 50 && player.missing.x);
    const [room] = await match(1, () => ({ stream, game }));
    await clock.until(() => room.predicted && room.confirmed.tick > 150);
    expect(room.stats).toMatchObject({ desyncs: 1, lastDesync: { path: null } });
    expect(room.stats.lastDesync.message).toContain('TypeError');
  });

  test('a desync names its path and both values', async () => {
    const { match, clock } = definedRig(slide(20));
    const game = slide(20, (player, { id, tick }) => {
      if (id === 2 && tick === 30) player.presses = 7;
    });
    const [room, other] = await match(2, (index) => ({
      ...lagged(index),
      ...(index ? {} : { game }),
    }));
    await during(clock, 8000, 20, (at) => other.setInput(wiggle(at)));
    const lastDesync = { path: 'world.players[2].presses', ours: '7', room: '0' };
    expect(room.stats).toMatchObject({ desyncs: 1, lastDesync });
    expect(room.confirmed.world.players[2].presses).toBe(0);
  });

  test('other rules under the same id end in a reason, not in endless desyncs', async () => {
    const { match, clock } = definedRig(slide(20));
    const game = slide(20, (player) => player.presses++);
    const [room] = await match(1, () => ({ stream, game }));
    await clock.until(() => room.status.state === 'closed', 30_000);
    expect(room.status.reason).toMatch(/other rules.*world\.players\[1\]\.presses/);
  });

  test.each([
    [16, 60],
    [16, 1],
    [1, 60],
    [1, 1],
  ])('%i seats at %i Hz stay in step through lag, sticks and drops', async (seats, tickRate) => {
    const game = slide(tickRate, (_, { tick, end }) => tick === 10 * tickRate && end(), seats);
    const { match, clock, random } = definedRig(game);
    const rooms = await match(seats, (index) => ({ stream, delay: 20 + 6 * index, jitter: 15 }));
    await during(clock, 7000, 20, (at) => {
      rooms.forEach((room, index) => {
        room.setInput({ ...wiggle(at + 77 * index), fire: random() < 0.1 });
        if (at === 2000 + 100 * index && index % 4 === 0) room.network.drop();
        if (at === 4000 && index % 4 === 1) room.network.stall(700);
      });
      expect(rooms[0].predicted.tick).toBeGreaterThanOrEqual(rooms[0].confirmed.tick);
    });
    await clock.until(() => rooms.every((room) => room.phase === 'results'));
    for (const room of rooms) {
      expect(room.confirmed).toEqual(rooms[0].confirmed);
      expect(room.confirmed.tick).toBe(10 * tickRate);
      expect(room.stats.desyncs).toBe(0);
      expect(room.traffic.closes).not.toContain(CloseCode.flooding);
      expect(room.notice).toBeNull();
    }
  });

  test('at 60 Hz play goes on past the tick at which 16 bits wrap', async () => {
    const { match, clock } = definedRig(slide(60));
    const [room] = await match(1, () => ({ stream }));
    await clock.run((65_400 / 60) * 1000);
    await during(clock, 5000, 250, () => tap(room));
    await clock.run(2000);
    expect(room.confirmed.tick).toBeGreaterThan(65_600);
    expect(own(room).presses).toBe(20);
    expect(room.stats.desyncs).toBe(0);
  });
});

test('a spectator who only polls sees every tick', async () => {
  const { match, enter, clock } = definedRig(slide(20, undefined, 1));
  await match(1);
  const watcher = await enter();
  expect([watcher.seat, watcher.id, watcher.phase]).toEqual([0, 0, 'playing']);
  const ticks = new Set();
  await during(clock, 5000, 10, () => ticks.add(watcher.confirmed.tick));
  expect(ticks.size).toBeGreaterThanOrEqual(99);
});
