import { expect, test } from 'vitest';
import { CountedEvents } from '../../src/kit/client/prediction/counted-events.ts';
import { toGame } from '../../src/kit/define/to-game.ts';
import dash from '../define/dash.ts';

/** What is delivered of the room's events on `tick`, after `guessed` was shown for tick 10. */
function afterGuess(guessed, actual, tick) {
  const filter = new CountedEvents(toGame(dash), { setup: { seed: 1 }, tick: 9 });
  const wrap = (events) => events.map((data) => ({ type: 'predicted', data }));
  filter.note(wrap(guessed), 10, 'predicted');
  expect(filter.take()).toHaveLength(guessed.length);
  for (let at = 10; at <= tick; at++) {
    filter.note(at === tick ? wrap(actual) : [], at, 'confirmed');
    filter.forgetBefore(at);
  }
  return filter.take().map(({ data }) => data);
}

test.each([
  ['moved by a few ticks', [{ id: 1 }], [{ id: 1 }], 14, []],
  ['much later', [{ id: 1 }], [{ id: 1 }], 30, [{ id: 1 }]],
  ['shifted a little', [{ x: 100, power: 0.5 }], [{ x: 104, power: 0.6 }], 11, []],
  ['far away', [{ x: 100.5 }], [{ x: 700.5 }], 10, [{ x: 700.5 }]],
  ['about another player', [{ id: 1 }], [{ id: 2 }], 10, [{ id: 2 }]],
  ['one more than was guessed', ['pop', 'pop'], ['pop', 'pop', 'pop'], 10, ['pop']],
  ['new, beside its neighbour', [{ x: 50 }], [{ x: 51 }, { x: 50 }], 10, [{ x: 51 }]],
])('an event that is %s', (_, guessed, actual, tick, delivered) => {
  expect(afterGuess(guessed, actual, tick)).toEqual(delivered);
});
