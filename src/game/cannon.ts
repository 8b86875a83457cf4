import { type Ruleset, row } from './ruleset.ts';
import type { Ship } from './world.ts';

/** The level of the beam that letting go now would fire, or 0 for none. */
export function chargeLevel(rules: Ruleset, ship: Ship): number {
  let level = 0;
  for (const beam of rules.beams) if (ship.charge >= beam.charge) level++;
  return level;
}

/** In thousandths of a full charge. */
export function chargeProgress(rules: Ruleset, ship: Ship): number {
  return ((1000 * ship.charge) / fullCharge(rules)) | 0;
}

function fullCharge({ beams }: Ruleset): number {
  return row(beams, beams.length - 1).charge;
}
