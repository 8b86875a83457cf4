// When a pilot fires, charges, and turns or launches the pod.
import { CELL } from '../../sim/expedition/cells.ts';
import {
  chargeLevel,
  ForceState,
  GAME_SECOND,
  Key,
  PIXEL,
  row,
  rulesetOf,
  weaponLevel,
} from '../../sim/index.ts';
import { rowsBetween } from './chart.ts';
import type { Outlook } from './outlook.ts';
import type { Target } from './targets.ts';

/** How near its height a target must be for a beam to be worth releasing. */
const BEAM_AIM = 30 * PIXEL;
const DIGGING_CELLS = 7;

/** Whether a breakable wall is close ahead. */
export function isDigging({ chart, origin, skill }: Outlook): boolean {
  const first = chart.columnAt(origin.x, skill.reaction);
  const rows = rowsBetween(origin.y - CELL, origin.y + CELL);
  for (let column = first; column < first + DIGGING_CELLS; column++) {
    if ((chart.breakable[column] ?? 0) & rows) return true;
  }
  return false;
}

/** Whether this build's full beams do more damage in a second than its gun and pod. */
function favoursCannon({ world, rules, ship }: Outlook): boolean {
  const last = rules.beams.length - 1;
  const beam = row(rules.beams, last);
  // A wider beam hits more parts.
  const width = beam.height / row(rulesetOf(world.setup.ruleset).beams, last).height;
  const gun = row(rules.weapons, ship.weapon);
  const level = row(rules.weaponLevels, weaponLevel(ship));
  const volley = gun.damage * row(gun.ways, weaponLevel(ship)).length * level.damage;
  const pod = (rules.force.damagePerSecond * (ship.force?.level ?? 0)) / GAME_SECOND;
  return (width * beam.damage) / beam.charge > volley / (gun.cooldown * level.cooldown) + pod;
}

/** Charges while there is nothing to hurt, and against a boss if the cannon is the better weapon. */
export function trigger(view: Outlook, target: Target | undefined, digging: boolean): number {
  const { world, rules, ship, skill, origin } = view;
  if (!skill.usesCannon || digging) return Key.fire;
  if (!target) return world.enemies.length === 0 ? Key.charge : Key.fire;
  const { creature, attack } = target;
  if (attack !== 'nose') return Key.fire;
  if (creature.brain.armoured) return Key.charge;
  const level = chargeLevel(rules, ship);
  if (level < rules.beams.length && creature.brain.part && favoursCannon(view)) return Key.charge;
  const linedUp = Math.abs(target.y - origin.y) < BEAM_AIM + (creature.height >> 1);
  return level >= 2 && !linedUp ? Key.charge : Key.fire;
}

/** The key to tap, if the pod is not where the attack needs it. */
export function podKey({ ship }: Outlook, target: Target | undefined, digging: boolean): number {
  const { force } = ship;
  if (!force) return 0;
  const attack = digging ? 'nose' : target?.attack;
  if (force.side !== (attack === 'tail' ? -1 : 1)) return Key.nextWeapon;
  return (force.state === ForceState.launched) === (attack === 'launch') ? 0 : Key.force;
}
