import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MAX_LISTED_ROOMS } from '../../src/kit/api/rooms.ts';
import {
  CHECKS_PER_READ,
  Directory,
  FRESH_MS,
  MAX_ROOMS,
  UNSHOWN_FRESH_MS,
} from '../../src/kit/directory/directory.ts';
import { QuickJoin } from '../../src/kit/directory/quick-join.ts';
import { shooter } from '../../src/shooter/game.ts';

/** A directory among rooms that only count seats. `carry` delays each leg of every call. */
function setUp(carry = () => Promise.resolve()) {
  const rooms = new Map();
  const rows = new Map();
  const seen = { now: 1e12, checks: 0, writes: 0, opened: 0 };
  let seed = 1;
  const listing = (code) => {
    const room = rooms.get(code);
    if (!room?.crew.size) return null;
    const { phase = 'lobby', mode = 'classic', crew } = room;
    const seats = { players: crew.size, freeSeats: 4 - crew.size };
    return { code, name: code, mode, phase, speedPercent: 100, ...seats };
  };
  const call =
    (work) =>
    async (code, ...rest) => {
      await carry();
      if (rooms.get(code)?.broken) throw new Error('broken');
      const answer = work(code, ...rest);
      await carry();
      return answer;
    };
  const ports = {
    now: () => seen.now,
    random: () => {
      seed = (seed * 48271) % 2147483647;
      return seed * 2;
    },
    log() {},
    storage: {
      list: () => structuredClone(rows),
      put: (code, kept) => rows.set(code, structuredClone(kept)) && seen.writes++,
      delete: (code) => rows.delete(code) && seen.writes++,
    },
    rooms: {
      create: call((code) => !rooms.has(code) && !!rooms.set(code, { crew: new Set() })),
      listing: call((code) => {
        seen.checks++;
        return listing(code);
      }),
      hold: call((code, id, avoid) => {
        const room = rooms.get(code);
        if (avoid.some((other) => room?.crew.has(other))) return false;
        if (!room || room.kicked === id || (room.crew.size === 4 && !room.crew.has(id)))
          return false;
        room.crew.add(id);
        const news = listing(code);
        carry().then(() => directory.list(code, news));
        return true;
      }),
    },
  };
  let directory;
  let quickJoin;
  const wake = () => {
    directory = new Directory(ports);
    quickJoin = new QuickJoin(shooter, ports, directory);
  };
  wake();
  const place = (id, { bot = false, allowed = true, avoid = [], region } = {}) =>
    quickJoin.place({
      pilot: { id, name: id, bot },
      mode: 'classic',
      avoid,
      region,
      mayOpen: async () => ++seen.opened && allowed,
    });
  return {
    rooms,
    rows,
    seen,
    wake,
    listing,
    place,
    tell: (code, news = listing(code)) => directory.list(code, news, rooms.get(code)?.region),
    open(code, players, extra) {
      rooms.set(code, { crew: new Set(names(players, code)), ...extra });
      return this.tell(code);
    },
    codes: async (withFull) => (await directory.browse(withFull)).map(({ code }) => code),
    crews: () => [...rooms.values()].map(({ crew }) => crew.size).sort((a, b) => b - a),
  };
}

const names = (length, prefix = 'p') => Array.from({ length }, (_, index) => prefix + index);

