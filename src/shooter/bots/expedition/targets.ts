// What to shoot at, with what, and from where.
import { CELL } from '../../sim/expedition/cells.ts';
import { type Creature, isCreature } from '../../sim/expedition/content.ts';
import { planOf } from '../../sim/expedition/creatures/boss.ts';
import { speciesOf } from '../../sim/expedition/creatures/spawn.ts';
import { sectorOf } from '../../sim/expedition/terrain/terrain.ts';
import { centreX, centreY, clamp, FIELD, PIXEL, row, travel } from '../../sim/index.ts';
import type { Point } from '../perception.ts';
import type { Outlook } from './outlook.ts';

/** The gun and the pod on the nose, the pod on the tail, or the pod launched to grind on it. */
export type Attack = 'nose' | 'tail' | 'launch';

/** Its point is where to attack from. */
export interface Target extends Point {
  readonly creature: Creature;
  readonly attack: Attack;
  readonly cost: number;
}

const HOME_X = 440 * PIXEL;
const BOSS_RANGE = 620 * PIXEL;
const TAIL_RANGE = 380 * PIXEL;
/** Any nearer than this, there is no time to line up. */
const POINT_BLANK = 130 * PIXEL;
const EDGE = 110 * PIXEL;
/** The heights at which a boss's part is tried, as shares of its own from its centre. */
const AIMS = [0, -0.35, 0.35];
const CENTRE_AIM = [0];

/** Teammates fly in a staggered line, so that one volley does not find them all. */
export const homeX = ({ ship }: Outlook): number => HOME_X + (ship.seat - 1) * 90 * PIXEL;

/** How far out from a creature a level line of fire is clear, to its left (-1) or its right (1). */
function clearRange(
  view: Outlook,
  creature: Creature,
  y: number,
  side: number,
  armour: Creature[],
) {
  const { chart } = view;
  const face = centreX(creature) + side * (creature.width >> 1);
  let range = side < 0 ? face : FIELD.width - face;
  for (const other of armour) {
    if (other === creature || y < other.y - 4 * PIXEL || y > other.y + other.height + 4 * PIXEL)
      continue;
    const beyond = side * (centreX(other) - face) + (other.width >> 1);
    if (beyond > 0) range = Math.min(range, Math.max(0, beyond - other.width));
  }
  const rows = 1 << ((y / CELL) | 0);
  const first = chart.columnAt(face, 0);
  for (let cells = 0; cells * CELL < range; cells++) {
    if (chart.solid(first + side * cells, 0) & rows) return Math.max(0, cells - 1) * CELL;
  }
  return range;
}

/** How much a creature is worth going out of the way for, as a length. */
function worthOf(view: Outlook, creature: Creature): number {
  const species = speciesOf(view, creature);
  if (!creature.brain.part) return species.drop === undefined ? 0 : 500 * PIXEL;
  // An armoured part may open at any moment, so it is better than nothing.
  if (creature.brain.armoured) return -3000 * PIXEL;
  const { parts } = sectorOf(view).boss;
  const matters =
    planOf(view, creature).vital || parts.some(({ guardedBy }) => guardedBy?.includes(species));
  return (matters ? 900 : 400) * PIXEL;
}

/** The height of a creature by the time that a shot gets there, as far as the pilot allows for that. */
function leadOf({ world, rules, ship, skill, origin }: Outlook, creature: Creature): number {
  const shot = travel(row(rules.weapons, ship.weapon).speed, world.setup.speedPercent);
  const flight = (Math.abs(centreX(creature) - origin.x) * skill.lead) / (100 * shot);
  // Only a boss holds its course for long enough to be worth leading.
  return creature.dy * (creature.brain.part ? skill.reaction + flight : skill.reaction / 2);
}

/** Where to attack from, as an x, or undefined if this attack cannot reach it. */
function stationFor(view: Outlook, creature: Creature, attack: Attack, range: number) {
  const { origin, rules, ship, skill } = view;
  const left = creature.x + creature.dx * skill.reaction;
  const right = left + creature.width;
  const stagger = homeX(view) - HOME_X;
  if (attack === 'launch') {
    const x = (left + right - rules.force.width + ship.width) / 2 - rules.force.reach;
    return x > EDGE && x < left - POINT_BLANK ? x : undefined;
  }
  if (range < POINT_BLANK + EDGE / 2) return undefined;
  const room = range - EDGE / 2;
  if (creature.brain.part) {
    return attack === 'nose'
      ? Math.max(EDGE, left - Math.min(room, BOSS_RANGE - stagger))
      : Math.min(FIELD.width - EDGE, right + Math.min(room, TAIL_RANGE + stagger));
  }
  if (attack === 'tail') {
    if (right > origin.x - POINT_BLANK / 2) return undefined;
    return clamp(
      Math.max(homeX(view), right + TAIL_RANGE),
      0,
      Math.min(right + room, FIELD.width / 2),
    );
  }
  const x = Math.max(homeX(view), left - room);
  return left > Math.max(origin.x, x) + POINT_BLANK && x < FIELD.width / 2 ? x : undefined;
}

/** What each attack costs beside the flight to its station, as a length. The gun is the strongest. */
const ATTACKS = [
  { attack: 'nose', side: -1, price: 0 },
  { attack: 'tail', side: 1, price: 700 * PIXEL },
  { attack: 'launch', side: 0, price: 1300 * PIXEL },
] as const;

/** The creature that is most worth lining up on. A pilot tends to stay with the one of `lastId`. */
export function chooseTarget(view: Outlook, lastId: number | undefined): Target | undefined {
  const { world, origin, ship } = view;
  const creatures = world.enemies.filter(isCreature);
  const armour = creatures.filter(({ brain }) => brain.armoured);
  let best: Target | undefined;
  for (const creature of creatures) {
    const { part, armoured, heading } = creature.brain;
    if (creature.x > FIELD.width || creature.x + creature.width < 0) continue;
    if (centreY(creature) < 0 || centreY(creature) > FIELD.height) continue;
    if (armoured && !(part && planOf(view, creature).vital)) continue;
    const { shieldedFrom } = speciesOf(view, creature);
    const worth = worthOf(view, creature) + (creature.id === lastId ? 250 * PIXEL : 0);
    const far = part ? 0 : Math.abs(centreX(creature) - origin.x) / 2;
    for (const { attack, side, price } of ATTACKS) {
      if (side === shieldedFrom || (attack !== 'nose' && !ship.force)) continue;
      if (attack === 'launch' && !part) continue;
      // What chases the ship will not go away by itself.
      const base = far - worth + (attack === 'tail' && !part && heading > 0 ? 0 : price);
      for (const aim of part && side !== 0 ? AIMS : CENTRE_AIM) {
        const height = centreY(creature) + aim * creature.height;
        const climb = Math.abs(height - origin.y) * (part ? 1 : 2) + Math.abs(aim) * 600 * PIXEL;
        if (best && base + climb >= best.cost) continue;
        const range = side === 0 ? 0 : clearRange(view, creature, height, side, armour);
        const x = stationFor(view, creature, attack, range);
        if (x === undefined) continue;
        const cost = base + climb + Math.abs(x - origin.x) / 2;
        if (best && cost >= best.cost) continue;
        best = { creature, attack, cost, x, y: height + leadOf(view, creature) };
      }
    }
  }
  return best;
}
