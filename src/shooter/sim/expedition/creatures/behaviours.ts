// The moves and attacks that species are put together from. Speeds are in pixels a second.
import { aimFrom, nearestPilot, seenY } from '../../enemies/targeting.ts';
import { polarX, polarY, TURN } from '../../math/angles.ts';
import { centre, centreX, centreY } from '../../math/box.ts';
import { distanceSquared } from '../../math/motion.ts';
import { clamp, GAME_SECOND, PIXEL, percent, seconds, travel } from '../../math/units.ts';
import { EnemyShot } from '../../model/kinds.ts';
import { CELL, isSolid } from '../cells.ts';
import type { Behaviour, Context, Creature, Species } from '../content.ts';
import { cellAtPoint, columnAt, screenOf } from '../terrain/terrain.ts';
import { castRay, fire, isOnScreen } from './fire.ts';
import { summon } from './spawn.ts';

/** Behaviours add up: each moves the creature on from where the one before left it. */
export function shift(self: Creature, dx: number, dy: number): void {
  self.x += dx;
  self.y += dy;
}

/** Moves with the terrain. */
export const anchored: Behaviour = ({ journey }, self) => shift(self, -journey.scrolled, 0);

/** Flies level, away from the edge that it came in by. */
export const cruise =
  (speed: number): Behaviour =>
  ({ time }, self) =>
    shift(self, self.brain.heading * travel(speed, time), 0);

/** Flies the way that it points. */
export const thrust =
  (speed: number): Behaviour =>
  ({ time }, self) => {
    const stride = travel(speed, time);
    shift(self, polarX(self.brain.aim, stride), polarY(self.brain.aim, stride));
  };

/** From -`size` to `size` and back, once in each `period`. */
export const swing = (age: number, period: number, size: number): number =>
  polarY((((age % period) * TURN) / period) | 0, size);

/** Sways up and down by `pixels`. Each member of a formation lags the one before by `lag`. */
export const sway =
  (pixels: number, period: number, lag = 0): Behaviour =>
  ({ time }, self) => {
    const age = self.age + period - ((lag * self.brain.member) % period);
    const height = (at: number) => swing(at, period, pixels * PIXEL);
    // Every member starts level with its marker, so its first move is onto the wave.
    const from = self.age === 0 ? 0 : height(age);
    shift(self, 0, self.weave * (height(age + time) - from));
  };

/** Follows the nearest pilot's height, as far as the walls allow. */
export const track =
  (speed: number): Behaviour =>
  (ctx, self) => {
    const pilot = nearestPilot(ctx.world, self);
    if (!pilot) return;
    const limit = travel(speed, ctx.time);
    const dy = clamp(seenY(pilot, ctx.world.tick) - centreY(self), -limit, limit);
    const edge = dy + (dy > 0 ? self.y + self.height : self.y);
    if (!isSolid(cellAtPoint(ctx, centreX(self), edge))) shift(self, 0, dy);
  };

/** Turns towards the nearest pilot, by at most `rate` angle steps a second. */
export const turnToPilot =
  (rate: number): Behaviour =>
  ({ world, time }, self) => {
    const turn = ((aimFrom(world, self) - self.brain.aim + TURN / 2) & (TURN - 1)) - TURN / 2;
    const limit = Math.ceil((rate * time) / GAME_SECOND);
    self.brain.aim = (self.brain.aim + clamp(turn, -limit, limit)) & (TURN - 1);
  };

/** Walks along its floor or ceiling, and turns round at a wall or an edge. It uses `brain.state`. */
export const crawl =
  (speed: number): Behaviour =>
  (ctx, self) => {
    anchored(ctx, self);
    const way = self.brain.state === 0 ? -1 : 1;
    const toe = centreX(self) + way * (self.width >> 1);
    const under = centreY(self) + self.weave * ((self.height + CELL) >> 1);
    const canWalk =
      isSolid(cellAtPoint(ctx, toe, under)) && !isSolid(cellAtPoint(ctx, toe, centreY(self)));
    if (canWalk) shift(self, way * travel(speed, ctx.time), 0);
    else self.brain.state ^= 1;
  };

/** Does these only while `test` holds. */
export const when =
  (test: (ctx: Context, self: Creature) => boolean, ...behaviours: Behaviour[]): Behaviour =>
  (ctx, self) => {
    if (test(ctx, self)) for (const behave of behaviours) behave(ctx, self);
  };

const WARNING = seconds(0.6);
/** Nothing fires from nearer than this, since it could not be dodged. */
const POINT_BLANK = 170 * PIXEL;

/**
 * Advances a creature's attack clock, `reload`, at the sector's rate of fire, and gives how far it was
 * into its cycle before and after. A creature has one such clock, so give it one of `every` and `beam`.
 */
function advanceClock({ world, time }: Context, self: Creature, period: number) {
  const from = self.reload;
  self.reload = (from + percent(time, world.wave.pressure.fireRate)) % period;
  return { from, to: self.reload };
}

