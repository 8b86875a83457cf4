import type { Foe } from '../enemies/enemies.ts';
import { centre } from '../math/box.ts';
import type { TickContext } from '../model/context.ts';
import { NO_DROP } from '../model/kinds.ts';
import { row } from '../model/ruleset.ts';
import type { Boss, Enemy, Ship } from '../model/world.ts';
import { dropPowerUp } from '../ships/power-ups.ts';
import { awardKill } from '../ships/score.ts';

/** A missile, or contact with a pod. */
interface Hit {
  readonly id: number;
  /** A `ShotKind`. */
  readonly weapon: number;
  readonly damage: number;
}

/** Hurts a living foe, and gives the kill to `attacker` if that finishes it. */
export function damageFoe(ctx: TickContext, foe: Foe, attacker: Ship, hit: Hit): void {
  const { id: causeId, weapon, damage } = hit;
  const { seat, tally } = attacker;
  const taken = Math.min(foe.health, damage);
  foe.health -= taken;
  tally.weaponDamage[weapon] = row(tally.weaponDamage, weapon) + taken;
  const { x, y } = centre(foe);
  ctx.events.push({ type: 'enemyHit', id: foe.id, seat, damage, causeId, x, y });
  if ('phase' in foe) {
    if (foe.health > 0) advancePhase(ctx, foe);
    else killBoss(ctx, foe, attacker, weapon);
  } else if (foe.health === 0) {
    // Minions give no points or combo, so that dragging out a boss fight gains nothing.
    const points = foe.minion
      ? 0
      : awardKill(attacker, row(ctx.rules.enemies, foe.kind).points, weapon);
    destroy(ctx, foe, seat, points);
  }
}

function destroy(ctx: TickContext, enemy: Enemy, seat: number, points: number): void {
  const { id, kind } = enemy;
  enemy.health = 0;
  const { x, y } = centre(enemy);
  ctx.events.push({ type: 'enemyKilled', id, kind, seat, points, x, y });
  if (enemy.drop !== NO_DROP) dropPowerUp(ctx, enemy);
}

function advancePhase({ rules, events }: TickContext, boss: Boss): void {
  const passed = rules.bossFight.phasesFrom.filter(
    (from) => boss.health * 100 <= boss.maxHealth * from,
  );
  const phase = 1 + passed.length;
  if (phase <= boss.phase) return;
  boss.phase = phase;
  events.push({ type: 'bossPhase', id: boss.id, phase, ...centre(boss) });
}

/** The points go to the last hit and the credit to the whole team. Its fire and minions go with it. */
function killBoss(ctx: TickContext, boss: Boss, attacker: Ship, weapon: number): void {
  const { world, rules, events } = ctx;
  const { id, kind } = boss;
  const { seat } = attacker;
  const points = awardKill(attacker, rules.bossFight.points, weapon);
  events.push({ type: 'bossKilled', id, kind, seat, points, ...centre(boss) });
  for (const { tally } of world.ships) {
    tally.bossKills++;
    if (world.bossesBeaten === 0) tally.firstBossTick = world.tick;
  }
  for (const enemy of world.enemies) {
    if (enemy.minion && enemy.health > 0) destroy(ctx, enemy, seat, 0);
  }
  world.boss = null;
  world.bossesBeaten++;
  world.enemyMissiles = [];
  world.lives += rules.bossFight.lives;
  if (rules.bossFight.lives > 0) events.push({ type: 'lifeGained' });
}
