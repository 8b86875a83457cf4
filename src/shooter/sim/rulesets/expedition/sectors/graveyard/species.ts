// What haunts the wrecks. Most of it is best met with the pod on the tail.
import { nearestPilot } from '../../../../enemies/targeting.ts';
import type { Behaviour, Species } from '../../../../expedition/content.ts';
import {
  anchored,
  cruise,
  every,
  fan,
  release,
  ring,
  thrust,
  track,
  volley,
  when,
} from '../../../../expedition/creatures/behaviours.ts';
import { castRay } from '../../../../expedition/creatures/fire.ts';
import { destroyCreature } from '../../../../expedition/crew/attacks.ts';
import { TURN } from '../../../../math/angles.ts';
import { centreX } from '../../../../math/box.ts';
import { distanceSquared } from '../../../../math/motion.ts';
import { PIXEL, seconds } from '../../../../math/units.ts';
import { EnemyShot } from '../../../../model/kinds.ts';
import { box, disc } from '../../species.ts';
import { avoidWalls, crash } from '../steering.ts';

const LURKING_X = 70 * PIXEL;
const STALK = seconds(4);
const CROUCH = seconds(0.9);

const showLunge: Behaviour = (ctx, self) => {
  self.brain.warning = (((self.age - STALK) * 1000) / CROUCH) | 0;
  castRay(ctx, self, 0, self.height / PIXEL, false);
};

/** Lines up behind a ship, shows its line, and lunges along it, into a wreck if one is there. */
export const JACKAL: Species = {
  id: 'jackal',
  ...box(80, 44),
  health: 25,
  points: 250,
  behaviours: [
    when((_, self) => centreX(self) < LURKING_X, cruise(240)),
    when((_, { age }) => age < STALK, track(170)),
    when((_, { age }) => age < STALK + CROUCH, avoidWalls(520, 1)),
    when((_, { age }) => age >= STALK && age < STALK + CROUCH, showLunge),
    when((_, { age }) => age >= STALK + CROUCH, cruise(760), crash),
  ],
};

/** A pack of these overtakes the crew, and can then be shot from behind. */
export const RAIDER: Species = {
  id: 'raider',
  ...box(64, 40),
  health: 15,
  points: 100,
  behaviours: [
    cruise(260),
    avoidWalls(700, 1),
    every(seconds(6), volley({ speed: 340 }), { first: seconds(3.6), stagger: seconds(0.2) }),
  ],
};

const TRIGGER = 330 * PIXEL;
const FUSE = seconds(0.8);
const burst = volley({ angles: ring(8), direction: 0, speed: 260 });

const fuse: Behaviour = (ctx, self) => {
  const { brain } = self;
  const pilot = nearestPilot(ctx.world, self);
  if (brain.timer === 0 && !(pilot && distanceSquared(pilot, self) < TRIGGER * TRIGGER)) return;
  brain.timer += ctx.time;
  brain.warning = Math.min(1000, ((1000 * brain.timer) / FUSE) | 0);
  if (brain.timer < FUSE) return;
  burst(ctx, self);
  destroyCreature(ctx, self);
};

/** Arms when a ship comes near, and bursts soon after. Shot first, it does nothing. */
export const MINE: Species = {
  id: 'mine',
  ...disc(52),
  health: 10,
  points: 80,
  behaviours: [anchored, fuse],
};

/** Its shield faces the crew, so it must be passed and shot with the tail pod, or have a pod thrown at it. */
export const HULK: Species = {
  id: 'hulk',
  ...box(150, 104),
  shieldedFrom: -1,
  health: 70,
  points: 900,
  behaviours: [
    cruise(200),
    avoidWalls(260, 1),
    every(seconds(2.6), volley({ shot: EnemyShot.orb, speed: 320, angles: fan(3, 22) })),
  ],
};

const SHARD: Species = {
  id: 'scrap-shard',
  ...disc(40),
  health: 5,
  points: 30,
  behaviours: [thrust(330), crash],
};

/** Breaks into shards, which fly on to either side of the shot. */
export const SCRAP: Species = {
  id: 'scrap',
  ...disc(104),
  health: 45,
  points: 120,
  summons: [SHARD],
  behaviours: [anchored],
  onDeath: release(SHARD, [TURN / 2 - 36, TURN / 2 + 36]),
};