describe('the list', () => {
  test('has lobbies before matches, fuller rooms first, and no full room', async () => {
    const world = setUp();
    await world.open('match', 3, { phase: 'playing' });
    await world.open('one', 1);
    await world.open('full', 4);
    await world.open('three', 3);
    expect(await world.codes()).toEqual(['three', 'one', 'match']);
    expect(world.seen.checks).toBe(0);
  });

  test('ends with the full rooms when asked, matches first', async () => {
    const world = setUp();
    await world.open('waiting', 4);
    await world.open('flying', 4, { phase: 'playing' });
    await world.open('one', 1);
    expect(await world.codes(true)).toEqual(['one', 'flying', 'waiting']);
  });

  test('drops a room that died unheard, and keeps one that only sleeps', async () => {
    const world = setUp();
    await world.open('dead', 1);
    await world.open('asleep', 1);
    world.rooms.delete('dead');
    world.seen.now += FRESH_MS;
    expect(await Promise.all([world.codes(), world.codes()])).toEqual([['asleep'], ['asleep']]);
    expect(world.seen.checks).toBe(2);
    expect([...world.rows.keys()]).toEqual(['asleep']);
  });

  test('keeps a room whose old farewell arrives after its return', async () => {
    const world = setUp();
    await world.open('back', 1);
    await world.tell('back', null);
    expect(await world.codes()).toEqual(['back']);
  });

  test('hides a room for as long as it does not answer', async () => {
    const world = setUp();
    await world.open('shaky', 1, { broken: true });
    world.seen.now += FRESH_MS;
    expect(await world.codes()).toEqual([]);
    world.rooms.get('shaky').broken = false;
    world.seen.now += FRESH_MS;
    expect(await world.codes()).toEqual(['shaky']);
  });

  test('checks a bounded number at a time, and shows nothing long unchecked', async () => {
    const world = setUp();
    for (const code of names(100)) await world.open(code, 1);
    expect(await world.codes()).toHaveLength(MAX_LISTED_ROOMS);
    world.rooms.clear();
    world.seen.now += 3_600_000;
    expect(await world.codes()).toEqual([]);
    expect(world.seen.checks).toBe(CHECKS_PER_READ);
  });

  test('checks the rooms that it shows often and the rest seldom, however often it is read', async () => {
    const world = setUp();
    for (const code of names(200)) await world.open(code, 1);
    world.rooms.delete('p199');
    async function checksAfter(ms) {
      world.seen.now += ms;
      world.seen.checks = 0;
      for (const _ of names(100)) await world.codes();
      return world.seen.checks;
    }
    expect(await checksAfter(FRESH_MS)).toBe(MAX_LISTED_ROOMS);
    expect(await checksAfter(UNSHOWN_FRESH_MS)).toBe(200);
    expect(world.rows.has('p199')).toBe(false);
  });

  test('outlives a wake on one row, however often the room changed', async () => {
    const world = setUp();
    for (const players of [1, 2, 4, 3]) await world.open('busy', players);
    world.wake();
    expect(await world.codes()).toEqual(['busy']);
    expect(world.seen.writes).toBe(1);
  });

  test('makes way for a new room by forgetting the longest unheard', async () => {
    const world = setUp();
    for (const code of names(MAX_ROOMS + 1)) {
      world.seen.now++;
      await world.open(code, 1);
    }
    expect([world.rows.size, world.rows.has('p0')]).toEqual([MAX_ROOMS, false]);
  });
});

