import type { Behaviour, Species } from '../../../../expedition/content.ts';
import {
  anchored,
  cruise,
  every,
  shift,
  swing,
  volley,
} from '../../../../expedition/creatures/behaviours.ts';
import { avoidRock, bounce } from '../../../../expedition/creatures/tunnels.ts';
import { centreY } from '../../../../math/box.ts';
import { PIXEL, seconds } from '../../../../math/units.ts';
import { EnemyShot } from '../../../../model/kinds.ts';
import { box, disc } from '../../species.ts';

export const RIVET: Species = {
  id: 'rivet',
  ...box(52, 40),
  health: 10,
  points: 60,
  behaviours: [cruise(360), avoidRock(460)],
};

export const WELDER: Species = {
  id: 'welder',
  ...box(72, 60),
  health: 50,
  points: 220,
  behaviours: [
    cruise(220),
    avoidRock(300),
    every(seconds(3), volley({ speed: 380 }), {
      first: seconds(1),
      stagger: seconds(0.5),
      bursts: 3,
    }),
  ],
};

/** Nothing stops it. It runs between floor and ceiling, and is passed by timing. */
export const SAW: Species = {
  id: 'saw',
  ...disc(100),
  armoured: true,
  health: 1,
  points: 0,
  behaviours: [anchored, bounce(210)],
};

/** Pours a short stream of metal from the ceiling, which no pod stops. */
export const LADLE: Species = {
  id: 'ladle',
  ...box(88, 68),
  grounded: true,
  health: 70,
  points: 250,
  behaviours: [
    anchored,
    every(seconds(2.8), volley({ shot: EnemyShot.shell, speed: 330, direction: 352 }), {
      bursts: 3,
      gap: seconds(0.18),
    }),
  ],
};

const SIMMER = seconds(1.2);
const LEAP = seconds(2.2);

const leap: Behaviour = (_, self) => {
  const now = self.age % (SIMMER + LEAP);
  if (now < SIMMER) self.brain.warning = ((1000 * now) / SIMMER) | 0;
  const height = swing(Math.max(0, now - SIMMER), 2 * LEAP, 460 * PIXEL);
  shift(self, 0, self.brain.homeY + (self.height >> 1) - height - centreY(self));
};

/** Sits in the lava below its marker, and leaps. Its pieces are upright. */
export const SLAG: Species = {
  id: 'slag',
  ...disc(60),
  health: 30,
  points: 150,
  behaviours: [anchored, leap],
};
