import { centreY } from '../math/box.ts';
import type { TickContext } from '../model/context.ts';
import { Key } from '../model/input.ts';
import { ShotKind } from '../model/kinds.ts';
import { type Ruleset, row } from '../model/ruleset.ts';
import type { Ship } from '../model/world.ts';
import { launchMissile } from './missiles.ts';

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

/** Charges while the key is held, and fires when it comes up, even for less than a tick. */
export function updateCannon(ctx: TickContext, ship: Ship): void {
  const held = (ship.keys & Key.charge) !== 0;
  if (ship.charge > 0 && (!held || ship.pressed & Key.charge)) release(ctx, ship);
  if (!held) return;
  const before = chargeLevel(ctx.rules, ship);
  ship.charge = Math.min(fullCharge(ctx.rules), ship.charge + ctx.time);
  const level = chargeLevel(ctx.rules, ship);
  if (level > before) ctx.events.push({ type: 'chargeLevel', seat: ship.seat, level });
}

function release(ctx: TickContext, ship: Ship): void {
  const level = chargeLevel(ctx.rules, ship);
  ship.charge = 0;
  if (level === 0) return;
  const beam = row(ctx.rules.beams, level - 1);
  const { damage, speed } = beam;
  const shot = { weapon: ShotKind.beam, size: beam, damage, power: level, speed, fuel: 0 };
  const x = ship.x + ship.width + (beam.width >> 1);
  const y = centreY(ship);
  const id = launchMissile(ctx, ship, shot, x, y, 0);
  ctx.events.push({ type: 'beamFired', id, seat: ship.seat, level, x, y });
}
