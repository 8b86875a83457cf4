// A world with its waves held back, where a test places exactly what it needs.
import { spawnBoss } from '../../src/shooter/sim/enemies/boss.ts';
import {
  BossKind,
  centreX,
  centreY,
  createWorld,
  EnemyKind,
  Key,
  NO_DROP,
  NO_ID,
  PIXEL,
  rulesetOf,
  shipAt,
  step,
} from '../../src/shooter/sim/index.ts';

/** Named, not the mode's newest: these tests state its figures, and a later ruleset has others. */
export const rules = rulesetOf('classic-1');

const NEVER = 1 << 29;
let nextId = 1;

export const join = (seat, run = seat - 1) => ({ type: 'join', seat, run, skin: 1 });
export const leave = (seat) => ({ type: 'leave', seat });
export const hold = (seat, keys) => ({ type: 'keys', seat, keys });

/** A real match, one tick in. */
export function match({ pilots = 1, speedPercent = 100, seed = 7 } = {}) {
  const world = createWorld({ ruleset: rules.id, seed, speedPercent });
  step(
    world,
    Array.from({ length: pilots }, (_, index) => join(index + 1)),
  );
  return world;
}

/** No waves and no protection. `ship` is the first seat's. */
export function arena(options = {}) {
  const world = match(options);
  Object.assign(world.wave, { resting: true, clock: -NEVER });
  for (const ship of world.ships) ship.shield = 0;
  return { world, ship: shipAt(world, 1) };
}

export function run(world, ticks) {
  return Array.from({ length: ticks }, () => step(world, [])).flat();
}

/** Steps until an event of that type, and returns all the events on the way. */
export function runUntil(world, type, limit = 10_000) {
  const events = [];
  for (let tick = 0; tick < limit; tick++) {
    const latest = step(world, []);
    events.push(...latest);
    if (ofType(latest, type).length > 0) return events;
  }
  throw new Error(`No ${type} in ${limit} ticks`);
}

export const ofType = (events, type) => events.filter((event) => event.type === type);

/** Positions and moves are in pixels. The enemy holds its fire unless given a `reload`. */
export function addEnemy(world, x, y, { kind = EnemyKind.basic, ...rest } = {}) {
  const { health } = rules.enemies[kind];
  const state = {
    kind,
    health,
    age: 0,
    weave: 1,
    reload: NEVER,
    shots: 0,
    minion: false,
    drop: NO_DROP,
    ...rest,
  };
  return add(world.enemies, { ...body(x, y, 0, 0), ...rules.enemySize, ...state });
}

export function addMissile(world, x, y, { dx = 0, seat = 1, damage = 20 } = {}) {
  return add(world.missiles, {
    ...body(x, y, dx, 0),
    ...rules.missileSize,
    seat,
    weapon: 0,
    damage,
    power: 0,
    heading: 0,
    fuel: 0,
    target: NO_ID,
    pierced: [],
  });
}

export function addEnemyMissile(world, x, y, { dx = 0, dy = 0 } = {}) {
  return add(world.enemyMissiles, { ...body(x, y, dx, dy), ...rules.missileSize, kind: 0 });
}

/** A boss that has flown in, and waits to make its first move. */
export function addBoss(world, kind = BossKind.warden, state = {}) {
  spawnBoss({ world, rules, time: 100, events: [] }, kind, world.ships.length);
  world.boss.reload = NEVER;
  while (!world.boss.active) step(world, []);
  return Object.assign(world.boss, state);
}

/** One tick, in which a missile of the first seat lands on an enemy or the boss. */
export function strike(world, foe, damage) {
  addMissile(world, centreX(foe) / PIXEL, centreY(foe) / PIXEL, { damage });
  return step(world, []);
}

export function addPowerUp(world, x, y, kind, seat = 0) {
  const { width, height, life } = rules.powerUps;
  return add(world.powerUps, { ...body(x, y, 0, 0), width, height, kind, life, seat });
}

/** One tick, in which the ship flies into a power-up. */
export function give(world, ship, kind) {
  addPowerUp(world, centreX(ship) / PIXEL, centreY(ship) / PIXEL, kind);
  return step(world, []);
}

/** One tick, in which the first seat presses a key and lets it go. */
export const tap = (world, key) => step(world, [hold(1, key), hold(1, 0)]);

/** Holds the first seat's charge key for a game time, and returns the events of letting go. */
export function charge(world, time) {
  step(world, [hold(1, Key.charge)]);
  run(world, ticksIn(time, world) - 1);
  return step(world, [hold(1, 0)]);
}

export const ticksIn = (time, world) => Math.ceil(time / world.setup.speedPercent);

/** One tick, in which an enemy missile lands on the ship. */
export function shoot(world, ship) {
  addEnemyMissile(world, ship.x / PIXEL + 10, ship.y / PIXEL + 10);
  return step(world, []);
}

/** One tick, in which the ship is destroyed. */
export function wreck(world, ship) {
  Object.assign(ship, { health: 1, shield: 0 });
  return shoot(world, ship);
}

/** One tick, in which the first seat kills an enemy. */
export function kill(world, kind = EnemyKind.basic) {
  addEnemy(world, 1000, 100, { kind });
  addMissile(world, 1005, 115, { damage: 1000 });
  return step(world, []);
}

function body(x, y, dx, dy) {
  return { id: nextId++, x: x * PIXEL, y: y * PIXEL, dx: dx * PIXEL, dy: dy * PIXEL };
}

function add(list, entity) {
  list.push(entity);
  return entity;
}
