import { across, TURN } from './angles.ts';
import { centreX, centreY } from './box.ts';
import { workCannon } from './cannon.ts';
import { Key } from './entry.ts';
import { Weapon } from './kinds.ts';
import { dockForce, flyPods, giveBits, improveForce } from './pods.ts';
import { awaitRevive } from './revives.ts';
import { type Ruleset, row, type ShipRules } from './ruleset.ts';
import { BASE_COMBO, breakCombo, fadeCombo } from './score.ts';
import { leaveTrail, restartTrail } from './sight.ts';
import type { Turn } from './turn.ts';
import { clamp, FIELD, MAX_HEALTH, travel } from './units.ts';
import { switchWeapon, weaponLevel, workGun } from './weapons.ts';
import type { GameWorld, Ship } from './world.ts';

export function shipAt(world: GameWorld, seat: number): Ship | undefined {
  for (const ship of world.ships) if (ship.seat === seat) return ship;
  return undefined;
}

/** A wreck at the seat's entry point, until it is launched. */
export function buildShip(rules: Ruleset, seat: number, run: number): Ship {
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
      weaponKills: Array.from({ length: rules.shotKinds }, () => 0),
      weaponDamage: Array.from({ length: rules.shotKinds }, () => 0),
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
  };
  moveToEntry(ship, rules.ship);
  return ship;
}

function moveToEntry(ship: Ship, rules: ShipRules): void {
  ship.x = rules.entryX - (ship.width >> 1);
  ship.y = row(rules.entryY, ship.seat - 1) - (ship.height >> 1);
  restartTrail(ship);
}

/** Puts a ship at its entry point, whole and protected. */
export function launch(turn: Turn, ship: Ship): void {
  moveToEntry(ship, turn.rules.ship);
  ship.health = MAX_HEALTH;
  ship.shield = turn.rules.ship.entryShield;
  ship.revive = 0;
  dockForce(turn, ship);
  if (turn.rules.ship.outfitted) {
    if (!ship.force) improveForce(turn, ship);
    giveBits(turn, ship);
  }
  announceEntry(turn, ship);
}

export function announceEntry(turn: Turn, ship: Ship): void {
  turn.events.push({ type: 'shipEntered', seat: ship.seat, x: centreX(ship), y: centreY(ship) });
}

export function flyShips(turn: Turn): void {
  for (const ship of turn.world.ships) {
    fadeCombo(ship);
    if (ship.health === 0) {
      awaitRescue(turn, ship);
    } else {
      steer(turn, ship);
      flyPods(turn, ship);
      switchWeapon(turn, ship);
      workCannon(turn, ship);
      workGun(turn, ship);
    }
  }
  // Otherwise leaving would carry a combo across a breather.
  for (const ship of turn.world.docked) fadeCombo(ship);
}

function awaitRescue(turn: Turn, wreck: Ship): void {
  wreck.dx = 0;
  wreck.dy = 0;
  wreck.respawn = Math.max(0, wreck.respawn - turn.time);
  if (turn.world.lives === 0) {
    awaitRevive(turn, wreck);
  } else if (wreck.respawn === 0) {
    turn.world.lives--;
    launch(turn, wreck);
  }
}

function steer(turn: Turn, ship: Ship): void {
  const keys = ship.keys | ship.pressed;
  const rightwards = (keys & Key.right ? 1 : 0) - (keys & Key.left ? 1 : 0);
  const downwards = (keys & Key.down ? 1 : 0) - (keys & Key.up ? 1 : 0);
  const { speed, speedRise } = turn.rules.ship;
  const reach = travel(speed + speedRise * ship.speedLevel, turn.time);
  const stride = rightwards !== 0 && downwards !== 0 ? across(TURN / 8, reach) : reach;
  ship.dx = clamp(ship.x + rightwards * stride, 0, FIELD.width - ship.width) - ship.x;
  ship.dy = clamp(ship.y + downwards * stride, 0, FIELD.height - ship.height) - ship.y;
  ship.x += ship.dx;
  ship.y += ship.dy;
}

/** Does nothing to a protected ship. */
export function damageShip(turn: Turn, ship: Ship, damage: number, causeId: number): void {
  if (ship.shield > 0) return;
  const { seat } = ship;
  const x = centreX(ship);
  const y = centreY(ship);
  ship.health = Math.max(0, ship.health - damage);
  ship.flawless = false;
  ship.unhurt = false;
  breakCombo(ship);
  turn.events.push({ type: 'shipDamaged', seat, damage, health: ship.health, causeId, x, y });
  if (ship.health > 0) {
    ship.shield = turn.rules.ship.damageShield;
    return;
  }
  turn.events.push({ type: 'shipDied', seat, x, y });
  wreckShip(turn, ship);
}

/** A death costs a little, but the Force pod and speed stay, so that one does not lead to the next. */
function wreckShip(turn: Turn, ship: Ship): void {
  const { respawnDelay, levelsLost } = turn.rules.ship;
  ship.tally.deaths++;
  ship.undying = false;
  ship.respawn = respawnDelay;
  ship.reload = 0;
  ship.shotQueued = false;
  ship.charge = 0;
  ship.weaponLevels[ship.weapon] = Math.max(0, weaponLevel(ship) - levelsLost);
  ship.bits = [];
  ship.grazes = [];
  dockForce(turn, ship);
}

/** Wears down last tick's protection and forgets its presses, before the new entry applies. */
export function prepareShips({ world, time }: Turn): void {
  for (const ship of world.ships) {
    ship.pressed = 0;
    ship.shield = Math.max(0, ship.shield - time);
  }
}

/** Writes the tick into each ship's trail and tally. */
export function logFlights({ world }: Turn): void {
  for (const ship of world.ships) {
    const { tally } = ship;
    leaveTrail(ship, world.tick);
    tally.ticksFlown++;
    tally.teamSize = Math.max(tally.teamSize, world.ships.length);
    if (ship.health > 0) tally.wave = world.wave.number;
  }
}
