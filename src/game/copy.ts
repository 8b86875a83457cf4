import type { Enemy, EnemyMissile, GameWorld, Missile, Ship, Tally, Wave } from './world.ts';

/**
 * A world that can be stepped without touching the original. Every field is listed in the order
 * in which it is first made, so that copies and originals share one hidden class and `step` stays fast.
 */
export function copyWorld(world: GameWorld): GameWorld {
  return {
    setup: world.setup,
    tick: world.tick,
    wave: copyWave(world.wave),
    lives: world.lives,
    seatsFlown: world.seatsFlown,
    downTicks: world.downTicks,
    over: world.over,
    ships: world.ships.map(copyShip),
    docked: world.docked.map(copyShip),
    missiles: world.missiles.map(copyMissile),
    enemies: world.enemies.map(copyEnemy),
    enemyMissiles: world.enemyMissiles.map(copyEnemyMissile),
  };
}

function copyWave(wave: Wave): Wave {
  const { number, clock, resting, spawns, entered } = wave;
  return { number, clock, resting, spawns, entered };
}

function copyShip(ship: Ship): Ship {
  return {
    x: ship.x,
    y: ship.y,
    dx: ship.dx,
    dy: ship.dy,
    width: ship.width,
    height: ship.height,
    run: ship.run,
    seat: ship.seat,
    skin: ship.skin,
    keys: ship.keys,
    pressed: ship.pressed,
    health: ship.health,
    shield: ship.shield,
    combo: ship.combo,
    comboGrace: ship.comboGrace,
    streak: ship.streak,
    flawless: ship.flawless,
    weapon: ship.weapon,
    reload: ship.reload,
    shotQueued: ship.shotQueued,
    shots: ship.shots,
    respawn: ship.respawn,
    shelterTick: ship.shelterTick,
    trailX: ship.trailX.slice(),
    trailY: ship.trailY.slice(),
    tally: copyTally(ship.tally),
  };
}

function copyTally(tally: Tally): Tally {
  const { score, kills, deaths, bossKills, bestCombo, wave, ticksFlown, teamSize } = tally;
  return { score, kills, deaths, bossKills, bestCombo, wave, ticksFlown, teamSize };
}

function copyMissile(missile: Missile): Missile {
  const { x, y, dx, dy, width, height, id, seat, weapon, damage } = missile;
  return { x, y, dx, dy, width, height, id, seat, weapon, damage };
}

function copyEnemy(enemy: Enemy): Enemy {
  const { x, y, dx, dy, width, height, id, kind, health, age, weave, reload, shots } = enemy;
  return { x, y, dx, dy, width, height, id, kind, health, age, weave, reload, shots };
}

function copyEnemyMissile(missile: EnemyMissile): EnemyMissile {
  const { x, y, dx, dy, width, height, id } = missile;
  return { x, y, dx, dy, width, height, id };
}
