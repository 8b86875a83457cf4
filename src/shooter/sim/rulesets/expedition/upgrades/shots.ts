// How upgrades launch, tell apart and end missiles.
import type { Use } from '../../../expedition/content.ts';
import { eachHook } from '../../../expedition/loadout.ts';
import type { Box } from '../../../math/box.ts';
import { distanceSquared } from '../../../math/motion.ts';
import { FIELD, percent, seconds } from '../../../math/units.ts';
import { ShotKind } from '../../../model/kinds.ts';
import { row } from '../../../model/ruleset.ts';
import type { Missile, Ship } from '../../../model/world.ts';
import { weaponLevel } from '../../../weapons/guns.ts';
import { launchMissile, type Shot } from '../../../weapons/missiles.ts';
import type { Point } from './strikes.ts';
import { Trait } from './traits.ts';

/** Upgrades launch nothing while this many of their missiles are in flight for one pilot. */
export const MAX_EXTRAS = 64;
export const HOMING_TIME = seconds(1.8);

export const has = ({ traits }: Missile, trait: number): boolean => (traits & trait) !== 0;
export const isBeam = ({ weapon }: Missile): boolean => weapon === ShotKind.beam;
export const isGunShot = (ship: Ship, missile: Missile): boolean =>
  missile.weapon === ship.weapon && !has(missile, Trait.extra);

export const isBeyond = (a: Box, b: Box, range: number): boolean =>
  distanceSquared(a, b) > range * range;

/** Damage grows with the gun's level, so that an upgrade keeps its worth through a run. */
export const atLevel = ({ ctx, pilot }: Use, damage: number): number =>
  percent(damage, row(ctx.rules.weaponLevels, weaponLevel(pilot)).damage);

/** Puts it out of range, where this tick removes it. */
export function expire(missile: Missile): void {
  Object.assign(missile, { y: -FIELD.height, dy: 0, fuel: 0, bounces: 0, traits: Trait.extra });
}

/** Speeds up the gun for this tick, by a percentage. */
export function hastenGun(ship: Ship, time: number, haste: number): void {
  if (ship.reload <= 0) return;
  ship.reload -= percent(time, haste);
  // A gun that is ready does not count its next tick, which would lose most of the gain.
  if (ship.reload <= 0) ship.reload -= time;
}

export interface Extra extends Partial<Shot> {
  readonly damage: number;
  readonly traits?: number;
}

/** By default it is like the gun's own shots, and flies straight. */
export function launch(use: Use, extra: Extra, { x, y }: Point, heading: number) {
  const { ctx, pilot } = use;
  const { missiles } = ctx.world;
  let flying = 0;
  for (const each of missiles) if (each.seat === pilot.seat && has(each, Trait.extra)) flying++;
  if (flying >= MAX_EXTRAS) return undefined;
  const weapon = extra.weapon ?? pilot.weapon;
  const { speed } = ctx.rules.weapons[weapon] ?? row(ctx.rules.weapons, pilot.weapon);
  const plain = { weapon, speed, size: ctx.rules.missileSize, power: 0, fuel: 0 };
  launchMissile(ctx, pilot, { ...plain, ...extra }, x, y, heading);
  const missile = row(missiles, missiles.length - 1);
  missile.traits = Trait.extra | (extra.traits ?? 0);
  return missile;
}

/** For hooks other than `onVolley` and `onTick`, whose missiles would otherwise miss `onShot`. */
export function launchLate(use: Use, extra: Extra, from: Point, heading: number): void {
  const missile = launch(use, extra, from, heading);
  if (missile) eachHook(use.ctx, use.pilot, 'onShot', (hook, other) => hook(other, missile));
}
