// The eye of the storm. It only blinks open while its conductors live, and is wilder without them.
import type { Behaviour, BossPart, BossPlan, Species } from '../../../../expedition/content.ts';
import {
  beam,
  every,
  ring,
  swing,
  volley,
  when,
} from '../../../../expedition/creatures/behaviours.ts';
import { fightTime, hasPart } from '../../../../expedition/creatures/boss.ts';
import { polarX, polarY, TURN } from '../../../../math/angles.ts';
import { PIXEL, seconds } from '../../../../math/units.ts';
import { EnemyShot } from '../../../../model/kinds.ts';
import { disc } from '../../species.ts';

const CONDUCTOR: Species = {
  id: 'maelstrom-conductor',
  ...disc(104),
  health: 260,
  points: 1000,
  behaviours: [
    beam({
      period: seconds(7.2),
      warning: seconds(1.6),
      burn: seconds(1.1),
      width: 34,
      direction: TURN / 2,
      stagger: seconds(1.8),
    }),
  ],
};

const HAILSTONE: Species = {
  id: 'maelstrom-hail',
  ...disc(76),
  health: 220,
  points: 400,
  behaviours: [],
};

const BLINK = { period: seconds(7), shut: seconds(3.5) };

const blink: Behaviour = (ctx, self) => {
  self.brain.armoured = hasPart(ctx, CONDUCTOR) && self.age % BLINK.period < BLINK.shut;
};

const hail = volley({ shot: EnemyShot.shell, speed: 330 });
const spiral = volley({ shot: EnemyShot.orb, speed: 250, angles: ring(9), direction: 0, twist: 1 });

/** A shell follows each spiral, at whoever has sat still behind a pod. */
const rage: Behaviour = (ctx, self) => {
  spiral(ctx, self);
  if (++self.brain.state % 4 !== 0) return;
  self.brain.state = 0;
  hail(ctx, self);
};

const EYE: Species = {
  id: 'maelstrom-eye',
  ...disc(250),
  health: 2400,
  points: 4000,
  behaviours: [
    blink,
    when(
      (ctx) => hasPart(ctx, CONDUCTOR),
      every(seconds(3), volley({ shot: EnemyShot.orb, speed: 250, angles: ring(18) })),
    ),
    when(
      (ctx) => !hasPart(ctx, CONDUCTOR),
      every(seconds(2.2), rage, { bursts: 4, gap: seconds(0.3) }),
    ),
  ],
};

/** `count` of a species, evenly round a circle. A negative `way` turns anticlockwise. */
function orbit(species: Species, count: number, radius: number, period: number, way: number) {
  return ring(count).map(
    (start): BossPart => ({
      species,
      at({ age }) {
        const angle = start + way * ((((age % period) * TURN) / period) | 0);
        return {
          x: polarX(angle, radius * PIXEL) / PIXEL,
          y: polarY(angle, radius * PIXEL) / PIXEL,
        };
      },
    }),
  );
}

const STATION = { x: 1440, y: 540 };

export const MAELSTROM: BossPlan = {
  name: 'The Maelstrom',
  hint: 'Break its conductors to hold the eye open',
  parts: [
    { species: EYE, at: { x: 0, y: 0 }, vital: true },
    ...orbit(HAILSTONE, 5, 190, seconds(8), 1),
    ...orbit(CONDUCTOR, 4, 320, seconds(15), -1),
  ],
  from: { x: 2350, y: 540 },
  to: STATION,
  move(ctx, boss) {
    // The timer is how far it has broken loose, which grows once nothing holds it.
    if (!hasPart(ctx, CONDUCTOR)) boss.timer = Math.min(seconds(4), boss.timer + ctx.time);
    const loose = (pixels: number) => ((pixels * PIXEL * boss.timer) / seconds(4)) | 0;
    const time = fightTime(boss);
    boss.x = STATION.x * PIXEL - loose(240) + swing(time, seconds(14), 50 * PIXEL + loose(250));
    boss.y = STATION.y * PIXEL + swing(time, seconds(9), 70 * PIXEL + loose(170));
  },
};