export interface Rhythm {
  /** The first attack comes this long after it is on the screen. By default, half of the period. */
  readonly first?: number;
  /** Each member of a formation, or part of a boss, comes this much later than the one before. */
  readonly stagger?: number;
  /** It attacks this many times, `gap` apart. */
  readonly bursts?: number;
  readonly gap?: number;
}

/** Attacks once in each `period` while it is on the screen, with a warning before. */
export function every(period: number, attack: Behaviour, rhythm: Rhythm = {}): Behaviour {
  const { first = period >> 1, stagger = 0, bursts = 1, gap = seconds(0.15) } = rhythm;
  return (ctx, self) => {
    if (!isOnScreen(self)) return;
    const { from, to } = advanceClock(ctx, self, period);
    const at = first + stagger * self.brain.member;
    const until = (moment: number, now: number) => (((moment - now) % period) + period) % period;
    self.brain.warning = Math.max(0, 1000 - (((1000 * until(at, to)) / WARNING) | 0));
    const pilot = nearestPilot(ctx.world, self);
    if (!pilot) return;
    if (!self.brain.part && distanceSquared(pilot, self) < POINT_BLANK * POINT_BLANK) return;
    for (let burst = 0; burst < bursts; burst++) {
      if (until(at + burst * gap, from) < until(to, from)) attack(ctx, self);
    }
  };
}

/** `count` angles, `step` apart, about 0. */
export const fan = (count: number, step: number): number[] =>
  Array.from({ length: count }, (_, index) => ((2 * index - count + 1) * step) >> 1);

export const ring = (count: number): number[] =>
  Array.from({ length: count }, (_, index) => ((index * TURN) / count) | 0);

export interface Volley {
  /** An `EnemyShot`. By default a bolt. */
  readonly shot?: number;
  readonly speed?: number;
  /** One shot for each, measured from its direction. */
  readonly angles?: readonly number[];
  /** A fixed angle, mirrored for a creature that is upside down, or its own `aim`. By default, at the nearest pilot. */
  readonly direction?: number | 'aim';
  /** Each shot is turned this much further than the one before, which makes a spiral. */
  readonly twist?: number;
}

function directionOf({ world }: Context, self: Creature, direction: Volley['direction']): number {
  if (direction === undefined) return aimFrom(world, self);
  return direction === 'aim' ? self.brain.aim : direction * self.weave;
}

export function volley(details: Volley = {}): Behaviour {
  const { shot = EnemyShot.bolt, speed = 380, angles = [0], direction, twist = 0 } = details;
  return (ctx, self) => {
    const aim = directionOf(ctx, self, direction) + twist * self.shots;
    for (const angle of angles) fire(ctx, self, shot, (aim + angle) & (TURN - 1), speed);
  };
}

export interface Beam extends Pick<Volley, 'direction'>, Pick<Rhythm, 'stagger'> {
  /** It rests, then shows its line for `warning`, then burns for `burn`, once in each `period`. */
  readonly period: number;
  readonly warning: number;
  readonly burn: number;
  /** In pixels. */
  readonly width: number;
  /** The angle that it sweeps through as it burns. */
  readonly sweep?: number;
}

/** Its direction is fixed as the warning begins. It uses `brain.aim`. */
export function beam({ period, warning, burn, width, direction, sweep = 0, stagger = 0 }: Beam) {
  const behaviour: Behaviour = (ctx, self) => {
    if (!isOnScreen(self)) return;
    const now = (advanceClock(ctx, self, period).to + stagger * self.brain.member) % period;
    const burnt = now - (period - burn);
    if (burnt < -warning) {
      self.brain.aim = directionOf(ctx, self, direction) & (TURN - 1);
      return;
    }
    // Never 0 while its line shows, since a boss may hold still by it.
    self.brain.warning = clamp(1000 + (((1000 * burnt) / warning) | 0), 1, 1000);
    const swept = ((sweep * self.weave * Math.max(0, burnt)) / burn) | 0;
    castRay(ctx, self, (self.brain.aim + swept) & (TURN - 1), width, burnt >= 0);
  };
  return behaviour;
}

/** Sends out one of a species for each angle. List it in the sender's `summons`. */
export const release =
  (species: Species, angles: readonly number[]): Behaviour =>
  (ctx, self) => {
    for (const [member, aim] of angles.entries()) {
      summon(ctx, species, { ...centre(self), aim: aim & (TURN - 1), member, weave: self.weave });
    }
  };

/** For a lock's `onDeath`: opens the locked doors of its piece. */
export const unlock: Behaviour = (ctx, self) => {
  const screen = screenOf(columnAt(ctx, centreX(self)));
  ctx.journey.unlocked |= 1 << Math.min(screen, 29);
  ctx.events.push({ type: 'doorsUnlocked', id: self.id });
};
