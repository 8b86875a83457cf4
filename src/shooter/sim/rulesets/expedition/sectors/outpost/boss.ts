// The Picket asks for two things: line up with its core, and leave the line of what it aims at you.
import type { BossPlan, Species } from '../../../../expedition/content.ts';
import {
  beam,
  every,
  fan,
  ring,
  volley,
  when,
} from '../../../../expedition/creatures/behaviours.ts';
import { hasPart, partsOf } from '../../../../expedition/creatures/boss.ts';
import { speciesOf } from '../../../../expedition/creatures/spawn.ts';
import { isEnraged } from '../../../../expedition/pressure.ts';
import { TURN } from '../../../../math/angles.ts';
import { createRng, RngStream } from '../../../../math/random.ts';
import { clamp, PIXEL, seconds, travel } from '../../../../math/units.ts';
import { EnemyShot } from '../../../../model/kinds.ts';
import { row } from '../../../../model/ruleset.ts';
import { box, disc } from '../../species.ts';

/** Its rage is rings of shells, which no pod stops and no part can be shot off to end. */
const HULL: Species = {
  id: 'picket-hull',
  ...box(260, 480),
  armoured: true,
  health: 1,
  points: 0,
  behaviours: [
    when(
      isEnraged,
      every(seconds(2), volley({ shot: EnemyShot.shell, speed: 300, angles: ring(28) })),
    ),
  ],
};

const CANNON: Species = {
  id: 'picket-cannon',
  ...box(150, 76),
  health: 300,
  points: 1000,
  behaviours: [
    every(seconds(4), volley({ shot: EnemyShot.shell, speed: 330 }), { stagger: seconds(2) }),
  ],
};

const SHUTTER: Species = {
  id: 'picket-shutter',
  ...box(50, 170),
  health: 500,
  points: 1000,
  behaviours: [
    every(
      seconds(3),
      volley({ shot: EnemyShot.orb, speed: 260, angles: fan(7, 14), direction: TURN / 2 }),
    ),
  ],
};

const CORE: Species = {
  id: 'picket-core',
  ...disc(120),
  health: 1400,
  points: 3000,
  behaviours: [
    when(
      (ctx) => !hasPart(ctx, SHUTTER),
      beam({ period: seconds(5.5), warning: seconds(1.3), burn: seconds(1.5), width: 56 }),
    ),
  ],
};

/** The heights that it stops at. The seed picks each next one, so no rhythm keeps in line with it. */
const POSTS = [480, 250, 365, 595, 710];
const WATCH = seconds(4.5);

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
  from: { x: 2200, y: 480 },
  to: { x: 1560, y: 480 },
  move(ctx, boss) {
    boss.timer += ctx.time;
    // It holds still for its beam, which then burns exactly where its warning was.
    if (partsOf(ctx).some((part) => speciesOf(ctx, part) === CORE && part.brain.warning > 0))
      return;
    if (boss.timer >= WATCH) {
      const rng = createRng(ctx.world.setup.seed, RngStream.boss, boss.age);
      boss.state += rng(1, POSTS.length - 1);
      boss.timer = 0;
    }
    boss.state = Math.abs(boss.state) % POSTS.length;
    const limit = travel(240, ctx.time);
    boss.y += clamp(row(POSTS, boss.state) * PIXEL - boss.y, -limit, limit);
  },
};
