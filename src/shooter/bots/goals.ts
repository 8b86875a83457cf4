// Where a pilot would like to be, if nothing were in the way.
import { type Body, centre, centreX, centreY, FIELD, PIXEL, row, travel } from '../sim/index.ts';
import type { Perception, Point } from './perception.ts';

const HOME_X = 420 * PIXEL;
const BOSS_RANGE = 560 * PIXEL;
/** An enemy nearer than this is left alone: there is no time to line up on it. */
const POINT_BLANK = 140 * PIXEL;

export function minBy<T>(things: readonly T[], cost: (thing: T) => number): T | undefined {
  let best: T | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (const thing of things) {
    const price = cost(thing);
    if (price < least) [best, least] = [thing, price];
  }
  return best;
}

const distance = (from: Point, to: Body) =>
  Math.abs(centreX(to) - from.x) + Math.abs(centreY(to) - from.y);

const ahead = (body: Body, ticks: number): Point => ({
  x: centreX(body) + body.dx * ticks,
  y: centreY(body) + body.dy * ticks,
});

/** The enemy that is easiest to line up on, or else the boss. */
export function chooseTarget({ world, origin }: Perception): Body | undefined {
  if (world.boss?.active) return world.boss;
  const inSight = world.enemies.filter(({ x }) => x > origin.x + POINT_BLANK && x < FIELD.width);
  return minBy(inSight, (enemy) => Math.abs(centreY(enemy) - origin.y) * 3 + enemy.x);
}

/** Only a boss holds its course for long enough to be worth leading. */
function leadTicks({ world, rules, ship, skill, origin }: Perception, target: Body): number {
  if (target !== world.boss) return 0;
  const shot = travel(row(rules.weapons, ship.weapon).speed, world.setup.speedPercent);
  return (Math.max(0, target.x - origin.x) * skill.lead) / (100 * shot);
}

export function chooseGoal(view: Perception, target: Body | undefined): Point {
  const { world, ship, skill, rng, origin } = view;
  const wrecks = world.lives === 0 ? world.ships.filter(({ health }) => health === 0) : [];
  const wreck = minBy(wrecks, (each) => distance(origin, each));
  if (wreck) return centre(wreck);

  const pickups = world.powerUps.filter(({ seat }) => seat === 0 || seat === ship.seat);
  const pickup = minBy(pickups, (each) => distance(origin, each));
  if (pickup && distance(origin, pickup) < skill.pickupRange * PIXEL)
    return ahead(pickup, skill.reaction);

  // Teammates fly in a staggered line, so that one volley does not find them all.
  const stagger = (ship.seat - 1) * 110 * PIXEL;
  const home = HOME_X + stagger;
  if (!target) return { x: home, y: (FIELD.height * (1 + ((ship.seat + 1) % 3))) / 4 };
  const y =
    ahead(target, skill.reaction + leadTicks(view, target)).y +
    rng(-skill.blur, skill.blur) * PIXEL;
  if (target !== world.boss) return { x: home, y };
  return { x: Math.max(HOME_X / 2, target.x - BOSS_RANGE - stagger), y };
}
