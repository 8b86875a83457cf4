// A boss rests, signals its pattern's next move, makes it, and rests again.

import { TURN } from '../math/angles.ts';
import { centre } from '../math/box.ts';
import { approach, moveBy } from '../math/motion.ts';
import { atRate, FIELD, travel } from '../math/units.ts';
import type { TickContext } from '../model/context.ts';
import { bossId } from '../model/ids.ts';
import { BossAttack } from '../model/kinds.ts';
import { type BossMove, row } from '../model/ruleset.ts';
import type { Boss } from '../model/world.ts';
import { aimMove, hasRoomFor, updateMove } from './boss-moves.ts';

export function spawnBoss({ world, rules }: TickContext, kind: number, pilots: number): void {
  const { width, height, health, healthPerPilot, healthPerBossBeaten } = rules.bossFight;
  const maxHealth = health + healthPerPilot * pilots + healthPerBossBeaten * world.bossesBeaten;
  world.boss = {
    x: rules.enemyEntryX,
    y: (FIELD.height - height) >> 1,
    dx: 0,
    dy: 0,
    width,
    height,
    id: bossId(world.wave.number),
    kind,
    health: maxHealth,
    maxHealth,
    phase: 1,
    active: false,
    age: 0,
    attack: BossAttack.none,
    signal: 0,
    signalLength: 0,
    aim: TURN / 2,
    sweepTo: 0,
    targetX: 0,
    targetY: 0,
    patternPhase: 1,
    move: 0,
    bursts: 0,
    reload: 0,
    shots: 0,
    minions: 0,
  };
}

export function updateBoss(ctx: TickContext): void {
  const { boss } = ctx.world;
  if (!boss) return;
  boss.age += ctx.time;
  boss.active = boss.age >= ctx.rules.bossFight.entrance;
  patrol(ctx, boss);
  if (!boss.active) return;
  if (boss.attack === BossAttack.none) rest(ctx, boss);
  else attack(ctx, boss, row(patternOf(ctx, boss), boss.move));
}

function patternOf({ rules }: TickContext, boss: Boss): readonly BossMove[] {
  return row(row(rules.bosses, boss.kind).phases, boss.patternPhase - 1).pattern;
}

/** It stops for a laser or a dash, so that the attack follows the line that was signalled. */
function patrol({ rules, time }: TickContext, boss: Boss): void {
  if (boss.attack === BossAttack.laser || boss.attack === BossAttack.dash) {
    moveBy(boss, 0, 0);
    return;
  }
  const phase = row(row(rules.bosses, boss.kind).phases, boss.phase - 1);
  const { x, y } = phase.patrol(boss.age);
  approach(boss, x, y, travel(boss.active ? phase.speed : rules.bossFight.entranceSpeed, time));
}

/** A move is signalled only once the caps have room for it, and enemies hold fire until it is over. */
function rest(ctx: TickContext, boss: Boss): void {
  if (boss.patternPhase !== boss.phase) {
    boss.patternPhase = boss.phase;
    boss.move = 0;
  }
  boss.reload = Math.max(0, boss.reload - ctx.time);
  const move = row(patternOf(ctx, boss), boss.move);
  if (boss.reload > 0 || !hasRoomFor(ctx, move)) return;
  boss.attack = move.attack;
  boss.signal = move.signal;
  boss.signalLength = move.signal;
  boss.bursts = 0;
  aimMove(ctx, boss, move);
  announce(ctx, boss, 'bossSignal');
}

function attack(ctx: TickContext, boss: Boss, move: BossMove): void {
  if (boss.signal > 0) {
    boss.signal = Math.max(0, boss.signal - ctx.time);
    if (boss.signal === 0) announce(ctx, boss, 'bossAttack');
  }
  if (!updateMove(ctx, boss, move)) return;
  boss.attack = BossAttack.none;
  boss.move = (boss.move + 1) % patternOf(ctx, boss).length;
  boss.reload = atRate(move.rest, ctx.world.wave.pressure.fireRate);
}

function announce({ events }: TickContext, boss: Boss, type: 'bossSignal' | 'bossAttack'): void {
  events.push({ type, id: boss.id, attack: boss.attack, ...centre(boss) });
}
