import { expect, test } from 'vitest';
import { pickupBox } from '../../src/shooter/sim/expedition/crew/draft.ts';
import { centre, PIXEL, Stage, shipAt, step } from '../../src/shooter/sim/index.ts';
import { join, leave, ofType, run } from '../game/arena.ts';
import { put, rig } from './systems-rig.ts';

function offered(options) {
  const match = rig(options);
  match.beatBoss();
  match.until(() => match.ship.outfit.offer);
  return match;
}

function flyInto(ship, offer, index) {
  const { x, y } = centre(pickupBox(offer, index));
  put(ship, x / PIXEL, y / PIXEL);
}

const upgradesOf = ({ outfit }) => outfit.build.upgrades;

test('a pilot takes one of three by flying into it, while a friend is still choosing', () => {
  const { world, ship } = offered({ pilots: 2 });
  const { offer } = ship.outfit;
  expect(new Set(offer.upgrades).size).toBe(3);
  flyInto(ship, offer, 2);
  run(world, 20);
  expect(world.ships.map(upgradesOf)).toEqual([[offer.upgrades[2]], []]);
});

test('a slow pilot holds nobody up, and is given the nearest', () => {
  const { journey, ship, until } = offered();
  const { offer } = ship.outfit;
  put(ship, 1520, 350);
  const events = until(() => upgradesOf(ship).length > 0);
  expect(journey.route).toHaveLength(2);
  expect(ofType(events, 'upgradeTaken')).toMatchObject([
    { upgrade: offer.upgrades[0], granted: true },
  ]);
});

test('a pilot who was wrecked by the boss flies again, and has an offer', () => {
  const { world, wreck, beatBoss, until, ship } = rig({ pilots: 2 });
  const friend = shipAt(world, 2);
  world.lives = 0;
  put(friend, 900, 900);
  wreck(friend);
  beatBoss();
  until(() => ship.outfit.offer);
  expect([friend.health, friend.outfit.offer.upgrades.length]).toEqual([100, 3]);
});

test('a late joiner catches up, with no upgrade twice', () => {
  const { world, journey, ship, beatBoss, meetBoss } = rig();
  beatBoss();
  beatBoss();
  meetBoss();
  step(world, [join(2)]);
  run(world, 2);
  expect([journey.stage, upgradesOf(ship).length]).toEqual([Stage.boss, 2]);
  expect(new Set(upgradesOf(shipAt(world, 2))).size).toBe(2);
});

test('rejoining neither deals again nor gives a second upgrade', () => {
  const { world, ship } = offered();
  const { offer } = ship.outfit;
  const rejoin = () => [leave(1), join(1)].map((command) => step(world, [command]));
  rejoin();
  expect(ship.outfit.offer.upgrades).toEqual(offer.upgrades);
  flyInto(ship, offer, 0);
  run(world, 20);
  rejoin();
  expect([upgradesOf(ship), ship.outfit.offer]).toEqual([[offer.upgrades[0]], null]);
});
