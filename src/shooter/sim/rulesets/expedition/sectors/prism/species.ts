import type { Behaviour, Species } from '../../../../expedition/content.ts';
import {
  anchored,
  beam,
  cruise,
  every,
  release,
  ring,
  sway,
  thrust,
  volley,
} from '../../../../expedition/creatures/behaviours.ts';
import { castRay } from '../../../../expedition/creatures/fire.ts';
import { TURN } from '../../../../math/angles.ts';
import { seconds } from '../../../../math/units.ts';
import { EnemyShot } from '../../../../model/kinds.ts';
import { box, disc } from '../../species.ts';

const UP = -TURN / 4;

/** A bar of light from floor to ceiling, which can be timed or shot out. */
export const EMITTER: Species = {
  id: 'emitter',
  ...box(56, 60),
  grounded: true,
  health: 70,
  points: 200,
  behaviours: [
    anchored,
    beam({
      period: seconds(3.6),
      warning: seconds(0.9),
      burn: seconds(1.3),
      width: 26,
      direction: UP,
    }),
  ],
};

/** Nothing hurts it, and its beam runs along its row until a pillar stops it. */
export const PROJECTOR: Species = {
  id: 'projector',
  ...box(60, 100),
  armoured: true,
  health: 1,
  points: 0,
  behaviours: [
    anchored,
    beam({
      period: seconds(4),
      warning: seconds(1.2),
      burn: seconds(1.2),
      width: 64,
      direction: TURN / 2,
    }),
  ],
};

/** Shows where a sweep will end, as well as where it begins. Put it after the beam. */
export const showSweep =
  (sweep: number): Behaviour =>
  (ctx, self) => {
    if (self.brain.warning === 0 || self.brain.warning === 1000) return;
    castRay(ctx, self, (self.brain.aim + sweep * self.weave) & (TURN - 1), 8, false);
  };

const SWEEP = -48;

export const SWEEPER: Species = {
  id: 'sweeper',
  ...disc(68),
  grounded: true,
  health: 110,
  points: 350,
  behaviours: [
    anchored,
    beam({
      period: seconds(5),
      warning: seconds(1.4),
      burn: seconds(1.6),
      width: 22,
      direction: UP - 24,
      sweep: SWEEP,
    }),
    showSweep(SWEEP),
  ],
};

const OPEN_TIME = seconds(1.4);

/** Its shell is open from its warning until a moment after it has fired. It uses `brain.timer`. */
const openToFire: Behaviour = ({ time }, { brain }) => {
  brain.timer = brain.warning > 0 ? OPEN_TIME : Math.max(0, brain.timer - time);
  brain.armoured = brain.timer === 0;
};

export const SENTRY: Species = {
  id: 'sentry',
  ...disc(80),
  armoured: true,
  health: 70,
  points: 400,
  behaviours: [
    anchored,
    sway(24, seconds(3)),
    every(seconds(3.4), volley({ shot: EnemyShot.orb, speed: 220, angles: ring(10) })),
    openToFire,
  ],
};

const SPLINTER: Species = {
  id: 'splinter',
  ...disc(34),
  health: 5,
  points: 40,
  behaviours: [thrust(300)],
};

/** It breaks into two that fly past on either side of whoever shot it. */
export const SHARD: Species = {
  id: 'shard',
  ...disc(60),
  health: 20,
  points: 90,
  behaviours: [cruise(240)],
  summons: [SPLINTER],
  onDeath: release(SPLINTER, [TURN / 2 - 36, TURN / 2 + 36]),
};
