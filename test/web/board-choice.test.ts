import { expect, test } from 'vitest';
import { toGame } from '../../src/kit/define/to-game.ts';
import { setPage } from '../../src/kit/web/game/page.ts';
import { boardPath, inMode, readChoice } from '../../src/kit/web/leaderboard/board-choice.ts';
import laps from '../define/laps.ts';

setPage({ game: toGame(laps), name: 'Laps' });

test.each(laps.options.track.choices.slice(1))('the address of the %s board opens it', (track) => {
  const choice = { ...readChoice(''), players: 16, options: { laps: 2.5, walls: true, track } };
  expect(readChoice(boardPath(choice))).toEqual(choice);
});

test('the default picks have the plain address', () => {
  expect(boardPath({ ...readChoice(''), options: { laps: 3, walls: false } })).toBe('/leaderboard');
});

test('a mangled link keeps the picks that can be read', () => {
  expect(readChoice('?options=laps:4,WALLS:on.').options).toEqual({ walls: true });
});

test('an older version is found by its id, and keeps only the filters that it has', () => {
  expect(readChoice('?mode=Laps_v0.9).').mode).toBe('laps_v0.9');
  const choice = readChoice('?players=9&options=laps:5');
  expect(boardPath(inMode(choice, 'laps_v0.9'))).toBe('/leaderboard?mode=laps_v0.9');
});
