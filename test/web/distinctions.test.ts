import { expect, test } from 'vitest';
import { distinguish } from '../../src/shooter/web/records/distinctions.ts';

const IDLE = { score: 0, wave: 3, kills: 0, deaths: 1, bestCombo: 10, bossKills: 0 };
const reasons = (...runs) =>
  distinguish(runs.map((run) => ({ ...IDLE, ...run }))).map(({ reason }) => reason);

test('each pilot is credited with something that they led in', () => {
  expect(reasons({ score: 900 }, { kills: 9 }, { bestCombo: 15 }, { deaths: 0 })).toEqual([
    'Top score',
    'Most kills',
    'Best combo',
    'Fewest ships lost',
  ]);
});

test('a shared lead goes to the pilot who has no other', () => {
  expect(reasons({ score: 900, kills: 9 }, { score: 900 }, { kills: 4 })).toEqual([
    'Most kills',
    'Top score',
    'Stopped 4 enemies',
  ]);
});

test('nobody leads a figure that everyone shares, so a lone pilot leads none', () => {
  expect(reasons({}, {})).toEqual(['Flew into wave 3', 'Flew into wave 3']);
  expect(reasons({ score: 900, bestCombo: 24 })).toEqual(['Chained ×2.4']);
});
