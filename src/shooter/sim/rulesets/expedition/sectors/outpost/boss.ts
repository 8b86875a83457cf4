// The Picket asks for two things: line up with its core, and keep out of the lines that it shows.
import type { BossPlan, Species } from '../../../../expedition/content.ts';
import { beam, every, fan, volley, when } from '../../../../expedition/creatures/behaviours.ts';
import { hasPart, partsOf } from '../../../../expedition/creatures/boss.ts';
import { speciesOf } from '../../../../expedition/creatures/spawn.ts';
import { isEnraged } from '../../../../expedition/pressure.ts';
import { TURN } from '../../../../math/angles.ts';
import { createRng, RngStream } from '../../../../math/random.ts';
import { clamp, PIXEL, seconds, travel } from '../../../../math/units.ts';
import { EnemyShot } from '../../../../model/kinds.ts';
import { row } from '../../../../model/ruleset.ts';
import { box, disc } from '../../species.ts';

const shells = (count: number, step: number) =>
  volley({ shot: EnemyShot.shell, speed: 330, angles: fan(count, step) });
const orbs = volley({ shot: EnemyShot.orb, speed: 260, angles: fan(7, 14), direction: TURN / 2 });
const BEAM = { period: seconds(6), warning: seconds(1.3), burn: seconds(2.2), width: 48 };

/** No pod stops its shells, so a ship that sits still is hit. In its rage they come in walls. */
const HULL: Species = {
  id: 'picket-hull',
  ...box(260, 480),
  armoured: true,
  health: 1,
  points: 0,
  behaviours: [
    when((ctx) => !isEnraged(ctx), every(seconds(2.4), shells(1, 0))),
    when(isEnraged, every(seconds(2), shells(15, 7))),
  ],
};

/** The two beams fence in the lane of the core, so the safe place is also the place to shoot from. */
const CANNON: Species = {
  id: 'picket-cannon',
  ...box(150, 76),
  health: 800,
  points: 1500,
  behaviours: [beam({ ...BEAM, direction: TURN / 2 })],
};

const SHUTTER: Species = {
  id: 'picket-shutter',
  ...box(50, 170),
  health: 500,
  points: 1000,
  behaviours: [every(seconds(3), orbs)],
};

const CORE: Species = {
  id: 'picket-core',
  ...disc(120),
  health: 2800,
  points: 3000,
  behaviours: [
    when((ctx) => hasPart(ctx, CANNON) && !hasPart(ctx, SHUTTER), every(seconds(3), shells(3, 12))),
    when((ctx) => !hasPart(ctx, CANNON), beam(BEAM)),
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
    // It holds still for its beams, which then burn exactly where their warnings were.
    const caster = hasPart(ctx, CANNON) ? CANNON : CORE;
    if (partsOf(ctx).some((part) => speciesOf(ctx, part) === caster && part.brain.warning > 0))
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
