import type { Enemy, EnemyMissile, GameWorld, Missile, Ship } from './world.ts';

/**
 * A world that can be stepped without touching the original. Hot objects list their fields in the
 * order of their creation, so that copies share the originals' hidden class and `step` stays fast.
 */
export function copyWorld(world: GameWorld): GameWorld {
  return {
    setup: world.setup,
    tick: world.tick,
    wave: { ...world.wave },
    lives: world.lives,
    seatsFlown: world.seatsFlown,
    downTicks: world.downTicks,
    over: world.over,
    ships: world.ships.map(copyShip),
    docked: world.docked.map(copyShip),
    missiles: world.missiles.map(copyMissile),
    enemies: world.enemies.map(copyEnemy),
    enemyMissiles: world.enemyMissiles.map(copyEnemyMissile),
    powerUps: world.powerUps.map((powerUp) => ({ ...powerUp })),
    boss: world.boss && { ...world.boss },
    bossesBeaten: world.bossesBeaten,
  };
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
    tally: {
      ...ship.tally,
      weaponKills: ship.tally.weaponKills.slice(),
      weaponDamage: ship.tally.weaponDamage.slice(),
    },
    weaponLevels: ship.weaponLevels.slice(),
    speedLevel: ship.speedLevel,
    charge: ship.charge,
    force: ship.force && { ...ship.force },
    bits: ship.bits.map((bit) => ({ ...bit })),
    grazes: ship.grazes.map((graze) => ({ ...graze })),
    revive: ship.revive,
    giftTick: ship.giftTick,
    unhurt: ship.unhurt,
    undying: ship.undying,
  };
}

function copyMissile(missile: Missile): Missile {
  return {
    x: missile.x,
    y: missile.y,
    dx: missile.dx,
    dy: missile.dy,
    width: missile.width,
    height: missile.height,
    id: missile.id,
    seat: missile.seat,
    weapon: missile.weapon,
    damage: missile.damage,
    power: missile.power,
    heading: missile.heading,
    fuel: missile.fuel,
    target: missile.target,
    pierced: missile.pierced,
  };
}

function copyEnemy(enemy: Enemy): Enemy {
  return {
    x: enemy.x,
    y: enemy.y,
    dx: enemy.dx,
    dy: enemy.dy,
    width: enemy.width,
    height: enemy.height,
    id: enemy.id,
    kind: enemy.kind,
    health: enemy.health,
    age: enemy.age,
    weave: enemy.weave,
    reload: enemy.reload,
    shots: enemy.shots,
    minion: enemy.minion,
    drop: enemy.drop,
  };
}

function copyEnemyMissile(missile: EnemyMissile): EnemyMissile {
  const { x, y, dx, dy, width, height, id, kind } = missile;
  return { x, y, dx, dy, width, height, id, kind };
}
