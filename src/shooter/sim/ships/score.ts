import { TICKS_PER_SECOND } from '../math/units.ts';
import { row } from '../model/ruleset.ts';
import type { Ship } from '../model/world.ts';

/** A combo of 1.0. Combos are in thousandths. */
export const BASE_COMBO = 1000;
export const MAX_COMBO = 3000;
const COMBO_RISE = 100;

/** The combo's timers count ticks, not game time, so they are the same at any game speed. */
export const COMBO_GRACE_TICKS = 3 * TICKS_PER_SECOND;
const COMBO_FALL_PER_TICK = 500 / TICKS_PER_SECOND;

/** Credits a kill, and returns the points that it gave. */
export function awardKill(ship: Ship, points: number, weapon: number): number {
  const { tally } = ship;
  const awarded = ((points * ship.combo) / BASE_COMBO) | 0;
  ship.combo = Math.min(MAX_COMBO, ship.combo + COMBO_RISE);
  ship.comboGrace = COMBO_GRACE_TICKS;
  ship.streak++;
  tally.score += awarded;
  tally.kills++;
  tally.weaponKills[weapon] = row(tally.weaponKills, weapon) + 1;
  tally.bestCombo = Math.max(tally.bestCombo, ship.combo);
  return awarded;
}

export function decayCombo(ship: Ship): void {
  if (ship.comboGrace > 0) ship.comboGrace--;
  else ship.combo = Math.max(BASE_COMBO, ship.combo - COMBO_FALL_PER_TICK);
}

export function resetCombo(ship: Ship): void {
  ship.combo = BASE_COMBO;
  ship.comboGrace = 0;
  ship.streak = 0;
}
