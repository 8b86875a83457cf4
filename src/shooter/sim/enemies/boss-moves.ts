import { centreX, centreY } from '../math/box.ts';
import { approach } from '../math/motion.ts';
import { clamp, FIELD, PIXEL, travel } from '../math/units.ts';
import type { TickContext } from '../model/context.ts';
import { minionId } from '../model/ids.ts';
import { BossAttack, EnemyShot, NO_DROP } from '../model/kinds.ts';
import { type Barrage, type BossMove, type Laser, row, type Summons } from '../model/ruleset.ts';
import type { Boss } from '../model/world.ts';
import { fireAt, hasRoomToFire, spawnEnemy } from './enemies.ts';
import { aimFrom, nearestPilot, seenX, seenY } from './targeting.ts';

/** Whether the caps let a move start. A laser needs room for all its links, or it would have gaps. */
export function hasRoomFor(ctx: TickContext, move: BossMove): boolean {
  switch (move.attack) {
    case BossAttack.dash:
      return true;
    case BossAttack.minions:
      return ctx.world.enemies.length + move.count <= ctx.rules.caps.enemies;
    case BossAttack.laser:
      return hasRoomToFire(ctx, move.bursts);
    default:
      return hasRoomToFire(ctx, move.angles.length);
  }
}

/** A laser and a dash are aimed once, as their signal starts, so that pilots can dodge them. */
export function aimMove({ world }: TickContext, boss: Boss, move: BossMove): void {
  boss.aim = aimFrom(world, boss);
  if (move.attack === BossAttack.laser) {
    boss.aim -= move.sweep >> 1;
    boss.sweepTo = boss.aim + move.sweep;
  } else if (move.attack === BossAttack.dash) {
    const pilot = nearestPilot(world, boss);
    const x = pilot ? seenX(pilot, world.tick) : FIELD.width >> 1;
    const y = pilot ? seenY(pilot, world.tick) : centreY(boss);
    boss.targetX = clamp(x, boss.width >> 1, FIELD.width - (boss.width >> 1));
    boss.targetY = clamp(y, boss.height >> 1, FIELD.height - (boss.height >> 1));
  }
}

/** Plays one tick of a move, signal included, and says whether it is over. */
export function updateMove(ctx: TickContext, boss: Boss, move: BossMove): boolean {
  if ('angles' in move) boss.aim = aimFrom(ctx.world, boss);
  if (boss.signal > 0) return false;
  switch (move.attack) {
    case BossAttack.dash:
      return approach(boss, boss.targetX, boss.targetY, travel(move.speed, ctx.time));
    case BossAttack.minions:
      return summon(ctx, boss, move);
    default:
      return fireBursts(ctx, boss, move);
  }
}

function fireBursts(ctx: TickContext, boss: Boss, move: Barrage | Laser): boolean {
  while (boss.reload < ctx.time && boss.bursts < move.bursts) {
    if (move.attack === BossAttack.laser) fireLink(ctx, boss, move);
    // A later burst waits for earlier ones to leave the field. It is never dropped.
    else if (hasRoomFor(ctx, move)) fireBarrage(ctx, boss, move);
    else return false;
    boss.bursts++;
    boss.reload += move.interval;
  }
  boss.reload -= ctx.time;
  return boss.bursts >= move.bursts;
}

function fireLink(ctx: TickContext, boss: Boss, { bursts, sweep, speed }: Laser): void {
  const linksLeft = bursts - 1 - boss.bursts;
  boss.aim = boss.sweepTo - (((sweep * linksLeft) / (bursts - 1)) | 0);
  fireAt(ctx, boss, EnemyShot.laser, boss.aim, speed);
}

function fireBarrage(
  ctx: TickContext,
  boss: Boss,
  { attack, angles, twist, speed }: Barrage,
): void {
  const kind = attack === BossAttack.volley ? EnemyShot.bolt : EnemyShot.orb;
  for (const angle of angles)
    fireAt(ctx, boss, kind, boss.aim + angle + twist * boss.bursts, speed);
}

function summon(ctx: TickContext, boss: Boss, move: Summons): boolean {
  if (!hasRoomFor(ctx, move)) return false;
  const { world, rules } = ctx;
  const { kind, count, formation } = move;
  const { height } = rules.enemySize;
  const { firesEvery } = row(rules.enemies, kind);
  for (let member = 0; member < count; member++) {
    const { behind, below } = formation(member);
    const y = clamp(centreY(boss) - (height >> 1) + below * PIXEL, 0, FIELD.height - height);
    const reload = (firesEvery >> 1) + (((firesEvery * member) / count) | 0);
    const spawn = { kind, y, weave: below < 0 ? -1 : 1, reload, drop: NO_DROP };
    const id = minionId(world.wave.number, boss.minions++);
    spawnEnemy(ctx, id, spawn, centreX(boss) + behind * PIXEL, true);
  }
  return true;
}
