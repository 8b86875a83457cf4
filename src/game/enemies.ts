import { across, angleOf, down } from './angles.ts';
import { centreX, centreY, contains, FIELD_BOX } from './box.ts';
import { enemyMissileId } from './ids.ts';
import { type EnemyRules, row } from './ruleset.ts';
import { awardKill } from './score.ts';
import { nearestPilot, seenX, seenY } from './sight.ts';
import { type Turn, truncate } from './turn.ts';
import { clamp, FIELD, travel } from './units.ts';
import type { Enemy, Ship, Spawn } from './world.ts';

export function spawnEnemy({ world, rules }: Turn, id: number, spawn: Spawn): void {
  const { kind, y, weave, reload } = spawn;
  const { width, height } = rules.enemySize;
  const { health } = row(rules.enemies, kind);
  world.enemies.push({
    x: rules.enemyEntryX,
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
    minion: false,
    drop: spawn.drop,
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
      enemy.reload += kind.firesEvery;
      fireVolley(turn, enemy, kind);
    }
  }
}

/** A volley is skipped if it would come from off the screen or pass the cap. */
function fireVolley({ world, rules, time, events }: Turn, enemy: Enemy, kind: EnemyRules): void {
  const x = centreX(enemy);
  const y = centreY(enemy);
  const pilot = nearestPilot(world, enemy);
  if (!pilot || !contains(FIELD_BOX, x, y)) return;
  if (world.enemyMissiles.length + kind.volley.length > rules.caps.enemyMissiles) return;

  const { width, height } = rules.missileSize;
  const aim = angleOf(seenX(pilot, world.tick) - x, seenY(pilot, world.tick) - y);
  const stride = travel(rules.enemyMissile.speed, time);
  for (const offset of kind.volley) {
    const id = enemyMissileId(enemy.id, enemy.shots++);
    world.enemyMissiles.push({
      x: x - (width >> 1),
      y: y - (height >> 1),
      dx: across(aim + offset, stride),
      dy: down(aim + offset, stride),
      width,
      height,
      id,
      kind: 0,
    });
    events.push({ type: 'enemyFired', id, kind: 0, x, y });
  }
}

/** Hurts a living enemy, and gives the kill to `attacker` if that finishes it. */
export function damageEnemy(
  turn: Turn,
  enemy: Enemy,
  attacker: Ship,
  damage: number,
  causeId: number,
): void {
  const { id, kind } = enemy;
  const { seat } = attacker;
  const x = centreX(enemy);
  const y = centreY(enemy);
  enemy.health = Math.max(0, enemy.health - damage);
  turn.events.push({ type: 'enemyHit', id, seat, damage, causeId, x, y });
  if (enemy.health > 0) return;
  const points = awardKill(attacker, row(turn.rules.enemies, kind).points);
  turn.events.push({ type: 'enemyKilled', id, kind, seat, points, x, y });
}

/** Removes the dead, and those that have flown off the left edge. */
export function clearEnemies({ world: { enemies } }: Turn): void {
  let kept = 0;
  for (const enemy of enemies) {
    if (enemy.health > 0 && enemy.x + enemy.width > 0) enemies[kept++] = enemy;
  }
  truncate(enemies, kept);
}
