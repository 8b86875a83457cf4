// The Force pod and the Bits: what flies beside a ship.
import { across, down, TURN } from './angles.ts';
import { centreX, centreY } from './box.ts';
import { Key } from './entry.ts';
import { ForceState, ShotKind } from './kinds.ts';
import { fireWays } from './missiles.ts';
import { approach, moveBy, placeAt } from './motion.ts';
import { type PodRules, row } from './ruleset.ts';
import type { Turn } from './turn.ts';
import { BITS, clamp, FIELD, GAME_SECOND, travel } from './units.ts';
import type { Bit, Body, Force, Ship } from './world.ts';

const AHEAD = [0];

/** Gives a pod, or its next level. False if it is already at the last. */
export function improveForce(turn: Turn, ship: Ship): boolean {
  const { width, height, ways } = turn.rules.force;
  if (ship.force) {
    if (ship.force.level >= ways.length) return false;
    ship.force.level++;
  } else {
    ship.force = { x: 0, y: 0, dx: 0, dy: 0, width, height, level: 1, state: ForceState.attached };
    dockForce(turn, ship);
  }
  announceForce(turn, ship, ship.force);
  return true;
}

/** False if the ship has them already. */
export function giveBits(turn: Turn, ship: Ship): boolean {
  if (ship.bits.length > 0) return false;
  const { width, height } = turn.rules.bit;
  for (let index = 0; index < BITS; index++) {
    const bit = { x: 0, y: 0, dx: 0, dy: 0, width, height, index };
    orbit(turn, ship, bit);
    moveBy(bit, 0, 0);
    ship.bits.push(bit);
  }
  return true;
}

/** Puts the pod on the ship's nose at once. */
export function dockForce(turn: Turn, ship: Ship): void {
  const { force } = ship;
  if (!force) return;
  placeAt(force, dockX(ship, force), centreY(ship));
  if (force.state !== ForceState.attached) setState(turn, ship, force, ForceState.attached);
}

function dockX(ship: Ship, force: Force): number {
  return ship.x + ship.width + (force.width >> 1);
}

function setState(turn: Turn, ship: Ship, force: Force, state: number): void {
  force.state = state;
  announceForce(turn, ship, force);
}

function announceForce({ events }: Turn, { seat }: Ship, force: Force): void {
  events.push({
    type: 'forceChanged',
    seat,
    state: force.state,
    x: centreX(force),
    y: centreY(force),
  });
}

export function flyPods(turn: Turn, ship: Ship): void {
  if (ship.force) flyForce(turn, ship, ship.force);
  for (const bit of ship.bits) orbit(turn, ship, bit);
  if (ship.grazes.length === 0) return;
  for (const graze of ship.grazes) graze.cooldown -= turn.time;
  ship.grazes = ship.grazes.filter(({ cooldown }) => cooldown > 0);
}

function flyForce(turn: Turn, ship: Ship, force: Force): void {
  const { speed, reach, climb } = turn.rules.force;
  if (ship.pressed & Key.force) {
    const { launched, recalled } = ForceState;
    setState(turn, ship, force, force.state === launched ? recalled : launched);
  }
  const stride = travel(speed, turn.time);
  const gapY = centreY(ship) - centreY(force);
  if (force.state === ForceState.attached) {
    moveBy(force, dockX(ship, force) - centreX(force), gapY);
  } else if (force.state === ForceState.launched) {
    const gapX = Math.min(ship.x + reach, FIELD.width - force.width) - force.x;
    const rise = travel(climb, turn.time);
    moveBy(force, clamp(gapX, -stride, stride), clamp(gapY, -rise, rise));
  } else if (approach(force, dockX(ship, force), centreY(ship), stride)) {
    setState(turn, ship, force, ForceState.attached);
  }
}

function orbit({ world, rules, time }: Turn, ship: Ship, bit: Bit): void {
  const { orbit: radius, period } = rules.bit;
  const angle =
    (((((world.tick * time) % period) * TURN) / period) | 0) + (bit.index * TURN) / BITS;
  moveBy(
    bit,
    centreX(ship) + across(angle, radius) - centreX(bit),
    centreY(ship) + down(angle, radius) - centreY(bit),
  );
}

/** `cooldown` is that of the weapon which has just fired. */
export function firePods(turn: Turn, ship: Ship, cooldown: number): void {
  const { force, bits } = ship;
  if (!force && bits.length === 0) return;
  const { rules } = turn;
  const fire = (
    pod: Body,
    kind: PodRules,
    weapon: number,
    power: number,
    ways: readonly number[],
  ) => {
    const damage = Math.ceil((kind.damagePerSecond * cooldown) / GAME_SECOND);
    const shot = { weapon, size: rules.missileSize, damage, power, speed: kind.shotSpeed, fuel: 0 };
    fireWays(turn, ship, shot, pod.x + pod.width, centreY(pod), ways);
  };
  if (force)
    fire(force, rules.force, ShotKind.force, force.level, row(rules.force.ways, force.level - 1));
  for (const bit of bits) fire(bit, rules.bit, ShotKind.bit, 0, AHEAD);
}
