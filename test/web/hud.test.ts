import { expect, test } from 'vitest';
import { shooter } from '../../src/shooter/game.ts';
import { REVIVED, shipAt } from '../../src/shooter/sim/index.ts';
import { advice, readPilot } from '../../src/shooter/web/hud/revival.ts';
import { arena, kill, run, runUntil, wreck } from '../game/arena.ts';

/** The first pilot is a wreck with no spare lives, and the second has just come alongside. */
function rescue() {
  const { world, ship } = arena({ pilots: 2 });
  world.lives = 0;
  wreck(world, ship);
  const confirmed = shooter.copy(world);
  Object.assign(shipAt(world, 2), { x: ship.x, y: ship.y });
  return { confirmed, previous: world, seat: 1 };
}

test('a death that is only predicted takes back neither damage nor score', () => {
  const { world, ship } = arena();
  const confirmed = shooter.copy(world);
  kill(world);
  wreck(world, ship);
  expect(ship.tally.score).toBeGreaterThan(0);
  expect(readPilot({ confirmed, previous: world }, 1)).toMatchObject({
    health: 1,
    score: ship.tally.score,
  });
});

test('both pilots are told of a revival as it is drawn, before the room confirms it', () => {
  const frame = rescue();
  run(frame.previous, 2);
  expect([1, 2].map((seat) => advice({ ...frame, seat }, () => 'Ada'))).toEqual([
    'Hold on. You are being revived.',
    'Reviving Ada…',
  ]);
});

test('a revival that is only predicted to be over stays full until the room agrees', () => {
  const frame = rescue();
  runUntil(frame.previous, 'shipRevived');
  expect(readPilot(frame, 1)).toMatchObject({ health: 0, rescued: true, revive: REVIVED });
});
