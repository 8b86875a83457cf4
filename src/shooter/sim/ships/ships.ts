import { recordTrail, resetTrail } from '../enemies/targeting.ts';
import { polarX, TURN } from '../math/angles.ts';
import { centre } from '../math/box.ts';
import { clamp, FIELD, MAX_HEALTH, travel } from '../math/units.ts';
import type { TickContext } from '../model/context.ts';
import { Key } from '../model/input.ts';
import { Weapon } from '../model/kinds.ts';
import { type Ruleset, row, type ShipRules } from '../model/ruleset.ts';
import type { GameWorld, Ship } from '../model/world.ts';
import { updateCannon } from '../weapons/cannon.ts';
import { switchWeapon, updateGun, weaponLevel } from '../weapons/guns.ts';
import { dockForce, giveBits, updatePods, upgradeForce } from '../weapons/pods.ts';
import { updateRevive } from './revives.ts';
import { BASE_COMBO, decayCombo, resetCombo } from './score.ts';

export function shipAt(world: GameWorld, seat: number): Ship | undefined {
  for (const ship of world.ships) if (ship.seat === seat) return ship;
  return undefined;
}

/** A wreck at the seat's entry point, until it is launched. */
export function createShip(rules: Ruleset, seat: number, run: number): Ship {
  const byShotKind = () => Array.from(Array(rules.shotKinds), () => 0);
  const ship: Ship = {
    x: 0,
    y: 0,
    dx: 0,
    dy: 0,
    width: rules.ship.width,
    height: rules.ship.height,
    run,
    seat,
    skin: 0,
    keys: 0,
    pressed: 0,
    health: 0,
    shield: 0,
    combo: BASE_COMBO,
    comboGrace: 0,
    streak: 0,
    flawless: false,
    weapon: Weapon.standard,
    reload: 0,
    shotQueued: false,
    shots: 0,
    respawn: 0,
    shelterTick: 0,
    trailX: [],
    trailY: [],
    tally: {
      score: 0,
      kills: 0,
      deaths: 0,
      bossKills: 0,
      bestCombo: BASE_COMBO,
      wave: 0,
      ticksFlown: 0,
      teamSize: 0,
      weaponKills: byShotKind(),
      weaponDamage: byShotKind(),
      flawlessWaves: 0,
      waveUnhurt: 0,
      waveUndying: 0,
      firstBossTick: 0,
      revives: 0,
    },
    weaponLevels: rules.weapons.map(() => 0),
    speedLevel: 0,
    charge: 0,
    force: null,
    bits: [],
    grazes: [],
    revive: 0,
    giftTick: 0,
    unhurt: false,
    undying: false,
    outfit: null,
  };
  moveToEntry(ship, rules.ship);
  return ship;
}

function moveToEntry(ship: Ship, rules: ShipRules): void {
  ship.x = rules.entryX - (ship.width >> 1);
  ship.y = row(rules.entryY, ship.seat - 1) - (ship.height >> 1);
  resetTrail(ship);
}

/** Puts a ship at its entry point, with full health and a shield. */
export function launch(ctx: TickContext, ship: Ship): void {
  moveToEntry(ship, ctx.rules.ship);
  ship.health = MAX_HEALTH;
  ship.shield = ctx.rules.ship.entryShield;
  ship.revive = 0;
  dockForce(ctx, ship);
  if (ctx.rules.ship.outfitted) {
    if (!ship.force) upgradeForce(ctx, ship);
    giveBits(ctx, ship);
  }
  announceEntry(ctx, ship);
}

export function announceEntry(ctx: TickContext, ship: Ship): void {
  ctx.events.push({ type: 'shipEntered', seat: ship.seat, ...centre(ship) });
}

export function updateShips(ctx: TickContext): void {
  for (const ship of ctx.world.ships) {
    decayCombo(ship);
    if (ship.health === 0) {
      updateWreck(ctx, ship);
    } else {
      steer(ctx, ship);
      updatePods(ctx, ship);
      switchWeapon(ctx, ship);
      updateCannon(ctx, ship);
      updateGun(ctx, ship);
    }
  }
  // Otherwise a pilot could keep a combo by leaving between waves.
  for (const ship of ctx.world.docked) decayCombo(ship);
}

function updateWreck(ctx: TickContext, wreck: Ship): void {
  wreck.dx = 0;
  wreck.dy = 0;
  wreck.respawn = Math.max(0, wreck.respawn - ctx.time);
  if (ctx.world.lives === 0) {
    updateRevive(ctx, wreck);
  } else if (wreck.respawn === 0) {
    ctx.world.lives--;
    launch(ctx, wreck);
  }
}

export function steer(ctx: TickContext, ship: Ship): void {
  const keys = ship.keys | ship.pressed;
  const rightwards = (keys & Key.right ? 1 : 0) - (keys & Key.left ? 1 : 0);
  const downwards = (keys & Key.down ? 1 : 0) - (keys & Key.up ? 1 : 0);
  const { speed, speedRise } = ctx.rules.ship;
  const reach = travel(speed + speedRise * ship.speedLevel, ctx.time);
  const stride = rightwards !== 0 && downwards !== 0 ? polarX(TURN / 8, reach) : reach;
  ship.dx = clamp(ship.x + rightwards * stride, 0, FIELD.width - ship.width) - ship.x;
  ship.dy = clamp(ship.y + downwards * stride, 0, FIELD.height - ship.height) - ship.y;
  ship.x += ship.dx;
  ship.y += ship.dy;
}

/** Does nothing to a protected ship. */
export function damageShip(ctx: TickContext, ship: Ship, damage: number, causeId: number): void {
  if (ship.shield > 0) return;
  const { seat } = ship;
  const { x, y } = centre(ship);
  ship.health = Math.max(0, ship.health - damage);
  ship.flawless = false;
  ship.unhurt = false;
  resetCombo(ship);
  ctx.events.push({ type: 'shipDamaged', seat, damage, health: ship.health, causeId, x, y });
  if (ship.health > 0) {
    ship.shield = ctx.rules.ship.damageShield;
    return;
  }
  ctx.events.push({ type: 'shipDied', seat, x, y });
  wreckShip(ctx, ship);
}

/** A death costs a little, but the Force pod and speed stay, so that deaths do not snowball. */
function wreckShip(ctx: TickContext, ship: Ship): void {
  const { respawnDelay, levelsLost } = ctx.rules.ship;
  ship.tally.deaths++;
  ship.undying = false;
  ship.respawn = respawnDelay;
  ship.reload = 0;
  ship.shotQueued = false;
  ship.charge = 0;
  ship.weaponLevels[ship.weapon] = Math.max(0, weaponLevel(ship) - levelsLost);
  ship.bits = [];
  ship.grazes = [];
  dockForce(ctx, ship);
}

/** Counts shields down and clears last tick's presses, before the new entry applies. */
export function prepareShips({ world, time }: TickContext): void {
  for (const ship of world.ships) {
    ship.pressed = 0;
    ship.shield = Math.max(0, ship.shield - time);
  }
}

/** Writes the tick into each ship's trail and tally. */
export function recordShips({ world }: TickContext): void {
  for (const ship of world.ships) {
    const { tally } = ship;
    recordTrail(ship, world.tick);
    tally.ticksFlown++;
    tally.teamSize = Math.max(tally.teamSize, world.ships.length);
    if (ship.health > 0) tally.wave = world.wave.number;
  }
}
