import { expect, test } from 'vitest';
import { drawnShips, eachBetween } from '../../src/shooter/web/playfield/interpolation.ts';

const box = { y: 0, dx: 0, dy: 0, width: 4000, height: 2000 };

function centres(previous, next, alpha) {
  const seen = [];
  eachBetween(previous, next, alpha, ({ id }, x, y) => seen.push({ id, x, y }));
  return seen;
}

function frameOf({ predicted, confirmed }) {
  return {
    next: { ships: [{ ...box, seat: 1, x: 0, health: predicted }] },
    confirmed: { ships: [{ ...box, seat: 1, x: 50_000, health: confirmed }] },
    poses: [{ seat: 1, x: 10_000, y: 0 }],
    seat: 1,
  };
}

test('a body is drawn between its own two places, whatever its place in the list', () => {
  const previous = [
    { ...box, id: 1, x: 0 },
    { ...box, id: 2, x: 80_000 },
  ];
  const next = [
    { ...box, id: 2, x: 76_000 },
    { ...box, id: 1, x: 4000, y: 800 },
  ];
  expect(centres(previous, next, 0.25)).toEqual([
    { id: 2, x: 810, y: 10 },
    { id: 1, x: 30, y: 12 },
  ]);
});

test('a body that the next tick removes flies on until that tick comes', () => {
  const doomed = { ...box, id: 1, x: 10_000, dx: -1000 };
  expect(centres([doomed], [], 0.5)).toEqual([{ id: 1, x: 115, y: 10 }]);
});

test('a new body flies in along its path', () => {
  const fresh = { ...box, id: 1, x: 10_000, dx: 3000 };
  expect(centres([], [fresh], 0.5)).toEqual([{ id: 1, x: 105, y: 10 }]);
});

test('a death that is only predicted leaves the ship flying at its pose', () => {
  const frame = frameOf({ predicted: 0, confirmed: 20 });
  expect(drawnShips(frame)).toMatchObject([{ wrecked: false, x: 120 }]);
});

test('a confirmed wreck stays where it fell while its replacement is only predicted', () => {
  const frame = frameOf({ predicted: 100, confirmed: 0 });
  expect(drawnShips(frame)).toMatchObject([{ wrecked: true, x: 520 }]);
});

test("the viewer's ship is drawn over the others", () => {
  const world = { ships: [1, 2, 3].map((seat) => ({ ...box, seat, x: 0, health: 100 })) };
  const drawn = drawnShips({ next: world, confirmed: world, poses: [], seat: 2 });
  expect(drawn.map(({ ship }) => ship.seat)).toEqual([1, 3, 2]);
});
