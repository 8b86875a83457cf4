// Damage to ships, and how a wreck comes back.
import { type Body, centre, centreX, centreY } from '../../math/box.ts';
import { percent } from '../../math/units.ts';
import { updateRevive } from '../../ships/revives.ts';
import { damageShip, launch } from '../../ships/ships.ts';
import type { Content, Context, Pilot } from '../content.ts';
import { contextOf, eachHook, rulesOf } from '../loadout.ts';
import { damageScale } from '../pressure.ts';
import { awardBonus, breakChain, POINTS } from '../score.ts';

/** Later rescues in a sector pay nothing, so that dying on purpose gains nothing. */
const PAID_RESCUES = 3;

/** The part of a ship that can be hit. */
export function coreOf(ctx: Context, pilot: Pilot): Body {
  const { core } = rulesOf(ctx, pilot);
  const [x, y] = [centreX(pilot) - (core >> 1), centreY(pilot) - (core >> 1)];
  return { x, y, dx: pilot.dx, dy: pilot.dy, width: core, height: core };
}

export function hurtPilot(ctx: Context, pilot: Pilot, by: keyof Content['damage'], id: number) {
  if (pilot.shield > 0 || pilot.health === 0) return;
  const scaled = percent(ctx.content.damage[by], damageScale(ctx));
  let damage = percent(scaled, rulesOf(ctx, pilot).damageTaken);
  eachHook(ctx, pilot, 'onDamage', (hook, use) => {
    if (damage > 0) damage = hook(use, damage);
  });
  if (damage <= 0) return;
  pilot.outfit.feats.damageTaken += Math.min(damage, pilot.health);
  damageShip(contextOf(ctx, pilot), pilot, damage, id);
  breakChain(ctx);
  const hasHelp = ctx.world.ships.some(({ health }) => health > 0);
  if (pilot.health === 0 && hasHelp) pilot.respawn = ctx.content.rescueTime;
}

/** A teammate who is quick enough saves the crew a spare life. */
export function updateWreck(ctx: Context, wreck: Pilot): void {
  const { world, journey } = ctx;
  updateRevive(ctx, wreck);
  if (wreck.health > 0) {
    if (journey.rescues >= PAID_RESCUES) return;
    journey.rescues++;
    awardBonus(ctx, 'rescue', POINTS.rescue, { id: wreck.seat, ...centre(wreck) });
    return;
  }
  if (wreck.revive === 0) wreck.respawn = Math.max(0, wreck.respawn - ctx.time);
  if (wreck.respawn > 0 || world.lives === 0) return;
  world.lives--;
  launch(ctx, wreck);
}
