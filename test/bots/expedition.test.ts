import { expect, test } from 'vitest';
import { content, fly } from '../../bench/balance/expedition/flight.ts';
import { Bot, playBotMatch } from '../../src/shooter/bots/index.ts';
import { HOME, Key, MAX_HEALTH, MODES, Stage } from '../../src/shooter/sim/index.ts';

const SOLO = { crew: 1, hull: 0, difficulty: 'normal' };
const good = (seat, more = {}) => new Bot({ seat, skill: 'good', seed: 1, ...more });

/** Plays until `enough` holds or the match is over. */
function play(pilots, enough = () => false, seed = 1) {
  const events = [];
  for (const tick of playBotMatch({ ruleset: MODES.expedition, seed, speedPercent: 100 }, pilots)) {
    events.push(...tick.events);
    const of = (type) => events.filter((event) => event.type === type);
    if (tick.world.over || enough(tick.world)) return { world: tick.world, of };
  }
}

const warping = ({ journey }) => journey.stage === Stage.warp;

test('a good bot wins a known run, takes each upgrade by flying into it, and goes home', () => {
  const { world, of } = play([good(1)]);
  expect(world.journey.wins).toBe(1);
  expect(of('bossKilled')).toHaveLength(content.lapLength);
  expect(of('gateEntered')).toHaveLength(content.lapLength);
  expect(of('gateChosen').at(-1).sector).toBe(HOME);
  expect(of('upgradeTaken').length).toBeGreaterThanOrEqual(content.lapLength - 1);
  expect(of('upgradeTaken').filter(({ granted }) => granted)).toEqual([]);
}, 30_000);

test.each([0, 2.5])('a blind pilot who sweeps every %s s loses to the first boss', (period) => {
  const pilot = { x: 200, y: 525, period };
  const flights = [1, 2, 3].map((seed) => fly({ ...SOLO, seed, pilot, oneSector: true }));
  expect(flights.map(({ bosses }) => bosses)).toEqual([0, 0, 0]);
});

test('a beginner usually beats the first boss', () => {
  const plan = { ...SOLO, pilot: 'beginner', oneSector: true };
  const beaten = [1, 2, 3, 4, 5].filter((seed) => fly({ ...plan, seed, hull: seed }).bosses > 0);
  expect(beaten.length).toBeGreaterThanOrEqual(3);
});

test.each(content.sectors.map(({ id }, sector) => [id, sector]))(
  'a good bot finds its way through %s, and beats its boss',
  (_, sector) => {
    const { bosses, stretches } = fly({ ...SOLO, seed: 1, pilot: 'good', sector, oneSector: true });
    expect(bosses).toBe(1);
    expect(stretches[0].damage.crushes).toBeLessThan(MAX_HEALTH);
  },
);

test.each([0, 1, 2])('a bot takes the upgrade that it is told to, at place %i', (place) => {
  let wanted;
  const pick = (upgrades) => {
    wanted = upgrades[place];
    return wanted;
  };
  const { world } = play([good(1, { pick })], warping);
  expect(world.ships[0].outfit.build.upgrades).toEqual([wanted]);
});

test('wingmen enter no gate first, and go where a pilot who does not vote is level with', () => {
  const leader = good(1);
  for (const [gate, key] of [Key.up, Key.down].entries()) {
    const dawdler = (world) =>
      world.journey.gates.length > 0 ? key | Key.left : leader.keys(world);
    const wingmen = [2, 3].map((seat) => good(seat, { wingman: true }));
    const { world, of } = play([dawdler, ...wingmen], warping);
    expect(of('gateEntered')).toEqual([]);
    expect(world.journey.chosen).toBe(gate);
  }
});

test('a wingman follows the first vote', () => {
  const { of } = play([good(1, { wingman: true }), good(2)], warping);
  const [first, second] = of('gateEntered');
  expect(first.seat).toBe(2);
  expect(second).toMatchObject({ seat: 1, gate: first.gate });
});
