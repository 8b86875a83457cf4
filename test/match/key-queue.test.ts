import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { KeyQueue } from '../../src/kit/match/key-queue.ts';
import { ALL_KEYS, Key } from '../../src/shooter/sim/index.ts';

const { up, down, fire } = Key;

function queued(...changes) {
  const queue = new KeyQueue();
  for (const [tick, keys] of changes) queue.push(tick, keys);
  return queue;
}

/** The keys of each tick from `first` to `last`. */
function play(queue, first, last, previous = 0) {
  const played = [];
  for (let tick = first; tick <= last; tick++)
    played.push(queue.take(tick, played.at(-1) ?? previous));
  return played;
}

describe('a key change', () => {
  test('lands on its tick and holds until the next', () => {
    expect(play(queued([2, up], [4, down]), 1, 5)).toEqual([0, up, up, down, down]);
  });

  test('lands on the next tick if it is late', () => {
    expect(play(queued([3, up]), 10, 11)).toEqual([up, up]);
  });

  test('never overtakes an earlier one', () => {
    expect(play(queued([3, up], [1, up | fire]), 1, 4)).toEqual([0, 0, up | fire, up | fire]);
  });

  test('shows for one tick if it is a tap shorter than a tick', () => {
    expect(play(queued([1, fire], [1, 0]), 1, 3)).toEqual([fire, 0, 0]);
  });

  test('lifts a held key for a tick before pressing it again', () => {
    expect(play(queued([1, fire], [2, 0], [2, fire]), 1, 4)).toEqual([fire, 0, fire, fire]);
  });

  test('counts as a second press if it is a tap on the following tick', () => {
    expect(play(queued([1, fire], [1, 0], [2, fire], [2, 0]), 1, 4)).toEqual([fire, 0, fire, 0]);
  });
});

test('a burst of any length shows every press, and is over in two ticks', () => {
  const keys = fc.nat(ALL_KEYS);
  fc.assert(
    fc.property(
      keys,
      fc.array(keys, { minLength: 1, maxLength: 200, size: 'max' }),
      (held, burst) => {
        const queue = new KeyQueue();
        queue.reset(held);
        for (const each of burst) queue.push(1, each);
        const presses = (row) =>
          row.reduce((all, now, i) => all | (now & ~(row[i - 1] ?? held)), 0);
        const played = play(queue, 1, 4, held);
        expect(presses(played.slice(0, 2))).toBe(presses(burst));
        expect(played.slice(2)).toEqual([burst.at(-1), burst.at(-1)]);
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});

describe('confirming a tick', () => {
  test('does not repeat a tap that the room played', () => {
    const queue = queued([1, fire], [1, 0]);
    queue.confirm(1, 0, fire);
    expect(play(queue, 2, 3, fire)).toEqual([0, 0]);
  });

  test('expects a tap that the room has yet to play, until it does', () => {
    const queue = queued([1, fire], [1, 0]);
    queue.confirm(1, 0, 0);
    queue.confirm(2, 0, 0);
    expect(play(queue.copy(), 3, 4)).toEqual([fire, 0]);
    queue.confirm(3, 0, fire);
    expect(play(queue, 4, 5, fire)).toEqual([0, 0]);
  });

  test('keeps the changes of later ticks', () => {
    const queue = queued([1, up], [3, down]);
    queue.confirm(1, 0, up);
    expect(play(queue, 2, 3, up)).toEqual([up, down]);
  });
});

test('playing a copy leaves the original untouched', () => {
  const queue = queued([1, up], [2, down]);
  expect(play(queue.copy(), 1, 2)).toEqual([up, down]);
  expect(play(queue, 1, 2)).toEqual([up, down]);
});

test('a reset forgets queued changes and owed presses', () => {
  const queue = queued([1, fire], [1, 0], [3, up]);
  queue.confirm(1, 0, 0);
  expect(queue.latest).toBe(up);
  queue.reset(down);
  expect(queue.latest).toBe(down);
  expect(play(queue, 2, 3)).toEqual([down, down]);
});
