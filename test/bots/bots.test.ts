import { expect, test } from 'vitest';
import { Bot, playBotMatch } from '../../src/shooter/bots/index.ts';
import {
  copyWorld,
  createWorld,
  MODES,
  step,
  TICKS_PER_SECOND,
} from '../../src/shooter/sim/index.ts';
import { hashWorld } from '../../src/shooter/wire/keyframe.ts';

const setup = (seed) => ({ ruleset: MODES.classic, seed, speedPercent: 100 });
const team = (size, skill) => new Array(size).fill({ skill });
const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** Plays until `enough` holds or the match is lost. */
function play(seed, bots, enough = () => false) {
  const events = [];
  const journal = [];
  for (const tick of playBotMatch(setup(seed), bots)) {
    const { world } = tick;
    journal.push(tick.entry);
    events.push(
      ...tick.events.map((event) => ({ ...event, seconds: world.tick / TICKS_PER_SECOND })),
    );
    if (world.over || enough(world)) return { world, events, journal };
  }
}

test('a good team plays through all three bosses, and meets the third in 8 to 12 minutes', () => {
  const { world, events, journal } = play(1, team(2, 'good'), (now) => now.bossesBeaten === 3);
  const of = (type) => events.filter((event) => event.type === type);
  expect(of('bossKilled').map(({ kind }) => kind)).toEqual([0, 1, 2]);
  expect(of('bossPhase').map(({ phase }) => phase)).toEqual([2, 3, 2, 3, 2, 3]);
  expect(of('bossWarning')[2].seconds).toBeGreaterThan(8 * 60);
  expect(of('bossWarning')[2].seconds).toBeLessThan(12 * 60);

  // The bots leave nothing in the world but their keys.
  const rerun = createWorld(setup(1));
  for (const entry of journal) step(rerun, entry);
  expect(hashWorld(rerun)).toBe(hashWorld(world));
});

test('a lone beginner lasts over a minute, and loses in the end', () => {
  for (const seed of SEEDS) {
    const seconds = play(seed, team(1, 'beginner')).world.tick / TICKS_PER_SECOND;
    expect(seconds).toBeGreaterThan(60);
    expect(seconds).toBeLessThan(15 * 60);
  }
});

test('a lone middling pilot usually beats the first boss', () => {
  const beatsIt = (seed) =>
    play(seed, team(1, 'middling'), (now) => now.bossesBeaten === 1).world.bossesBeaten === 1;
  expect(SEEDS.filter(beatsIt).length).toBeGreaterThanOrEqual(6);
});

test.each([
  ['beginner', 400],
  ['middling', 300],
  ['good', 200],
])('a %s bot needs at least %i ms to react', (skill, ms) => {
  const { world } = play(1, team(1, 'good'), (now) => now.tick === 100);
  const empty = { ...copyWorld(world), enemies: [], enemyMissiles: [] };
  const keysIn = (seen) => {
    const bot = new Bot({ seat: 1, skill, seed: 1 });
    return Array.from({ length: 60 }, () => bot.keys(seen));
  };
  const [busy, calm] = [keysIn(world), keysIn(empty)];
  expect(busy.findIndex((keys, tick) => keys !== calm[tick])).toBeGreaterThanOrEqual(ms / 50);
});
