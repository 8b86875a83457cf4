import { centreX, centreY } from './box.ts';
import type { Foe } from './foes.ts';
import { NO_DROP } from './kinds.ts';
import { dropPowerUp } from './power-ups.ts';
import { row } from './ruleset.ts';
import { awardKill } from './score.ts';
import type { Turn } from './turn.ts';
import type { Boss, Enemy, Ship } from './world.ts';

/** A missile, or a pod's touch. */
export interface Blow {
  readonly id: number;
  /** A `ShotKind`. */
  readonly weapon: number;
  readonly damage: number;
}

/** Hurts a living foe, and gives the kill to `attacker` if that finishes it. */
export function hit(
  turn: Turn,
  foe: Foe,
  attacker: Ship,
  { id: causeId, weapon, damage }: Blow,
): void {
  const { seat, tally } = attacker;
  const taken = Math.min(foe.health, damage);
  foe.health -= taken;
  tally.weaponDamage[weapon] = row(tally.weaponDamage, weapon) + taken;
  turn.events.push({
    type: 'enemyHit',
    id: foe.id,
    seat,
    damage,
    causeId,
    x: centreX(foe),
    y: centreY(foe),
  });
  if ('phase' in foe) {
    if (foe.health > 0) advancePhase(turn, foe);
    else killBoss(turn, foe, attacker, weapon);
  } else if (foe.health === 0) {
    // Not even combo comes from a minion, or stalling a boss would raise its prize.
    const points = foe.minion
      ? 0
      : awardKill(attacker, row(turn.rules.enemies, foe.kind).points, weapon);
    destroy(turn, foe, seat, points);
  }
}

function destroy(turn: Turn, enemy: Enemy, seat: number, points: number): void {
  const { id, kind } = enemy;
  enemy.health = 0;
  turn.events.push({
    type: 'enemyKilled',
    id,
    kind,
    seat,
    points,
    x: centreX(enemy),
    y: centreY(enemy),
  });
  if (enemy.drop !== NO_DROP) dropPowerUp(turn, enemy);
}

function advancePhase({ rules, events }: Turn, boss: Boss): void {
  const passed = rules.bossFight.phasesFrom.filter(
    (from) => boss.health * 100 <= boss.maxHealth * from,
  );
  const phase = 1 + passed.length;
  if (phase <= boss.phase) return;
  boss.phase = phase;
  events.push({ type: 'bossPhase', id: boss.id, phase, x: centreX(boss), y: centreY(boss) });
}

/** The points go to the last hit and the credit to the whole team. Its fire and minions go with it. */
function killBoss(turn: Turn, boss: Boss, attacker: Ship, weapon: number): void {
  const { world, rules, events } = turn;
  const { id, kind } = boss;
  const { seat } = attacker;
  const points = awardKill(attacker, rules.bossFight.points, weapon);
  events.push({ type: 'bossKilled', id, kind, seat, points, x: centreX(boss), y: centreY(boss) });
  for (const { tally } of world.ships) {
    tally.bossKills++;
    if (world.bossesBeaten === 0) tally.firstBossTick = world.tick;
  }
  for (const enemy of world.enemies) {
    if (enemy.minion && enemy.health > 0) destroy(turn, enemy, seat, 0);
  }
  world.boss = null;
  world.bossesBeaten++;
  world.enemyMissiles = [];
  world.lives += rules.bossFight.lives;
  if (rules.bossFight.lives > 0) events.push({ type: 'lifeGained' });
}
