// The Regent falls in three stages: its batteries, then its eyes, then its mask and the heart behind it.
import type { BossPart, BossPlan, Context, Species } from '../../../../expedition/content.ts';
import {
  beam,
  every,
  fan,
  release,
  ring,
  swing,
  volley,
  when,
} from '../../../../expedition/creatures/behaviours.ts';
import { fightTime, hasPart } from '../../../../expedition/creatures/boss.ts';
import { isEnraged } from '../../../../expedition/pressure.ts';
import { TURN } from '../../../../math/angles.ts';
import { PIXEL, seconds } from '../../../../math/units.ts';
import { EnemyShot } from '../../../../model/kinds.ts';
import { box, disc } from '../../species.ts';
import { SEEKER } from './species.ts';

const ARMOUR = { armoured: true, health: 1, points: 0 };

const without = (species: Species) => (ctx: Context) => !hasPart(ctx, species);

const BATTERY: Species = {
  id: 'regent-battery',
  ...box(150, 84),
  health: 380,
  points: 1500,
  behaviours: [
    every(seconds(5), volley({ speed: 360, angles: fan(3, 12) }), {
      bursts: 2,
      gap: seconds(0.3),
      stagger: seconds(1.25),
    }),
  ],
};

const EYE: Species = {
  id: 'regent-eye',
  ...disc(104),
  health: 600,
  points: 2500,
  behaviours: [
    when(
      without(BATTERY),
      beam({
        period: seconds(5),
        warning: seconds(1.2),
        burn: seconds(0.9),
        width: 44,
        stagger: seconds(2.5),
      }),
    ),
  ],
};

const MASK: Species = {
  id: 'regent-mask',
  ...box(84, 190),
  health: 600,
  points: 3000,
  behaviours: [
    every(
      seconds(4),
      volley({ shot: EnemyShot.orb, speed: 240, angles: fan(9, 20), direction: TURN / 2 }),
    ),
  ],
};

const HEART: Species = {
  id: 'regent-heart',
  ...disc(170),
  health: 2200,
  points: 10_000,
  behaviours: [
    when(
      without(MASK),
      every(
        seconds(4.5),
        volley({ shot: EnemyShot.orb, speed: 240, angles: ring(11), direction: 0, twist: 1 }),
        { bursts: 7, gap: seconds(0.35) },
      ),
    ),
  ],
};

/** Once the eyes are out, the wings open their hangars. */
const WING: Species = {
  id: 'regent-wing',
  ...box(300, 210),
  ...ARMOUR,
  summons: [SEEKER],
  behaviours: [
    when(
      without(EYE),
      every(
        seconds(6),
        release(
          SEEKER,
          fan(2, 70).map((angle) => angle + TURN / 2),
        ),
        { stagger: seconds(3) },
      ),
    ),
  ],
};

const THRONE: Species = {
  id: 'regent-throne',
  ...box(280, 420),
  ...ARMOUR,
  behaviours: [
    when(
      (ctx) => !isEnraged(ctx) && !hasPart(ctx, MASK),
      every(seconds(4.5), volley({ shot: EnemyShot.shell, speed: 320, angles: fan(3, 40) })),
    ),
    when(
      isEnraged,
      every(seconds(3), volley({ shot: EnemyShot.shell, speed: 280, angles: fan(7, 30) })),
    ),
  ],
};

const pair = (species: Species, x: number, y: number, more?: Partial<BossPart>): BossPart[] =>
  [-y, y].map((height) => ({ species, at: { x, y: height }, ...more }));

export const REGENT: BossPlan = {
  name: 'The Regent',
  hint: 'Batteries, then eyes, then the heart',
  parts: [
    ...pair(WING, 140, 300),
    { species: THRONE, at: { x: 160, y: 0 } },
    ...pair(BATTERY, -60, 355, { vital: true }),
    ...pair(BATTERY, -80, 255, { vital: true }),
    ...pair(EYE, -10, 152, { vital: true, guardedBy: [BATTERY] }),
    { species: HEART, at: { x: 0, y: 0 }, vital: true, guardedBy: [MASK] },
    { species: MASK, at: { x: -116, y: 0 }, vital: true, guardedBy: [EYE] },
  ],
  from: { x: 2300, y: 540 },
  to: { x: 1600, y: 540 },
  move(_, boss) {
    boss.y = 540 * PIXEL + swing(fightTime(boss), seconds(12), 60 * PIXEL);
  },
};
