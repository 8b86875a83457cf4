import { expect, test } from 'vitest';
import { toGame } from '../../src/kit/define/to-game.ts';
import { setPage } from '../../src/kit/web/game/page.ts';
import { boardPath, inMode, readChoice } from '../../src/kit/web/leaderboard/board-choice.ts';
import { formatPeriod, neighbours } from '../../src/kit/web/leaderboard/past-periods.ts';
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

test.each([
  ['?period=week&date=2021-01-03', '?period=week&date=2020-12-28'],
  ['?period=Month&date=2020/2/29).', '?period=month&date=2020-02'],
  ['?period=week&date=2021-02-30', '?period=week'],
  ['?period=week&date=2999-01-01', '?period=week'],
  ['?date=2021-01-03', ''],
])('%s is the board at %s', (typed, proper) => {
  expect(boardPath(readChoice(typed))).toBe(`/leaderboard${proper}`);
});

test('stepping passes over months with no board, and ends at the present', () => {
  const kept = ['2021-03', '2020-12', '2020-07'];
  expect(neighbours('month', '', kept)).toEqual({ earlier: '2021-03' });
  expect(neighbours('month', '2020-12', kept)).toEqual({ earlier: '2020-07', later: '2021-03' });
  expect(neighbours('month', '2021-03', kept).later).toBe('');
  expect(neighbours('month', '2020-07', kept).earlier).toBeUndefined();
  expect(neighbours('month', '2020-12')).toEqual({ earlier: '2020-11', later: '2021-01' });
  expect(formatPeriod('week', '2020-12-28')).toMatch(/^Dec 28, 2020\s–\sJan 3, 2021$/);
});
