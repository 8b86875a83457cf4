import fc from 'fast-check';
import { expect, test } from 'vitest';
import { contrast, paletteOf } from '../../src/kit/web/define/look/palette.ts';
import { setPage } from '../../src/kit/web/game/page.ts';
import { fromServer, t } from '../../src/kit/web/game/wording.ts';
import { standings, verdict } from '../../src/kit/web/results/standings.ts';
import { WORDS } from '../../src/shooter/web/words.ts';

const colour = fc.nat(0xffffff).map((value) => `#${value.toString(16).padStart(6, '0')}`);

test('any two colours give text that can be read on every surface', () => {
  fc.assert(
    fc.property(colour, colour, colour, (accent, background, seat) => {
      const { tokens, legible } = paletteOf({ accent, background });
      const { text, dim, gold, go, danger, ink, well, deep, raised } = tokens;
      for (const front of [text, dim, gold, go, danger, tokens.accent, legible(seat)]) {
        for (const back of [ink, well, deep, raised]) {
          expect(contrast(front, back)).toBeGreaterThanOrEqual(4.5);
        }
      }
      expect(contrast(tokens['on-brand'], tokens.brand)).toBeGreaterThanOrEqual(4.5);
    }),
    { seed: 14, numRuns: 100 },
  );
});

test('colours that are readable already are kept', () => {
  const { dark, tokens } = paletteOf({ accent: '#0044aa', background: '#fdf6e3' });
  expect([dark, tokens.ink, tokens.accent]).toEqual([false, '#fdf6e3', '#0044aa']);
});

test("text is neutral, unless the game has words of its own, and so is the server's", () => {
  const refusal = 'Pilots cannot call in wingmen';
  setPage({});
  expect(t('Play with a player in play')).toBe('Play with a player in play');
  expect(fromServer(refusal)).toBe('Players cannot call in bots');
  setPage({ words: WORDS });
  expect(t('Play with a player in play, and replay')).toBe(
    'Fly with a pilot in flight, and replay',
  );
  expect(fromServer(refusal)).toBe(refusal);
});

const runs = (...scores) => scores.map((score, at) => ({ pilotId: `P${at}`, name: 'Ada', score }));

test('equal scores share a place, whichever way they are ranked', () => {
  const places = (lower) =>
    standings(runs(5, 9, 5, 1), lower).map(({ run, place }) => `${place}: ${run.score}`);
  expect(places(false)).toEqual(['1: 9', '2: 5', '2: 5', '4: 1']);
  expect(places(true)).toEqual(['1: 1', '2: 5', '2: 5', '4: 9']);
});

test.each([
  [[3], undefined],
  [[3, 1], 'You win'],
  [[1, 3], '\u2068Ada\u2069 wins'],
  [[3, 3, 1], 'You share the win'],
  [[1, 3, 3], 'A shared win'],
  [[2, 2], 'All level'],
])('the scores %j, the first of them yours, are told as %j', (scores, told) => {
  expect(verdict(standings(runs(...scores)), 'P0')).toBe(told);
});
