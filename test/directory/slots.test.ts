import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DOUBTED_AFTER_MS, Occupied } from '../../src/kit/directory/occupied.ts';
import { CHECKS_PER_CLAIM, DEAD_MS, Slots, TRUSTED_MS } from '../../src/kit/directory/slots.ts';

/** Rooms answer a check with what `answers` holds for them, and by default with yes. */
function setUp(MAX_MATCHES = 2, MAX_MATCHES_PER_ADDRESS = 8) {
  const rows = new Map();
  const answers = {};
  const seen = { now: 1e12, checks: 0, writes: 0 };
  const ask = async (code) => ++seen.checks && (answers[code]?.() ?? true);
  const ports = {
    now: () => seen.now,
    log() {},
    rooms: { needsSlot: ask, occupied: ask },
    storage: {
      list: () => structuredClone(rows),
      put: (code, row) => rows.set(code, structuredClone(row)) && seen.writes++,
      delete: (code) => rows.delete(code) && seen.writes++,
    },
  };
  const rig = {
    ports,
    answers,
    seen,
    wake() {
      rig.slots = new Slots(ports, { MAX_MATCHES, MAX_MATCHES_PER_ADDRESS });
    },
    claim: (code, address = code, matchId = code) => rig.slots.claim(code, { matchId, address }),
  };
  rig.wake();
  return rig;
}

test('rooms that ask together fill the caps exactly, however their checks interleave', async () => {
  const addresses = fc.array(fc.constantFrom('a', 'b', 'c'), { maxLength: 20 });
  const property = fc.asyncProperty(fc.scheduler(), addresses, async (order, askers) => {
    const { claim, answers, seen } = setUp(5, 2);
    for (const code of ['v', 'w', 'x', 'y', 'z']) {
      await claim(code);
      answers[code] = () => order.schedule(Promise.resolve(false));
    }
    seen.now += TRUSTED_MS;
    const all = await order.waitFor(Promise.all(askers.map((from, n) => claim(`R${n}`, from))));
    const granted = askers.filter((_, n) => all[n] === 'granted');
    const count = (list) => ['a', 'b', 'c'].map((from) => list.filter((x) => x === from).length);
    const wanted = count(askers).reduce((sum, each) => sum + Math.min(2, each), 0);
    expect(granted).toHaveLength(Math.min(5, wanted));
    expect(Math.max(...count(granted))).toBeLessThanOrEqual(2);
    expect(seen.checks).toBeLessThanOrEqual(5);
  });
  await fc.assert(property, { seed: 1, numRuns: 50 });
});

test('a refusal names its cap, also after a wake', async () => {
  const { claim, wake } = setUp(2, 1);
  await claim('A', 'home');
  wake();
  expect(await claim('B', 'home')).toBe('MAX_MATCHES_PER_ADDRESS');
  expect(await claim('B', 'work')).toBe('granted');
  expect(await claim('C', 'cafe')).toBe('MAX_MATCHES');
});

test('a match costs two rows and no check', async () => {
  const { claim, slots, seen } = setUp(1);
  await claim('A');
  slots.release('A', 'A');
  expect([slots.codes(), seen.writes, seen.checks]).toEqual([[], 2, 0]);
});

test("a rematch takes over its room's slot, and a late release leaves it be", async () => {
  const { claim, slots } = setUp(1, 1);
  await claim('A', 'home', 'first');
  expect(await claim('A', 'home', 'second')).toBe('granted');
  slots.release('A', 'first');
  expect(slots.codes()).toEqual(['A']);
});

test('a check that a new claim has overtaken frees nothing', async () => {
  const { claim, answers, seen } = setUp(1);
  await claim('A');
  answers.A = () => claim('A').then(() => false);
  seen.now += TRUSTED_MS;
  expect(await claim('B')).toBe('MAX_MATCHES');
});

test('a room that stays silent loses its slot, and one that answers in between does not', async () => {
  const { claim, answers, seen, wake } = setUp(1);
  const broken = () => Promise.reject(new Error('broken'));
  await claim('A');
  const outcomes = [];
  for (const answer of [broken, () => true, broken, broken]) {
    answers.A = answer;
    seen.now += DEAD_MS;
    wake();
    outcomes.push(await claim('B'));
  }
  expect(outcomes).toEqual(['MAX_MATCHES', 'MAX_MATCHES', 'MAX_MATCHES', 'granted']);
});

test('a claim checks only so many rooms, and none twice in a short while', async () => {
  const { claim, seen } = setUp(40);
  for (let n = 0; n < 40; n++) await claim(`R${n}`);
  seen.now += TRUSTED_MS;
  await claim('late');
  expect(seen.checks).toBe(CHECKS_PER_CLAIM);
  for (let n = 0; n < 5; n++) await claim('late');
  expect(seen.checks).toBe(40);
});

test('a room whose word that it emptied was lost drops out of the occupied', async () => {
  const { ports, answers, seen } = setUp();
  const occupied = new Occupied(ports);
  for (const code of ['A', 'B', 'C']) occupied.note(code, true);
  occupied.note('C', false);
  answers.B = () => false;
  expect(await occupied.codes()).toEqual(['A', 'B']);
  seen.now += DOUBTED_AFTER_MS;
  expect(await occupied.codes()).toEqual(['A']);
});
