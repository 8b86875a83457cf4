// The Lens hides behind turning plates. Shoot through the gaps, or make more of them.
import type { BossPart, BossPlan, Context, Species } from '../../../../expedition/content.ts';
import {
  beam,
  every,
  fan,
  ring,
  swing,
  volley,
  when,
} from '../../../../expedition/creatures/behaviours.ts';
import { fightTime, hasPart } from '../../../../expedition/creatures/boss.ts';
import { isEnraged } from '../../../../expedition/pressure.ts';
import { polarX, polarY, TURN } from '../../../../math/angles.ts';
import { PIXEL, seconds } from '../../../../math/units.ts';
import { EnemyShot } from '../../../../model/kinds.ts';
import { disc } from '../../species.ts';

const PLATES = 8;
const FOCI = 3;

const PLATE: Species = {
  id: 'lens-plate',
  ...disc(96),
  health: 220,
  points: 400,
  behaviours: [
    every(seconds(5), volley({ speed: 360, angles: fan(2, 12) }), { stagger: seconds(0.625) }),
  ],
};

const FOCUS: Species = {
  id: 'lens-focus',
  ...disc(76),
  health: 240,
  points: 1000,
  behaviours: [
    beam({
      period: seconds(7.5),
      warning: seconds(1.3),
      burn: seconds(0.7),
      width: 24,
      direction: TURN / 2,
      stagger: seconds(2.5),
    }),
  ],
};

const isHurt = ({ journey: { boss } }: Context) =>
  boss !== null && 2 * boss.health < boss.maxHealth;
const isBare = (ctx: Context) => isHurt(ctx) || !hasPart(ctx, PLATE);

const CORE: Species = {
  id: 'lens-core',
  ...disc(190),
  health: 3400,
  points: 4000,
  behaviours: [
    when(
      (ctx) => !isEnraged(ctx) && !isBare(ctx),
      every(seconds(5), volley({ shot: EnemyShot.shell, speed: 300 })),
    ),
    when(
      (ctx) => !isEnraged(ctx) && isBare(ctx),
      every(
        seconds(4),
        volley({ shot: EnemyShot.orb, speed: 230, angles: ring(9), direction: 0, twist: 2 }),
        { bursts: 5, gap: seconds(0.35) },
      ),
    ),
    when(
      isEnraged,
      every(seconds(2), volley({ shot: EnemyShot.shell, speed: 280, angles: ring(22) })),
    ),
  ],
};

/** Evenly round a circle, which turns once in `period`: anticlockwise if that is negative. */
const orbit = (species: Species, count: number, radius: number, period: number): BossPart[] =>
  ring(count).map((start) => ({
    species,
    at({ age }) {
      const angle = (start + ((((age % period) * TURN) / period) | 0)) & (TURN - 1);
      return { x: polarX(angle, radius), y: polarY(angle, radius) };
    },
  }));

export const LENS: BossPlan = {
  name: 'The Lens',
  hint: 'Shoot through the gaps in its plates',
  parts: [
    { species: CORE, at: { x: 0, y: 0 }, vital: true },
    ...orbit(PLATE, PLATES, 176, seconds(11)),
    ...orbit(FOCUS, FOCI, 310, -seconds(22)),
  ],
  from: { x: 2350, y: 540 },
  to: { x: 1450, y: 540 },
  move(_, boss) {
    boss.x = 1450 * PIXEL - swing(fightTime(boss), seconds(16), 110 * PIXEL);
    boss.y = 540 * PIXEL + swing(fightTime(boss), seconds(11), 60 * PIXEL);
  },
};
