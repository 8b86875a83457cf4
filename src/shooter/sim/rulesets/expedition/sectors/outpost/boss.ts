import type { BossPlan, Species } from '../../../../expedition/content.ts';
import {
  beam,
  every,
  fan,
  swing,
  volley,
  when,
} from '../../../../expedition/creatures/behaviours.ts';
import { fightTime, hasPart } from '../../../../expedition/creatures/boss.ts';
import { TURN } from '../../../../math/angles.ts';
import { PIXEL, seconds } from '../../../../math/units.ts';
import { EnemyShot } from '../../../../model/kinds.ts';
import { box, disc } from '../../species.ts';

const HULL: Species = {
  id: 'picket-hull',
  ...box(260, 480),
  armoured: true,
  health: 1,
  points: 0,
  behaviours: [],
};

const CANNON: Species = {
  id: 'picket-cannon',
  ...box(150, 76),
  health: 260,
  points: 1000,
  behaviours: [every(seconds(3), volley({ speed: 360 }), { bursts: 3, stagger: seconds(1.5) })],
};

const SHUTTER: Species = {
  id: 'picket-shutter',
  ...box(50, 170),
  health: 300,
  points: 1000,
  behaviours: [
    every(
      seconds(4),
      volley({ shot: EnemyShot.orb, speed: 240, angles: fan(5, 22), direction: TURN / 2 }),
    ),
  ],
};

const CORE: Species = {
  id: 'picket-core',
  ...disc(120),
  health: 900,
  points: 3000,
  behaviours: [
    when(
      (ctx) => !hasPart(ctx, SHUTTER),
      beam({ period: seconds(4.5), warning: seconds(1.2), burn: seconds(1), width: 44 }),
    ),
  ],
};

export const PICKET: BossPlan = {
  name: 'The Picket',
  hint: 'Break the shutter, then the core',
  parts: [
    { species: HULL, at: { x: 110, y: 0 } },
    { species: CANNON, at: { x: -70, y: -190 } },
    { species: CANNON, at: { x: -70, y: 190 } },
    { species: CORE, at: { x: -40, y: 0 }, vital: true, guardedBy: [SHUTTER] },
    { species: SHUTTER, at: { x: -130, y: 0 } },
  ],
  from: { x: 2200, y: 540 },
  to: { x: 1560, y: 540 },
  move(_, boss) {
    boss.y = 540 * PIXEL + swing(fightTime(boss), seconds(9), 170 * PIXEL);
  },
};
