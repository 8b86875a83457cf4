// A boss rests, signals its pattern's next move, makes it, and rests again.

import { TURN } from './angles.ts';
import { hasRoomFor, makeMove, takeAim } from './boss-moves.ts';
import { centreX, centreY } from './box.ts';
import { bossId } from './ids.ts';
import { BossAttack } from './kinds.ts';
import { approach, moveBy } from './motion.ts';
import { type BossMove, row } from './ruleset.ts';
import type { Turn } from './turn.ts';
import { FIELD, hurried, travel } from './units.ts';
import type { Boss } from './world.ts';

export function spawnBoss({ world, rules }: Turn, kind: number, pilots: number): void {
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

export function flyBoss(turn: Turn): void {
  const { boss } = turn.world;
  if (!boss) return;
  boss.age += turn.time;
  boss.active = boss.age >= turn.rules.bossFight.entrance;
  patrol(turn, boss);
  if (!boss.active) return;
  if (boss.attack === BossAttack.none) rest(turn, boss);
  else attack(turn, boss, row(patternOf(turn, boss), boss.move));
}

function patternOf({ rules }: Turn, boss: Boss): readonly BossMove[] {
  return row(row(rules.bosses, boss.kind).phases, boss.patternPhase - 1).pattern;
}

/** It holds still for a laser or a dash, so that the line which it signals stays true. */
function patrol({ rules, time }: Turn, boss: Boss): void {
  if (boss.attack === BossAttack.laser || boss.attack === BossAttack.dash) {
    moveBy(boss, 0, 0);
    return;
  }
  const phase = row(row(rules.bosses, boss.kind).phases, boss.phase - 1);
  const { x, y } = phase.patrol(boss.age);
  approach(boss, x, y, travel(boss.active ? phase.speed : rules.bossFight.entranceSpeed, time));
}

/** A move is signalled only once the caps have room for it, and enemies hold fire until it is over. */
function rest(turn: Turn, boss: Boss): void {
  if (boss.patternPhase !== boss.phase) {
    boss.patternPhase = boss.phase;
    boss.move = 0;
  }
  boss.reload = Math.max(0, boss.reload - turn.time);
  const move = row(patternOf(turn, boss), boss.move);
  if (boss.reload > 0 || !hasRoomFor(turn, move)) return;
  boss.attack = move.attack;
  boss.signal = move.signal;
  boss.signalLength = move.signal;
  boss.bursts = 0;
  takeAim(turn, boss, move);
  announce(turn, boss, 'bossSignal');
}

function attack(turn: Turn, boss: Boss, move: BossMove): void {
  if (boss.signal > 0) {
    boss.signal = Math.max(0, boss.signal - turn.time);
    if (boss.signal === 0) announce(turn, boss, 'bossAttack');
  }
  if (!makeMove(turn, boss, move)) return;
  boss.attack = BossAttack.none;
  boss.move = (boss.move + 1) % patternOf(turn, boss).length;
  boss.reload = hurried(move.rest, turn.world.wave.pressure.fireRate);
}

function announce({ events }: Turn, boss: Boss, type: 'bossSignal' | 'bossAttack'): void {
  events.push({ type, id: boss.id, attack: boss.attack, x: centreX(boss), y: centreY(boss) });
}
