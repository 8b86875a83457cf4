// A world with its waves held back, where a test places exactly what it needs.
import {
  createWorld,
  EnemyKind,
  MODES,
  PIXEL,
  rulesetOf,
  shipAt,
  step,
} from '../../src/game/index.ts';

export const rules = rulesetOf(MODES.classic);

const NEVER = 1 << 29;
let nextId = 1;

export const join = (seat, run = seat - 1) => ({ type: 'join', seat, run, skin: 1 });
export const leave = (seat) => ({ type: 'leave', seat });
export const hold = (seat, keys) => ({ type: 'keys', seat, keys });

/** A real match, one tick in. */
export function match({ pilots = 1, speedPercent = 100, seed = 7 } = {}) {
  const world = createWorld({ ruleset: MODES.classic, seed, speedPercent });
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
    drop: -1,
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
    target: -1,
    pierced: [],
  });
}

export function addEnemyMissile(world, x, y, { dx = 0, dy = 0 } = {}) {
  return add(world.enemyMissiles, { ...body(x, y, dx, dy), ...rules.missileSize, kind: 0 });
}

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
