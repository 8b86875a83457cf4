import { nearestPilot, seenX } from '../../../../enemies/targeting.ts';
import {
  type Behaviour,
  isCreature,
  isPilot,
  type Species,
} from '../../../../expedition/content.ts';
import {
  anchored,
  cruise,
  every,
  shift,
  swing,
  thrust,
  track,
  volley,
  when,
} from '../../../../expedition/creatures/behaviours.ts';
import { hurtCreature } from '../../../../expedition/crew/attacks.ts';
import { TURN } from '../../../../math/angles.ts';
import { centreX, centreY } from '../../../../math/box.ts';
import { distanceSquared } from '../../../../math/motion.ts';
import { clamp, FIELD, PIXEL, seconds, travel } from '../../../../math/units.ts';
import { EnemyShot } from '../../../../model/kinds.ts';
import { box, disc } from '../../species.ts';

const PATIENCE = seconds(9);
const TAILING_GAP = 220 * PIXEL;

const tail: Behaviour = ({ world, time }, self) => {
  const pilot = nearestPilot(world, self);
  const goal = Math.max(self.width, pilot ? seenX(pilot, world.tick) - TAILING_GAP : 0);
  const limit = travel(200, time);
  shift(self, clamp(goal - centreX(self), -limit, limit), 0);
};

/** Teaches the tail pod: it sits in line behind a ship, and then gives up and drops back. */
export const TAGALONG: Species = {
  id: 'tagalong',
  ...disc(56),
  health: 20,
  points: 300,
  behaviours: [
    when(
      (_, self) => self.age < PATIENCE,
      tail,
      track(150),
      every(seconds(4), volley({ shot: EnemyShot.orb, speed: 170 }), { first: seconds(3) }),
    ),
    when((_, self) => self.age >= PATIENCE, cruise(-200)),
  ],
};

const TURNING_X = 760 * PIXEL;
const TURNING_TIME = seconds(1.2);

const turnBack: Behaviour = ({ time }, self) => {
  const { brain } = self;
  if (brain.timer === 0 && centreX(self) > TURNING_X) return;
  brain.timer = Math.min(TURNING_TIME, brain.timer + time);
  const turned = (((TURN / 2) * brain.timer) / TURNING_TIME) | 0;
  brain.aim = (TURN / 2 + (brain.homeY < FIELD.height >> 1 ? -turned : turned)) & (TURN - 1);
};

/** A file of these loops towards the middle and flies back, so there are two chances at it. */
export const SWOOPER: Species = {
  id: 'swooper',
  ...disc(52),
  health: 10,
  points: 80,
  behaviours: [turnBack, thrust(420)],
};

const HOP = seconds(2.6);

const hop: Behaviour = (_, self) => {
  const height = Math.abs(swing(self.age, 2 * HOP, 420 * PIXEL));
  shift(self, 0, self.brain.homeY - self.weave * height - centreY(self));
};

export const HOPPER: Species = {
  id: 'hopper',
  ...disc(56),
  grounded: true,
  health: 30,
  points: 150,
  behaviours: [anchored, hop],
};

const LAUNCH_RANGE = 620 * PIXEL;
const IGNITION = seconds(0.7);
const FULL_THRUST = seconds(1.5);

const liftOff: Behaviour = ({ world, time }, self) => {
  const { brain } = self;
  const pilot = nearestPilot(world, self);
  const isNear = pilot && centreX(self) - seenX(pilot, world.tick) < LAUNCH_RANGE;
  if (brain.timer === 0 && !isNear) return;
  brain.timer = Math.min(IGNITION + FULL_THRUST, brain.timer + time);
  brain.warning = Math.min(1000, ((1000 * brain.timer) / IGNITION) | 0);
  const speed = ((480 * Math.max(0, brain.timer - IGNITION)) / FULL_THRUST) | 0;
  shift(self, 0, -self.weave * travel(speed, time));
};

/** Lights its engine as a ship comes near, and climbs across its path. */
export const ROCKET: Species = {
  id: 'rocket',
  ...box(36, 84),
  grounded: true,
  health: 20,
  points: 120,
  behaviours: [anchored, liftOff],
};

export const MORTAR: Species = {
  id: 'mortar',
  ...box(72, 52),
  grounded: true,
  health: 60,
  points: 250,
  behaviours: [
    anchored,
    every(seconds(2.2), volley({ shot: EnemyShot.bomb, speed: 760, direction: 332 })),
  ],
};

const BLAST = 280 * PIXEL;

const explode: Behaviour = (ctx, self) => {
  const pilot = ctx.world.ships.filter(isPilot).find(({ seat }) => self.brain.hitBy & (1 << seat));
  if (!pilot) return;
  for (const other of ctx.world.enemies.filter(isCreature)) {
    if (distanceSquared(self, other) > BLAST * BLAST) continue;
    hurtCreature(ctx, other, pilot, { id: self.id, weapon: pilot.weapon, damage: 400 });
  }
};

/** Its blast destroys the creatures near it, and spares ships. */
export const FUEL_TANK: Species = {
  id: 'fuel-tank',
  ...box(84, 60),
  grounded: true,
  harmless: true,
  health: 20,
  points: 100,
  behaviours: [anchored],
  onDeath: explode,
};
