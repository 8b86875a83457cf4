import { polarX, polarY, TURN } from '../math/angles.ts';
import { centre, centreX, centreY, contains, FIELD_BOX } from '../math/box.ts';
import { atRate, clamp, FIELD, percent, travel } from '../math/units.ts';
import { type TickContext, truncate } from '../model/context.ts';
import { enemyMissileId, shooterOf } from '../model/ids.ts';
import { BossAttack, EnemyShot } from '../model/kinds.ts';
import { type EnemyRules, row } from '../model/ruleset.ts';
import type { Boss, Enemy, GameWorld, Spawn } from '../model/world.ts';
import { aimFrom, nearestPilot } from './targeting.ts';

export type Foe = Enemy | Boss;

/** Everything that pilots can hit: the enemies, oldest first, then the boss. */
export function foesOf({ enemies, boss }: GameWorld): readonly Foe[] {
  return boss?.active ? [...enemies, boss] : enemies;
}

export function spawnEnemy(
  { world, rules }: TickContext,
  id: number,
  spawn: Omit<Spawn, 'at'>,
  x: number,
  minion: boolean,
): void {
  const { kind, y, weave, reload, drop } = spawn;
  const { width, height } = rules.enemySize;
  const health = percent(row(rules.enemies, kind).health, world.wave.pressure.health);
  world.enemies.push({
    x,
    y,
    dx: 0,
    dy: 0,
    width,
    height,
    id,
    kind,
    health,
    age: 0,
    weave,
    reload,
    shots: 0,
    minion,
    drop,
    brain: null,
  });
}

export function updateEnemies(ctx: TickContext): void {
  const { world, time } = ctx;
  for (const enemy of world.enemies) {
    const kind = row(ctx.rules.enemies, enemy.kind);
    enemy.dx = 0 - travel(kind.speed, time);
    enemy.dy =
      clamp(enemy.y + kind.movement(enemy, world), 0, FIELD.height - enemy.height) - enemy.y;
    enemy.x += enemy.dx;
    enemy.y += enemy.dy;
    enemy.age += time;
    enemy.reload -= time;
    if (enemy.reload <= 0) {
      enemy.reload += atRate(kind.firesEvery, world.wave.pressure.fireRate);
      fireVolley(ctx, enemy, kind);
    }
  }
}

/** A volley is skipped if it would come from off the screen, pass the cap or delay a boss's attack. */
function fireVolley(ctx: TickContext, enemy: Enemy, kind: EnemyRules): void {
  const { volley, unaimed, shot = EnemyShot.bolt } = kind;
  const { world, rules } = ctx;
  const { boss } = world;
  if (boss?.active && (boss.attack !== BossAttack.none || boss.reload <= 0)) return;
  if (!nearestPilot(world, enemy) || !contains(FIELD_BOX, centreX(enemy), centreY(enemy))) return;
  if (!hasRoomToFire(ctx, volley.length)) return;
  const aim = unaimed ? TURN / 2 : aimFrom(world, enemy);
  for (const offset of volley) fireAt(ctx, enemy, shot, aim + offset, rules.enemyMissile.speed);
}

export function hasRoomToFire({ world, rules }: TickContext, missiles: number): boolean {
  return world.enemyMissiles.length + missiles <= rules.caps.enemyMissiles;
}

/** Fires one missile from a foe's centre. */
export function fireAt(
  { world, rules, time, events }: TickContext,
  foe: Foe,
  kind: number,
  angle: number,
  speed: number,
): void {
  const { width, height } = rules.missileSize;
  const id = enemyMissileId(foe.id, foe.shots++);
  const { x, y } = centre(foe);
  const stride = travel(percent(speed, world.wave.pressure.shotSpeed), time);
  world.enemyMissiles.push({
    x: x - (width >> 1),
    y: y - (height >> 1),
    dx: polarX(angle, stride),
    dy: polarY(angle, stride),
    width,
    height,
    id,
    kind,
    grazed: 0,
  });
  events.push({ type: 'enemyFired', id, kind, x, y });
}

/** Removes the missiles of the enemies that were shot down on this tick. */
export function removeOrphanMissiles({ world: { enemies, enemyMissiles } }: TickContext): void {
  const dead = new Set<number>();
  for (const enemy of enemies) if (enemy.health === 0) dead.add(enemy.id);
  if (dead.size === 0) return;
  let kept = 0;
  for (const missile of enemyMissiles) {
    if (!dead.has(shooterOf(missile.id))) enemyMissiles[kept++] = missile;
  }
  truncate(enemyMissiles, kept);
}

/** Removes the dead, and those that have flown off the left edge. */
export function pruneEnemies({ world: { enemies } }: TickContext): void {
  let kept = 0;
  for (const enemy of enemies) {
    if (enemy.health > 0 && enemy.x + enemy.width > 0) enemies[kept++] = enemy;
  }
  truncate(enemies, kept);
}
