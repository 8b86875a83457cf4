import { copyJourney, copyOutfit } from './copy-journey.ts';
import type {
  Bit,
  Boss,
  Enemy,
  EnemyMissile,
  Force,
  GameWorld,
  Graze,
  Missile,
  PowerUp,
  Ship,
  Tally,
  Wave,
} from './world.ts';

/**
 * A world that can be stepped without touching the original. Fields are listed in their order of
 * creation, so that copies keep the originals' hidden class. Spreading would slow `step` down.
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
    powerUps: world.powerUps.map(copyPowerUp),
    boss: world.boss && copyBoss(world.boss),
    bossesBeaten: world.bossesBeaten,
    journey: world.journey && copyJourney(world.journey),
  };
}

function copyWave(wave: Wave): Wave {
  const { number, clock, resting, spawns, entered, pressure } = wave;
  return { number, clock, resting, spawns, entered, pressure };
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
    weaponLevels: ship.weaponLevels.slice(),
    speedLevel: ship.speedLevel,
    charge: ship.charge,
    force: ship.force && copyForce(ship.force),
    bits: ship.bits.map(copyBit),
    grazes: ship.grazes.map(copyGraze),
    revive: ship.revive,
    giftTick: ship.giftTick,
    unhurt: ship.unhurt,
    undying: ship.undying,
    outfit: ship.outfit && copyOutfit(ship.outfit),
  };
}

function copyTally(tally: Tally): Tally {
  return {
    score: tally.score,
    kills: tally.kills,
    deaths: tally.deaths,
    bossKills: tally.bossKills,
    bestCombo: tally.bestCombo,
    wave: tally.wave,
    ticksFlown: tally.ticksFlown,
    teamSize: tally.teamSize,
    weaponKills: tally.weaponKills.slice(),
    weaponDamage: tally.weaponDamage.slice(),
    flawlessWaves: tally.flawlessWaves,
    waveUnhurt: tally.waveUnhurt,
    waveUndying: tally.waveUndying,
    firstBossTick: tally.firstBossTick,
    revives: tally.revives,
  };
}

function copyForce(force: Force): Force {
  const { x, y, dx, dy, width, height, level, state, side } = force;
  return { x, y, dx, dy, width, height, level, state, side };
}

function copyBit(bit: Bit): Bit {
  const { x, y, dx, dy, width, height, index } = bit;
  return { x, y, dx, dy, width, height, index };
}

function copyGraze(graze: Graze): Graze {
  const { id, weapon, cooldown } = graze;
  return { id, weapon, cooldown };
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
    pierces: missile.pierces,
    bounces: missile.bounces,
    traits: missile.traits,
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
    brain: enemy.brain && { ...enemy.brain },
  };
}

function copyEnemyMissile(missile: EnemyMissile): EnemyMissile {
  const { x, y, dx, dy, width, height, id, kind, grazed } = missile;
  return { x, y, dx, dy, width, height, id, kind, grazed };
}

function copyPowerUp(powerUp: PowerUp): PowerUp {
  const { x, y, dx, dy, width, height, id, kind, life, seat } = powerUp;
  return { x, y, dx, dy, width, height, id, kind, life, seat };
}

function copyBoss(boss: Boss): Boss {
  return {
    x: boss.x,
    y: boss.y,
    dx: boss.dx,
    dy: boss.dy,
    width: boss.width,
    height: boss.height,
    id: boss.id,
    kind: boss.kind,
    health: boss.health,
    maxHealth: boss.maxHealth,
    phase: boss.phase,
    active: boss.active,
    age: boss.age,
    attack: boss.attack,
    signal: boss.signal,
    signalLength: boss.signalLength,
    aim: boss.aim,
    sweepTo: boss.sweepTo,
    targetX: boss.targetX,
    targetY: boss.targetY,
    patternPhase: boss.patternPhase,
    move: boss.move,
    bursts: boss.bursts,
    reload: boss.reload,
    shots: boss.shots,
    minions: boss.minions,
  };
}
