// What lives in the storm. Rock is the only shelter from its lightning.
import { nearestPilot, seenX } from '../../../../enemies/targeting.ts';
import { Cell } from '../../../../expedition/cells.ts';
import type { Behaviour, Species } from '../../../../expedition/content.ts';
import {
  anchored,
  beam,
  cruise,
  every,
  fan,
  ring,
  shift,
  sway,
  volley,
  when,
} from '../../../../expedition/creatures/behaviours.ts';
import { cellAtPoint } from '../../../../expedition/terrain/terrain.ts';
import { polarX, polarY, TURN } from '../../../../math/angles.ts';
import { centreX, centreY } from '../../../../math/box.ts';
import { clamp, FIELD, PIXEL, seconds, travel } from '../../../../math/units.ts';
import { EnemyShot } from '../../../../model/kinds.ts';
import { box, disc } from '../../species.ts';
import { avoidWalls } from '../steering.ts';

/** Throws lightning straight away from its rock, as far as the next. */
export const PYLON: Species = {
  id: 'pylon',
  ...box(52, 96),
  grounded: true,
  health: 90,
  points: 300,
  behaviours: [
    anchored,
    beam({
      period: seconds(3.8),
      warning: seconds(1.2),
      burn: seconds(1),
      width: 30,
      direction: (3 * TURN) / 4,
    }),
  ],
};

export const GLIDER: Species = {
  id: 'glider',
  ...box(84, 48),
  health: 25,
  points: 120,
  behaviours: [
    cruise(290),
    sway(110, seconds(3.4), seconds(0.35)),
    avoidWalls(420, -1),
    every(seconds(5), volley({ speed: 340 }), { first: seconds(1), stagger: seconds(0.5) }),
  ],
};

export const GREAT_RAY: Species = {
  id: 'great-ray',
  ...box(190, 104),
  health: 280,
  points: 800,
  behaviours: [
    cruise(170),
    sway(70, seconds(5)),
    every(seconds(2.4), volley({ shot: EnemyShot.orb, speed: 300, angles: fan(5, 20) })),
  ],
};

const RIDING_SPEED = 90;

/** Rises and falls with the current that it is in, which shows a pilot what that current does. */
const ride: Behaviour = (ctx, self) => {
  const cell = cellAtPoint(ctx, centreX(self), centreY(self));
  if (centreX(self) > FIELD.width || (cell !== Cell.up && cell !== Cell.down)) return;
  const step = travel(cell === Cell.up ? -RIDING_SPEED : RIDING_SPEED, ctx.time);
  shift(self, 0, clamp(step, -self.y, FIELD.height - self.height - self.y));
};

/** It is charged, and lets go of that when it is popped. So it is best popped from afar. */
export const JELLY: Species = {
  id: 'jelly',
  ...disc(64),
  health: 25,
  points: 150,
  behaviours: [anchored, ride, sway(18, seconds(2.2))],
  onDeath: volley({ angles: ring(6), direction: 0, speed: 190 }),
};

const ORBIT = { radius: 130 * PIXEL, period: seconds(4.5) };

const circle: Behaviour = ({ time }, self) => {
  const angleAt = (age: number) => (((age % ORBIT.period) * TURN) / ORBIT.period) | 0;
  const [from, to] = [angleAt(self.age), angleAt(self.age + time)];
  shift(
    self,
    polarY(to, ORBIT.radius) - polarY(from, ORBIT.radius),
    self.weave * (polarX(from, ORBIT.radius) - polarX(to, ORBIT.radius)),
  );
};

/** Cannot be shot. It goes round a circle whose top is its marker. */
export const BALL_LIGHTNING: Species = {
  id: 'ball-lightning',
  ...disc(52),
  armoured: true,
  health: 1,
  points: 0,
  behaviours: [anchored, circle],
};

const SQUALL_LIFE = seconds(13);

/** It stands still once it shows its line, so the bolt falls where the warning was. */
const loom: Behaviour = ({ world, time }, self) => {
  const pilot = nearestPilot(world, self);
  if (!pilot || self.brain.warning > 0) return;
  const limit = travel(420, time);
  shift(self, clamp(seenX(pilot, world.tick) - centreX(self), -limit, limit), 0);
};

/** A thundercloud that follows a ship along the edge of the field and strikes across it. */
export const SQUALL: Species = {
  id: 'squall',
  ...box(150, 76),
  harmless: true,
  health: 120,
  points: 700,
  behaviours: [
    when(
      (_, self) => self.age < SQUALL_LIFE,
      beam({
        period: seconds(3.25),
        warning: seconds(1.2),
        burn: seconds(0.5),
        width: 44,
        direction: TURN / 4,
      }),
      loom,
    ),
    when((_, self) => self.age >= SQUALL_LIFE, cruise(400)),
  ],
};
