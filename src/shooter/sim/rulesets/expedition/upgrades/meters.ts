// An upgrade's one number of state, and the ways to keep time with it.
import type { Context, Use } from '../../../expedition/content.ts';
import { row } from '../../../model/ruleset.ts';

export const meter = ({ pilot, slot }: Use): number => row(pilot.outfit.meters, slot);

export function setMeter({ pilot, slot }: Use, value: number): void {
  pilot.outfit.meters[slot] = value;
}

/** An `onTick` for a meter that holds game time left. */
export function countDown(use: Use): void {
  setMeter(use, Math.max(0, meter(use) - use.ctx.time));
}

/** Starts a cooldown, unless one is running. It needs `countDown`. */
export function trigger(use: Use, cooldown: number): boolean {
  if (meter(use) > 0) return false;
  setMeter(use, cooldown);
  return true;
}

/** For `onVolley`: true once in each `period` of firing, whatever the gun's own rate. */
export function afterFiring(use: Use, period: number): boolean {
  const fired = meter(use) + row(use.ctx.rules.weapons, use.pilot.weapon).cooldown;
  setMeter(use, fired % period);
  return fired >= period;
}

/** True on one tick in each `period` of game time. */
export const onBeat = ({ world, time }: Context, period: number): boolean =>
  (world.tick * time) % period < time;
