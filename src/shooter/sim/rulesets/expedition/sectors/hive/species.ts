import { nearestPilot, seenX, seenY } from '../../../../enemies/targeting.ts';
import { CELL, Cell, isSolid } from '../../../../expedition/cells.ts';
import type { Behaviour, Species } from '../../../../expedition/content.ts';
import {
  anchored,
  cruise,
  every,
  fan,
  release,
  shift,
  sway,
  thrust,
  turnToPilot,
  volley,
  when,
} from '../../../../expedition/creatures/behaviours.ts';
import { isOnScreen } from '../../../../expedition/creatures/fire.ts';
import { avoidRock } from '../../../../expedition/creatures/tunnels.ts';
import { destroyCreature } from '../../../../expedition/crew/attacks.ts';
import { cellAtPoint } from '../../../../expedition/terrain/terrain.ts';
import { breakWalls } from '../../../../expedition/terrain/walls.ts';
import { centreX, centreY, expanded } from '../../../../math/box.ts';
import { clamp, PIXEL, seconds, travel } from '../../../../math/units.ts';
import { EnemyShot } from '../../../../model/kinds.ts';
import { box, disc } from '../../species.ts';

/** Eats the comb that it touches, which leaves a tunnel that a ship can use. */
const chew: Behaviour = (ctx, self) => {
  if (isOnScreen(self)) breakWalls(ctx, self);
};

const dieOnRock: Behaviour = (ctx, self) => {
  if (cellAtPoint(ctx, centreX(self), centreY(self)) === Cell.rock) destroyCreature(ctx, self);
};

/** Chases for a while, and then swims straight on. */
export const LARVA: Species = {
  id: 'larva',
  ...disc(40),
  health: 10,
  points: 40,
  behaviours: [
    when((_, self) => self.age < seconds(3), turnToPilot(110)),
    thrust(250),
    chew,
    dieOnRock,
  ],
};

const HATCHING_RANGE = 900 * PIXEL;
const HATCHING = seconds(1.4);

const incubate: Behaviour = (ctx, self) => {
  const { brain } = self;
  const pilot = nearestPilot(ctx.world, self);
  const isNear = pilot && centreX(self) - seenX(pilot, ctx.world.tick) < HATCHING_RANGE;
  if (brain.timer === 0 && !isNear) return;
  brain.timer += ctx.time;
  brain.warning = Math.min(1000, ((1000 * brain.timer) / HATCHING) | 0);
  if (brain.timer < HATCHING) return;
  const angles = [300, 345, 390].map((angle) => angle * self.weave);
  release(LARVA, angles)(ctx, self);
  destroyCreature(ctx, self);
};

/** Hatches as a ship comes near, unless it is shot first. */
export const EGG: Species = {
  id: 'egg',
  ...disc(64),
  grounded: true,
  health: 30,
  points: 250,
  behaviours: [anchored, incubate],
  summons: [LARVA],
};

export const WORKER: Species = {
  id: 'worker',
  ...box(56, 44),
  health: 10,
  points: 60,
  behaviours: [cruise(300), avoidRock(400), chew],
};

export const WASP: Species = {
  id: 'wasp',
  ...box(80, 56),
  health: 40,
  points: 200,
  behaviours: [
    cruise(230),
    avoidRock(300),
    chew,
    every(seconds(2.6), volley({ speed: 400 }), { first: seconds(1), stagger: seconds(0.35) }),
  ],
};

/** As `track`, but comb does not stop it. */
const digTowardsPilot: Behaviour = (ctx, self) => {
  const pilot = nearestPilot(ctx.world, self);
  if (!pilot) return;
  const limit = travel(90, ctx.time);
  const dy = clamp(seenY(pilot, ctx.world.tick) - centreY(self), -limit, limit);
  const cell = cellAtPoint(ctx, centreX(self), centreY(self) + Math.sign(dy) * (self.height >> 1));
  if (cell === Cell.breakable || !isSolid(cell)) shift(self, 0, dy);
};

/** Comes from behind, through the comb. */
export const BURROWER: Species = {
  id: 'burrower',
  ...box(108, 56),
  health: 50,
  points: 300,
  behaviours: [cruise(140), digTowardsPilot, avoidRock(360), chew],
};

export const POLYP: Species = {
  id: 'polyp',
  ...box(64, 72),
  grounded: true,
  health: 60,
  points: 220,
  behaviours: [
    anchored,
    every(seconds(2.4), volley({ shot: EnemyShot.orb, speed: 290, angles: fan(3, 18) })),
  ],
};

/** Bursts when it is shot, and clears the comb all round. */
export const BLISTER: Species = {
  id: 'blister',
  ...disc(68),
  harmless: true,
  health: 10,
  points: 150,
  behaviours: [anchored, sway(4, seconds(1))],
  onDeath(ctx, self) {
    breakWalls(ctx, expanded(self, 3 * CELL));
  },
};