describe('quick join', () => {
  test('fills the fewest rooms, in whatever order calls and news arrive', async () => {
    const property = fc.asyncProperty(
      fc.scheduler(),
      fc.integer({ min: 1, max: 21 }),
      async (order, count) => {
        const world = setUp(() => order.schedule(Promise.resolve()));
        const ask = (id) => order.schedule(Promise.resolve()).then(() => world.place(id));
        const places = await order.waitFor(Promise.all(names(count).map(ask)));
        const needed = Math.ceil(count / 4);
        expect(world.crews()).toEqual(names(needed).map((_, n) => Math.min(4, count - 4 * n)));
        expect(world.seen.opened).toBe(needed);
        for (const [n, { code }] of places.entries()) {
          expect(world.rooms.get(code).crew).toContain(`p${n}`);
        }
      },
    );
    await fc.assert(property, { seed: 6, numRuns: 200 });
  });

  test('gives a pilot the same room again, though it is full and the directory has slept', async () => {
    const world = setUp();
    const [first, twin] = await Promise.all(['a', 'a', 'b', 'c', 'd'].map((id) => world.place(id)));
    await world.open('other', 3);
    world.wake();
    expect([twin, await world.place('a')]).toEqual([first, first]);
    expect(world.crews()).toEqual([4, 3]);
  });

  test('prefers the pilot’s continent to a fuller room, and a far crew to none', async () => {
    const world = setUp();
    await world.open('far', 3, { region: 'apac' });
    await world.open('near', 1, { region: 'eeur', phase: 'playing' });
    const codes = [];
    for (const id of names(4)) codes.push((await world.place(id, { region: 'weur' })).code);
    expect(codes).toEqual(['near', 'near', 'near', 'far']);
  });

  test('finds the near room after a wake, though only a far one has spoken', async () => {
    const world = setUp();
    const near = await world.place('a', { region: 'enam' });
    await world.open('far', 3, { region: 'oc' });
    world.wake();
    await world.tell('far');
    expect(await world.place('b', { region: 'wnam' })).toEqual(near);
  });

  test('fills the fewest rooms with pilots from several continents who ask at once', () =>
    fc.assert(
      fc.asyncProperty(fc.scheduler(), async (order) => {
        const world = setUp(() => order.schedule(Promise.resolve()));
        const ask = (id, n) => world.place(id, { region: ['weur', 'oc', 'sam'][n % 3] });
        await order.waitFor(Promise.all(names(9).map(ask)));
        expect(world.crews()).toEqual([4, 4, 1]);
      }),
      { seed: 3, numRuns: 100 },
    ));

  test('seats a pilot in a room whose row has no region, as release 0.1.0 stored them', async () => {
    const world = setUp();
    world.rooms.set('old', { crew: new Set(['x']) });
    world.rows.set('old', { forBots: false, sent: [] });
    world.wake();
    expect(await world.place('a', { region: 'weur' })).toEqual({ code: 'old' });
  });

  test('finds a sleeping lobby after a wake', async () => {
    const world = setUp();
    await world.open('asleep', 1);
    world.wake();
    expect(await world.place('a')).toEqual({ code: 'asleep' });
  });

  test('passes over rooms that are gone, fail, refuse or play another mode', async () => {
    const world = setUp();
    await world.open('gone', 3);
    await world.open('broken', 3, { broken: true });
    await world.open('strict', 3, { kicked: 'a' });
    await world.open('swarm', 3, { mode: 'swarm' });
    await world.open('fine', 1);
    world.rooms.delete('gone');
    expect(await world.place('a')).toEqual({ code: 'fine' });
    expect(await world.codes()).toEqual(['strict', 'swarm', 'fine']);
  });

  const racing = (check) =>
    fc.assert(
      fc.asyncProperty(fc.scheduler(), (order) => {
        const world = setUp(() => order.schedule(Promise.resolve()));
        const ask = (id, ...avoid) =>
          order
            .schedule(Promise.resolve())
            .then(async () => (await world.place(id, { avoid })).code);
        return order.waitFor(check(world, ask));
      }),
      { seed: 2, numRuns: 200 },
    );

  test('keeps apart two with a block between them who ask at once', () =>
    racing(async (world, ask) => {
      const [a, b] = await Promise.all([ask('a', 'b'), ask('b', 'a'), ask('c'), ask('d')]);
      expect(a).not.toBe(b);
      expect(world.crews()).toHaveLength(2);
    }));

  test('gives the seat that one pilot was refused to the next', () =>
    racing(async (world, ask) => {
      await world.open('nearly', 3);
      await world.open('other', 1);
      expect(await ask('a', 'nearly0')).toBe('other');
      expect(await ask('b')).toBe('nearly');
    }));

  test('opens no room for a pilot while a refusal may yet free a seat', async () => {
    const world = setUp();
    await world.open('nearly', 3, { kicked: 'a' });
    const [, b] = await Promise.all([world.place('a'), world.place('b')]);
    expect(world.rooms.get(b.code).crew.size).toBeGreaterThan(1);
  });

  test('keeps bots and people apart, also after a wake', async () => {
    const world = setUp();
    await world.open('people', 1);
    const bots = await world.place('x', { bot: true });
    world.wake();
    expect(bots.code).not.toBe('people');
    expect(await world.place('y', { bot: true })).toEqual(bots);
    expect(await world.place('a')).toEqual({ code: 'people' });
  });

  test('opens no room past a limit, which holds up nobody else', async () => {
    const world = setUp();
    const places = await Promise.all([world.place('a', { allowed: false }), world.place('b')]);
    expect(places).toEqual([{ refused: 'over_limit' }, { code: expect.any(String) }]);
    expect([world.rooms.size, world.rows.size]).toEqual([1, 1]);
  });

  test('never seats a pilot in a stranger’s room whose code it happened to draw', async () => {
    const { code } = await setUp().place('a');
    const world = setUp();
    world.rooms.set(code, { crew: new Set() });
    expect((await world.place('a')).code).not.toBe(code);
    expect([world.crews(), world.seen.opened]).toEqual([[1, 0], 1]);
  });
});
