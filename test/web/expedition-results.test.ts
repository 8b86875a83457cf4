import { expect, test } from 'vitest';
import { EXPEDITION_1 } from '../../src/shooter/sim/rulesets/expedition/index.ts';
import { honoursOf } from '../../src/shooter/web/expedition/results/honours.ts';
import { storyOf } from '../../src/shooter/web/expedition/results/story.ts';

const NOTHING = { revives: 0, grazes: 0, closeKills: 0, formations: 0, bossParts: 0 };
const pilot = (pilotId, feats) => ({
  ...NOTHING,
  pilotId,
  kills: 0,
  bossDamage: 0,
  damageTaken: 0,
  ...feats,
});

test('each pilot gets a different honour, and only a leader is said to have the most', () => {
  const honours = honoursOf([
    pilot('ace', { kills: 900, grazes: 90, bossDamage: 10 }),
    pilot('medic', { kills: 800, revives: 1 }),
    pilot('second', { kills: 5, grazes: 20 }),
    pilot('idle'),
    pilot('asleep'),
  ]);
  expect(['ace', 'medic', 'second'].map((id) => honours.get(id).reason)).toEqual([
    '900 kills, the most',
    '1 rescue, the most',
    '20 shots grazed',
  ]);
  expect(new Set([...honours.values()].map(({ title }) => title)).size).toBe(5);
});

test.each([
  [1, 0, 'flight', 'The expedition fell in the Outpost, sector 1 of 6.'],
  [1, 0, 'boss', 'The expedition fell with the Picket at 12% health, in sector 1 of 6.'],
  [6, 1, 'cleared', 'The Citadel has fallen. The way home is clear.'],
  [
    7,
    1,
    'flight',
    'The Citadel has fallen. The expedition went on, and fell in the Outpost on lap 2.',
  ],
])('the story of %i legs and %i wins, ending in %s', (legs, wins, reached, story) => {
  const route = Array(legs).fill({ sector: 0, terms: 0 });
  expect(storyOf(EXPEDITION_1.content, { route, wins, reached, bossLeft: 12 }, true)).toBe(story);
});
