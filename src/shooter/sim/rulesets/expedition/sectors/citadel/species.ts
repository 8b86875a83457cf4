import type { Species } from '../../../../expedition/content.ts';
import {
  anchored,
  beam,
  cruise,
  every,
  fan,
  release,
  thrust,
  track,
  turnToPilot,
  volley,
  when,
} from '../../../../expedition/creatures/behaviours.ts';
import { TURN } from '../../../../math/angles.ts';
import { seconds } from '../../../../math/units.ts';
import { EnemyShot } from '../../../../model/kinds.ts';
import { box, disc } from '../../species.ts';

/** It steers for a while and then flies on, so it can be shot or outflown. */
export const SEEKER: Species = {
  id: 'seeker',
  ...disc(36),
  health: 8,
  points: 30,
  behaviours: [when((_, self) => self.age < seconds(2.5), turnToPilot(110)), thrust(270)],
};

export const SILO: Species = {
  id: 'silo',
  ...box(76, 60),
  grounded: true,
  health: 80,
  points: 300,
  summons: [SEEKER],
  behaviours: [
    anchored,
    every(seconds(3.2), (ctx, self) => release(SEEKER, [TURN / 2 + 64 * self.weave])(ctx, self)),
  ],
};

export const BASTION: Species = {
  id: 'bastion',
  ...box(108, 84),
  grounded: true,
  health: 170,
  points: 600,
  behaviours: [
    anchored,
    turnToPilot(90),
    every(seconds(3.2), volley({ shot: EnemyShot.shell, direction: 'aim', speed: 300 })),
  ],
};

/** Stops tracking to fire, so the line of its warning is the line that burns. */
export const LANCER: Species = {
  id: 'lancer',
  ...box(104, 48),
  health: 70,
  points: 400,
  behaviours: [
    cruise(150),
    beam({
      period: seconds(4),
      warning: seconds(1),
      burn: seconds(0.7),
      width: 22,
      direction: TURN / 2,
    }),
    when((_, self) => self.brain.warning === 0, track(120)),
  ],
};

export const GUARD: Species = {
  id: 'guard',
  ...box(60, 64),
  health: 30,
  points: 150,
  behaviours: [
    cruise(280),
    every(seconds(3.5), volley({ angles: fan(2, 16), direction: TURN / 2, speed: 420 }), {
      first: seconds(0.7),
    }),
  ],
};
