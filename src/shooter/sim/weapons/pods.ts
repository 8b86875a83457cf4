// The Force pod and the Bits: what flies beside a ship.
import { polarX, polarY, TURN } from '../math/angles.ts';
import { type Body, centre, centreX, centreY } from '../math/box.ts';
import { approach, moveBy, placeAt } from '../math/motion.ts';
import { BITS, clamp, FIELD, GAME_SECOND, travel } from '../math/units.ts';
import type { TickContext } from '../model/context.ts';
import { Key } from '../model/input.ts';
import { ForceState, ShotKind } from '../model/kinds.ts';
import { row } from '../model/ruleset.ts';
import type { Bit, Force, Ship } from '../model/world.ts';
import { fireWays } from './missiles.ts';

const AHEAD = [0];

const backwards = (angle: number): number => angle + TURN / 2;

/** Gives a pod, or its next level. False if it is already at the last. */
export function upgradeForce(ctx: TickContext, ship: Ship): boolean {
  const { width, height, ways } = ctx.rules.force;
  if (ship.force) {
    if (ship.force.level >= ways.length) return false;
    ship.force.level++;
  } else {
    const state = ForceState.attached;
    ship.force = { x: 0, y: 0, dx: 0, dy: 0, width, height, level: 1, state, side: 1 };
    dockForce(ctx, ship);
  }
  announceForce(ctx, ship, ship.force);
  return true;
}

/** False if the ship has them already. */
export function giveBits(ctx: TickContext, ship: Ship): boolean {
  if (ship.bits.length > 0) return false;
  const { width, height } = ctx.rules.bit;
  for (let index = 0; index < BITS; index++) {
    const bit = { x: 0, y: 0, dx: 0, dy: 0, width, height, index };
    orbit(ctx, ship, bit);
    moveBy(bit, 0, 0);
    ship.bits.push(bit);
  }
  return true;
}

/** Puts the pod on its dock at once. */
export function dockForce(ctx: TickContext, ship: Ship): void {
  const { force } = ship;
  if (!force) return;
  placeAt(force, dockX(ship, force), centreY(ship));
  if (force.state !== ForceState.attached) setState(ctx, ship, force, ForceState.attached);
}

function dockX(ship: Ship, force: Force): number {
  return ship.x + (force.side > 0 ? ship.width : 0) + force.side * (force.width >> 1);
}

function setState(ctx: TickContext, ship: Ship, force: Force, state: number): void {
  force.state = state;
  announceForce(ctx, ship, force);
}

/** Moves the pod's dock from the nose to the tail, or back. */
export function turnForce(ctx: TickContext, ship: Ship): void {
  if (!ship.force) return;
  ship.force.side = -ship.force.side;
  announceForce(ctx, ship, ship.force);
}

function announceForce({ events }: TickContext, { seat }: Ship, force: Force): void {
  events.push({ type: 'forceChanged', seat, state: force.state, ...centre(force) });
}

export function updatePods(ctx: TickContext, ship: Ship): void {
  if (ship.force) updateForce(ctx, ship, ship.force);
  for (const bit of ship.bits) orbit(ctx, ship, bit);
  if (ship.grazes.length === 0) return;
  for (const graze of ship.grazes) graze.cooldown -= ctx.time;
  ship.grazes = ship.grazes.filter(({ cooldown }) => cooldown > 0);
}

function updateForce(ctx: TickContext, ship: Ship, force: Force): void {
  const { speed, reach, climb } = ctx.rules.force;
  if (ship.pressed & Key.force) {
    const { launched, recalled } = ForceState;
    setState(ctx, ship, force, force.state === launched ? recalled : launched);
  }
  const stride = travel(speed, ctx.time);
  const gapY = centreY(ship) - centreY(force);
  if (force.state === ForceState.attached) {
    moveBy(force, dockX(ship, force) - centreX(force), gapY);
  } else if (force.state === ForceState.launched) {
    const gapX = clamp(ship.x + force.side * reach, 0, FIELD.width - force.width) - force.x;
    const rise = travel(climb, ctx.time);
    moveBy(force, clamp(gapX, -stride, stride), clamp(gapY, -rise, rise));
  } else if (approach(force, dockX(ship, force), centreY(ship), stride)) {
    setState(ctx, ship, force, ForceState.attached);
  }
}

function orbit({ world, rules, time }: TickContext, ship: Ship, bit: Bit): void {
  const { orbit: radius, period } = rules.bit;
  const angle =
    (((((world.tick * time) % period) * TURN) / period) | 0) + (bit.index * TURN) / BITS;
  moveBy(
    bit,
    centreX(ship) + polarX(angle, radius) - centreX(bit),
    centreY(ship) + polarY(angle, radius) - centreY(bit),
  );
}

/** `cooldown` is that of the weapon which has just fired. */
export function firePods(ctx: TickContext, ship: Ship, cooldown: number): void {
  const { force, bits } = ship;
  if (!force && bits.length === 0) return;
  const { rules } = ctx;
  const fire = (pod: Body, weapon: number, power: number, ways: readonly number[]) => {
    const kind = pod === force ? rules.force : rules.bit;
    const damage = Math.ceil((kind.damagePerSecond * cooldown) / GAME_SECOND);
    const shot = { weapon, size: rules.missileSize, damage, power, speed: kind.shotSpeed, fuel: 0 };
    if (pod === force && force.side < 0)
      fireWays(ctx, ship, shot, pod.x, centreY(pod), ways.map(backwards));
    else fireWays(ctx, ship, shot, pod.x + pod.width, centreY(pod), ways);
  };
  if (force) fire(force, ShotKind.force, force.level, row(rules.force.ways, force.level - 1));
  for (const bit of bits) fire(bit, ShotKind.bit, 0, AHEAD);
}
