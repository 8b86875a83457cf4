import { nearestPilot, seenX } from '../../../../enemies/targeting.ts';
import { isSolid } from '../../../../expedition/cells.ts';
import type { Behaviour, Species } from '../../../../expedition/content.ts';
import {
  anchored,
  cruise,
  every,
  fan,
  ring,
  shift,
  sway,
  volley,
} from '../../../../expedition/creatures/behaviours.ts';
import { summon } from '../../../../expedition/creatures/spawn.ts';
import { avoidRock, bounce } from '../../../../expedition/creatures/tunnels.ts';
import { destroyCreature } from '../../../../expedition/crew/attacks.ts';
import { cellAtPoint } from '../../../../expedition/terrain/terrain.ts';
import { centre, centreX } from '../../../../math/box.ts';
import { PIXEL, seconds, travel } from '../../../../math/units.ts';
import { EnemyShot } from '../../../../model/kinds.ts';
import { box, disc } from '../../species.ts';

const LOOSENING_RANGE = 430 * PIXEL;
const SHAKING = seconds(0.8);
const FULL_FALL = seconds(1);

/** Shakes, falls, and shatters where it lands. */
export const fall: Behaviour = (ctx, self) => {
  const { brain } = self;
  brain.timer = Math.min(SHAKING + FULL_FALL, brain.timer + ctx.time);
  brain.warning = Math.min(1000, ((1000 * brain.timer) / SHAKING) | 0);
  const speed = ((640 * Math.max(0, brain.timer - SHAKING)) / FULL_FALL) | 0;
  shift(self, 0, travel(speed, ctx.time));
  const hasLanded = isSolid(cellAtPoint(ctx, centreX(self), self.y + self.height));
  if (speed > 0 && hasLanded) destroyCreature(ctx, self);
};

const fallWhenNear: Behaviour = (ctx, self) => {
  const pilot = nearestPilot(ctx.world, self);
  const isNear = pilot && centreX(self) - seenX(pilot, ctx.world.tick) < LOOSENING_RANGE;
  if (isNear || self.brain.timer > 0) fall(ctx, self);
};

/** It only falls downwards, so its pieces are upright. */
export const STALACTITE: Species = {
  id: 'stalactite',
  ...box(44, 100),
  grounded: true,
  health: 30,
  points: 120,
  behaviours: [anchored, fallWhenNear],
};

/** A file of these winds along the tunnel, and so shows the way. */
export const BAT: Species = {
  id: 'cave-bat',
  ...box(60, 40),
  health: 10,
  points: 70,
  behaviours: [cruise(340), sway(24, seconds(1), seconds(0.2)), avoidRock(420)],
};

export const MOTH: Species = {
  id: 'lantern-moth',
  ...disc(64),
  health: 40,
  points: 180,
  behaviours: [
    cruise(240),
    avoidRock(300),
    every(seconds(2.6), volley({ speed: 340 }), { first: seconds(0.9), stagger: seconds(0.4) }),
  ],
};

export const SHARD: Species = {
  id: 'geode-shard',
  ...disc(44),
  health: 20,
  points: 90,
  behaviours: [cruise(270), bounce(260)],
};

const split: Behaviour = (ctx, self) => {
  for (const weave of [-1, 1]) summon(ctx, SHARD, { ...centre(self), weave });
};

/** Blocks a tunnel, and splits into two shards. */
export const GEODE: Species = {
  id: 'geode',
  ...disc(104),
  health: 130,
  points: 400,
  behaviours: [
    anchored,
    sway(20, seconds(3)),
    every(seconds(2.8), volley({ shot: EnemyShot.orb, speed: 240, angles: ring(10) })),
  ],
  onDeath: split,
  summons: [SHARD],
};

/** Puffs spores across the tunnel. */
export const GLOWCAP: Species = {
  id: 'glowcap',
  ...box(72, 60),
  grounded: true,
  health: 50,
  points: 200,
  behaviours: [
    anchored,
    every(
      seconds(2.2),
      volley({ shot: EnemyShot.orb, speed: 250, angles: fan(4, 26), direction: 330 }),
    ),
  ],
};
