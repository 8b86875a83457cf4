import { nearestPilot, seenY } from '../enemies/targeting.ts';
import { polarY, TURN } from '../math/angles.ts';
import { centreY } from '../math/box.ts';
import { clamp, travel } from '../math/units.ts';
import type { Movement } from '../model/ruleset.ts';

export const straight: Movement = () => 0;

/** Follows the nearest pilot's height, slowing over about `easing` so that it never overshoots. */
export function tracking(topSpeed: number, easing: number): Movement {
  return (enemy, world) => {
    const pilot = nearestPilot(world, enemy);
    if (!pilot) return 0;
    const time = world.setup.speedPercent;
    const limit = travel(topSpeed, time);
    const gap = seenY(pilot, world.tick) - centreY(enemy);
    return clamp(((gap * time) / easing) | 0, -limit, limit);
  };
}

/** Flies up or down at `speed`, and turns round after each `leg`. */
export function zigzag(speed: number, leg: number): Movement {
  return along((age) => travel(speed, leg - Math.abs(leg - (age % (2 * leg)))));
}

export function sineWave(amplitude: number, period: number): Movement {
  return along((age) => polarY(((age * TURN) / period) | 0, amplitude));
}

/** Follows a path given as a height at each age, which is then the same at any game speed. */
function along(heightAt: (age: number) => number): Movement {
  return (enemy, world) => {
    const descent = heightAt(enemy.age + world.setup.speedPercent) - heightAt(enemy.age);
    return (descent * enemy.weave) | 0;
  };
}
