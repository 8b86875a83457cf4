// A tick of each ship: the shared systems, under its own rules and among walls.
import { centreX, centreY } from '../../math/box.ts';
import { moveBy } from '../../math/motion.ts';
import { clamp, FIELD, travel } from '../../math/units.ts';
import { NO_ID } from '../../model/ids.ts';
import { Key } from '../../model/input.ts';
import { ShotKind } from '../../model/kinds.ts';
import { row } from '../../model/ruleset.ts';
import type { Ship } from '../../model/world.ts';
import { steer } from '../../ships/ships.ts';
import { updateCannon } from '../../weapons/cannon.ts';
import { updateGun } from '../../weapons/guns.ts';
import { dockForce, turnForce, updatePods, upgradeForce } from '../../weapons/pods.ts';
import { Cell, isCurrent, isHarmful } from '../cells.ts';
import { type Context, isPilot, type Pilot } from '../content.ts';
import { contextOf, eachHook } from '../loadout.ts';
import { difficultyOf } from '../pressure.ts';
import { cellAtPoint, columnAt, isOnWay, overlaps, rowAt } from '../terrain/terrain.ts';
import { findRoom, slide } from '../terrain/walls.ts';
import { coreOf, hurtPilot, updateWreck } from './injuries.ts';

/** A run keeps the hull that it first flew. */
function outfit(ctx: Context, ship: Ship): void {
  const { content, rules } = ctx;
  const hull = clamp(ship.skin - 1, 0, content.hulls.length - 1);
  const feats = {
    grazes: 0,
    closeKills: 0,
    formations: 0,
    bossParts: 0,
    bossDamage: 0,
    damageTaken: 0,
  };
  ship.outfit = {
    build: { hull, upgrades: [] },
    meters: [],
    drafted: 0,
    offer: null,
    vote: -1,
    feats,
  };
  ship.weapon = row(content.hulls, hull).gun;
  // The other guns have no level to gain, so that a power-up is never spent on one.
  const top = rules.weaponLevels.length - 1;
  ship.weaponLevels = ship.weaponLevels.map((_, gun) => (gun === ship.weapon ? 0 : top));
  if (isPilot(ship)) upgradeForce(contextOf(ctx, ship), ship);
}

/** Lives go by the largest crew so far, so leaving and coming back as somebody new gains none. */
function growCrew(ctx: Context): void {
  const { world } = ctx;
  let largest = 1;
  for (const { tally } of world.ships) largest = Math.max(largest, tally.teamSize);
  for (const { tally } of world.docked) largest = Math.max(largest, tally.teamSize);
  if (world.ships.length <= largest) return;
  const { lives } = difficultyOf(ctx);
  world.lives += row(lives, world.ships.length - 1) - row(lives, largest - 1);
}

function drift(ctx: Context, ship: Ship): void {
  const cell = cellAtPoint(ctx, centreX(ship) - ship.dx, centreY(ship) - ship.dy);
  if (!isCurrent(cell)) return;
  const push = travel(ctx.content.currentSpeed, ctx.time);
  const across = cell === Cell.left ? -push : cell === Cell.right ? push : 0;
  const down = cell === Cell.up ? -push : cell === Cell.down ? push : 0;
  const x = clamp(ship.x + across, 0, FIELD.width - ship.width);
  const y = clamp(ship.y + down, 0, FIELD.height - ship.height);
  Object.assign(ship, { dx: ship.dx + x - ship.x, dy: ship.dy + y - ship.y, x, y });
}

/** Steers a ship by its keys, through currents and along walls. False if it is crushed. */
export function moveShip(ctx: Context, ship: Ship): boolean {
  steer(ctx, ship);
  drift(ctx, ship);
  return slide(ctx, ship);
}

function relocate(ctx: Context, pilot: Pilot): void {
  Object.assign(pilot, findRoom(ctx, pilot), { dx: 0, dy: 0 });
  dockForce(ctx, pilot);
}

function isStranded(ctx: Context, ship: Ship): boolean {
  return overlaps(ctx, ship) || !isOnWay(ctx, columnAt(ctx, centreX(ship)), rowAt(centreY(ship)));
}

function fly(ctx: Context, pilot: Pilot): void {
  if (!moveShip(ctx, pilot)) {
    relocate(ctx, pilot);
    hurtPilot(ctx, pilot, 'terrain', NO_ID);
  } else if (overlaps(ctx, coreOf(ctx, pilot), isHarmful)) {
    hurtPilot(ctx, pilot, 'terrain', NO_ID);
  }
  if (pilot.health === 0) return;
  if (pilot.pressed & (Key.nextWeapon | Key.previousWeapon)) turnForce(ctx, pilot);
  updatePods(ctx, pilot);
  const { missiles } = ctx.world;
  const first = missiles.length;
  updateCannon(ctx, pilot);
  updateGun(ctx, pilot);
  if (missiles.length > first && missiles[first]?.weapon !== ShotKind.beam) {
    eachHook(ctx, pilot, 'onVolley', (hook, use) => hook(use));
  }
  eachHook(ctx, pilot, 'onTick', (hook, use) => hook(use));
  if (missiles.length === first) return;
  eachHook(ctx, pilot, 'onShot', (hook, use) => {
    for (const missile of missiles.slice(first)) hook(use, missile);
  });
}

export function flyShips(ctx: Context): void {
  const { ships } = ctx.world;
  growCrew(ctx);
  for (const ship of ships) if (!ship.outfit) outfit(ctx, ship);
  for (const pilot of ships.filter(isPilot)) {
    const own = contextOf(ctx, pilot);
    if (pilot.health === 0) {
      moveBy(pilot, 0, 0);
      if (!slide(ctx, pilot)) relocate(own, pilot);
      updateWreck(own, pilot);
    }
    // Nobody joins, returns or respawns inside a wall, or where there is no way on.
    const entered = ctx.events.some((e) => e.type === 'shipEntered' && e.seat === pilot.seat);
    if (entered && isStranded(ctx, pilot)) relocate(own, pilot);
    if (pilot.health > 0) fly(own, pilot);
  }
}
