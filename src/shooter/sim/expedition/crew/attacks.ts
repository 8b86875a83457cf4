// Damage to creatures, and what a kill gives the crew.
import { centre } from '../../math/box.ts';
import { distanceSquared } from '../../math/motion.ts';
import { PIXEL } from '../../math/units.ts';
import { NO_DROP } from '../../model/kinds.ts';
import { row } from '../../model/ruleset.ts';
import { dropPowerUp } from '../../ships/power-ups.ts';
import { type Context, type Creature, type Hit, isPilot, type Pilot } from '../content.ts';
import { speciesOf } from '../creatures/spawn.ts';
import { eachHook } from '../loadout.ts';
import { award, awardBonus, extendChain, POINTS } from '../score.ts';

/** A kill this near a pilot who had a share in it pays twice. */
export const CLOSE_RANGE = 260 * PIXEL;

function deflects(ctx: Context, creature: Creature, { dx = 0 }: Hit): boolean {
  return creature.brain.armoured || dx * (speciesOf(ctx, creature).shieldedFrom ?? 0) < 0;
}

/** Hurts a living creature for a pilot. False if its armour turned the hit. */
export function hurtCreature(ctx: Context, creature: Creature, pilot: Pilot, hit: Hit): boolean {
  if (creature.health === 0 || deflects(ctx, creature, hit)) return false;
  const { id: causeId, weapon, damage } = hit;
  const { seat, tally, outfit } = pilot;
  const taken = Math.min(creature.health, damage);
  creature.health -= taken;
  creature.brain.hitBy |= 1 << seat;
  tally.weaponDamage[weapon] = row(tally.weaponDamage, weapon) + taken;
  if (creature.brain.part) outfit.feats.bossDamage += taken;
  extendChain(ctx, 0);
  ctx.events.push({
    type: 'enemyHit',
    id: creature.id,
    seat,
    damage,
    causeId,
    ...centre(creature),
  });
  if (creature.health === 0) killCreature(ctx, creature, pilot, weapon);
  return true;
}

/** Removes a creature with an explosion, for no points. */
export function destroyCreature(ctx: Context, creature: Creature, seat = 0, points = 0): void {
  const { id, kind } = creature;
  creature.health = 0;
  ctx.events.push({ type: 'enemyKilled', id, kind, seat, points, ...centre(creature) });
}

/** There is no last hit: everyone who hurt it has the kill. */
function killCreature(ctx: Context, creature: Creature, last: Pilot, weapon: number): void {
  const species = speciesOf(ctx, creature);
  const sharers = ctx.world.ships
    .filter(isPilot)
    .filter(({ seat }) => creature.brain.hitBy & (1 << seat));
  destroyCreature(ctx, creature, last.seat, creature.minion ? 0 : award(ctx, species.points));
  if (creature.drop !== NO_DROP) dropPowerUp(ctx, creature);
  if (!creature.minion) {
    extendChain(ctx, 1);
    for (const pilot of sharers) credit(creature, pilot, pilot === last ? weapon : pilot.weapon);
    payForRisk(ctx, creature, species.points, sharers);
  }
  species.onDeath?.(ctx, creature);
  for (const pilot of sharers) eachHook(ctx, pilot, 'onKill', (hook, use) => hook(use, creature));
}

function credit(creature: Creature, { tally, outfit }: Pilot, weapon: number): void {
  tally.kills++;
  tally.weaponKills[weapon] = row(tally.weaponKills, weapon) + 1;
  if (creature.brain.part) outfit.feats.bossParts++;
}

function payForRisk(ctx: Context, creature: Creature, points: number, sharers: Pilot[]): void {
  const { journey } = ctx;
  const place = { id: creature.id, ...centre(creature) };
  const close = sharers.filter(
    (pilot) => pilot.health > 0 && distanceSquared(pilot, creature) < CLOSE_RANGE * CLOSE_RANGE,
  );
  for (const { outfit } of close) outfit.feats.closeKills++;
  if (close.length > 0) awardBonus(ctx, 'close', points, place);

  const squad = journey.squads.find(({ id }) => id === creature.brain.squad);
  if (!squad || --squad.left > 0) return;
  journey.squads = journey.squads.filter((other) => other !== squad);
  for (const { outfit } of sharers) outfit.feats.formations++;
  extendChain(ctx, squad.size);
  awardBonus(ctx, 'formation', POINTS.formation * squad.size, place);
}
