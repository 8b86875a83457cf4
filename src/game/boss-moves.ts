import { centreX, centreY } from './box.ts';
import { fireAt, hasRoomToFire, spawnEnemy } from './enemies.ts';
import { minionId } from './ids.ts';
import { BossAttack, EnemyShot, NO_DROP } from './kinds.ts';
import { approach } from './motion.ts';
import { type Barrage, type BossMove, type Laser, row, type Summons } from './ruleset.ts';
import { aimFrom, nearestPilot, seenX, seenY } from './sight.ts';
import type { Turn } from './turn.ts';
import { clamp, FIELD, PIXEL, travel } from './units.ts';
import type { Boss } from './world.ts';

/** Whether the caps let a move start. A laser needs room for its whole train, or it would have holes. */
export function hasRoomFor(turn: Turn, move: BossMove): boolean {
  switch (move.attack) {
    case BossAttack.dash:
      return true;
    case BossAttack.minions:
      return turn.world.enemies.length + move.count <= turn.rules.caps.enemies;
    case BossAttack.laser:
      return hasRoomToFire(turn, move.bursts);
    default:
      return hasRoomToFire(turn, move.angles.length);
  }
}

/** A laser and a dash are aimed once, as their signal starts, so leaving the marked place is safe. */
export function takeAim({ world }: Turn, boss: Boss, move: BossMove): void {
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
export function makeMove(turn: Turn, boss: Boss, move: BossMove): boolean {
  if ('angles' in move) boss.aim = aimFrom(turn.world, boss);
  if (boss.signal > 0) return false;
  switch (move.attack) {
    case BossAttack.dash:
      return approach(boss, boss.targetX, boss.targetY, travel(move.speed, turn.time));
    case BossAttack.minions:
      return summon(turn, boss, move);
    default:
      return fireBursts(turn, boss, move);
  }
}

function fireBursts(turn: Turn, boss: Boss, move: Barrage | Laser): boolean {
  while (boss.reload < turn.time && boss.bursts < move.bursts) {
    if (move.attack === BossAttack.laser) fireLink(turn, boss, move);
    // A later burst waits for earlier ones to leave the field. It is never dropped.
    else if (hasRoomFor(turn, move)) fireBarrage(turn, boss, move);
    else return false;
    boss.bursts++;
    boss.reload += move.interval;
  }
  boss.reload -= turn.time;
  return boss.bursts >= move.bursts;
}

function fireLink(turn: Turn, boss: Boss, { bursts, sweep, speed }: Laser): void {
  const linksLeft = bursts - 1 - boss.bursts;
  boss.aim = boss.sweepTo - (((sweep * linksLeft) / (bursts - 1)) | 0);
  fireAt(turn, boss, EnemyShot.laser, boss.aim, speed);
}

function fireBarrage(turn: Turn, boss: Boss, { attack, angles, twist, speed }: Barrage): void {
  const kind = attack === BossAttack.volley ? EnemyShot.bolt : EnemyShot.orb;
  for (const angle of angles)
    fireAt(turn, boss, kind, boss.aim + angle + twist * boss.bursts, speed);
}

function summon(turn: Turn, boss: Boss, move: Summons): boolean {
  if (!hasRoomFor(turn, move)) return false;
  const { world, rules } = turn;
  const { kind, count, formation } = move;
  const { height } = rules.enemySize;
  const { firesEvery } = row(rules.enemies, kind);
  for (let member = 0; member < count; member++) {
    const { behind, below } = formation(member);
    const y = clamp(centreY(boss) - (height >> 1) + below * PIXEL, 0, FIELD.height - height);
    const reload = (firesEvery >> 1) + (((firesEvery * member) / count) | 0);
    const spawn = { kind, y, weave: below < 0 ? -1 : 1, reload, drop: NO_DROP };
    spawnEnemy(
      turn,
      minionId(world.wave.number, boss.minions++),
      spawn,
      centreX(boss) + behind * PIXEL,
      true,
    );
  }
  return true;
}
