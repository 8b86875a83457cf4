import { across, down, TURN } from './angles.ts';
import { centreX, centreY, contains, FIELD_BOX } from './box.ts';
import type { Foe } from './foes.ts';
import { enemyMissileId, shooterOf } from './ids.ts';
import { BossAttack, EnemyShot } from './kinds.ts';
import { type EnemyRules, row } from './ruleset.ts';
import { aimFrom, nearestPilot } from './sight.ts';
import { type Turn, truncate } from './turn.ts';
import { clamp, FIELD, hurried, percent, travel } from './units.ts';
import type { Enemy, Spawn } from './world.ts';

export function spawnEnemy(
  { world, rules }: Turn,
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
  });
}

export function flyEnemies(turn: Turn): void {
  const { world, time } = turn;
  for (const enemy of world.enemies) {
    const kind = row(turn.rules.enemies, enemy.kind);
    enemy.dx = 0 - travel(kind.speed, time);
    enemy.dy =
      clamp(enemy.y + kind.movement(enemy, world), 0, FIELD.height - enemy.height) - enemy.y;
    enemy.x += enemy.dx;
    enemy.y += enemy.dy;
    enemy.age += time;
    enemy.reload -= time;
    if (enemy.reload <= 0) {
      enemy.reload += hurried(kind.firesEvery, world.wave.pressure.fireRate);
      fireVolley(turn, enemy, kind);
    }
  }
}

/** A volley is skipped if it would come from off the screen, pass the cap or crowd out a boss. */
function fireVolley(turn: Turn, enemy: Enemy, kind: EnemyRules): void {
  const { volley, unaimed, shot = EnemyShot.bolt } = kind;
  const { world, rules } = turn;
  const { boss } = world;
  if (boss?.active && (boss.attack !== BossAttack.none || boss.reload <= 0)) return;
  if (!nearestPilot(world, enemy) || !contains(FIELD_BOX, centreX(enemy), centreY(enemy))) return;
  if (!hasRoomToFire(turn, volley.length)) return;
  const aim = unaimed ? TURN / 2 : aimFrom(world, enemy);
  for (const offset of volley) fireAt(turn, enemy, shot, aim + offset, rules.enemyMissile.speed);
}

export function hasRoomToFire({ world, rules }: Turn, missiles: number): boolean {
  return world.enemyMissiles.length + missiles <= rules.caps.enemyMissiles;
}

/** Fires one missile from a foe's centre. */
export function fireAt(
  { world, rules, time, events }: Turn,
  foe: Foe,
  kind: number,
  angle: number,
  speed: number,
): void {
  const { width, height } = rules.missileSize;
  const id = enemyMissileId(foe.id, foe.shots++);
  const x = centreX(foe);
  const y = centreY(foe);
  const stride = travel(percent(speed, world.wave.pressure.shotSpeed), time);
  world.enemyMissiles.push({
    x: x - (width >> 1),
    y: y - (height >> 1),
    dx: across(angle, stride),
    dy: down(angle, stride),
    width,
    height,
    id,
    kind,
  });
  events.push({ type: 'enemyFired', id, kind, x, y });
}

/** Puts out the missiles of the enemies that were shot down on this tick. */
export function quenchFire({ world: { enemies, enemyMissiles } }: Turn): void {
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
export function clearEnemies({ world: { enemies } }: Turn): void {
  let kept = 0;
  for (const enemy of enemies) {
    if (enemy.health > 0 && enemy.x + enemy.width > 0) enemies[kept++] = enemy;
  }
  truncate(enemies, kept);
}
