// The Forge keeps time, as its sector does: a hammer strikes, and the furnace opens as it draws back.
// `boss.timer` is its clock, and `boss.state` the height of the next blow.
import { nearestPilot, seenY } from '../../../../enemies/targeting.ts';
import type {
  Behaviour,
  BossPart,
  BossPlan,
  Context,
  Creature,
  Species,
} from '../../../../expedition/content.ts';
import { beam, every, fan, volley, when } from '../../../../expedition/creatures/behaviours.ts';
import { hasPart, partsOf } from '../../../../expedition/creatures/boss.ts';
import { castRay } from '../../../../expedition/creatures/fire.ts';
import { speciesOf } from '../../../../expedition/creatures/spawn.ts';
import { destroyCreature } from '../../../../expedition/crew/attacks.ts';
import { TURN } from '../../../../math/angles.ts';
import { clamp, PIXEL, seconds } from '../../../../math/units.ts';
import type { BossBody } from '../../../../model/journey.ts';
import { EnemyShot } from '../../../../model/kinds.ts';
import { box, disc } from '../../species.ts';

/** One hammer's turn. The two take turns, the upper one first. */
const BLOW = seconds(5);
const LINED_UP = seconds(0.6);
const STRIKES = seconds(1.7);
const LANDS = seconds(2.3);
const DRAWS_BACK = seconds(2.6);
const BACK = seconds(3.6);
const PARKED = seconds(4.1);
/** In pixels. */
const REACH = 1300;
const HAMMER_HEIGHT = 140;

/** From 0 at `start` to `size` at `end`. */
const ramp = (now: number, start: number, end: number, size: number): number =>
  ((size * clamp(now - start, 0, end - start)) / (end - start)) | 0;

/** How far the arm on a side, -1 for the upper, is into its turn. It is 0 during the other's. */
const turnOf = ({ timer }: BossBody, side: number): number =>
  timer < BLOW === side < 0 ? timer % BLOW : 0;

function arm(species: Species, side: number, x: number): BossPart {
  const parked = side * 270;
  return {
    species,
    at(boss) {
      const now = turnOf(boss, side);
      const rise = (boss.state - boss.y) / PIXEL - parked;
      return {
        x: x - ramp(now, STRIKES, LANDS, REACH) + ramp(now, DRAWS_BACK, BACK, REACH),
        y: parked + ramp(now, 0, LINED_UP, rise) - ramp(now, BACK, PARKED, rise),
      };
    },
  };
}

const door = (species: Species, side: number): BossPart => ({
  species,
  at({ timer }) {
    const now = timer % BLOW;
    const open = 100 - ramp(now, LINED_UP, seconds(1), 100) + ramp(now, LANDS, DRAWS_BACK, 100);
    return { x: -150, y: side * (50 + open) };
  },
});

const armour = (id: string, width: number, height: number): Species => ({
  id,
  ...box(width, height),
  armoured: true,
  health: 1,
  points: 0,
  behaviours: [],
});

const showLine: Behaviour = (ctx, self) => {
  const now = ctx.journey.boss ? turnOf(ctx.journey.boss, self.weave) : 0;
  if (now < LINED_UP || now >= LANDS) return;
  self.brain.warning = ramp(now, LINED_UP, STRIKES, 1000);
  castRay(ctx, self, TURN / 2, HAMMER_HEIGHT, false);
};

const isUnarmed = (ctx: Context): boolean => !hasPart(ctx, HAMMER);

const HAMMER: Species = {
  id: 'forge-hammer',
  ...box(160, HAMMER_HEIGHT),
  health: 560,
  points: 1500,
  behaviours: [showLine],
};

const hasLostHammer = (ctx: Context, self: Creature): boolean =>
  !partsOf(ctx).some((part) => speciesOf(ctx, part) === HAMMER && part.weave === self.weave);

const breakOff: Behaviour = (ctx, self) => destroyCreature(ctx, self);

/** Two make an arm, since a picture has a greatest width. */
const ROD: Species = {
  ...armour('forge-rod', 750, 40),
  behaviours: [when(hasLostHammer, breakOff)],
};
const DOOR: Species = {
  ...armour('forge-door', 110, 100),
  behaviours: [when(isUnarmed, breakOff)],
};

const SPOUT: Species = {
  id: 'forge-spout',
  ...box(110, 70),
  health: 240,
  points: 800,
  behaviours: [
    every(seconds(3.2), volley({ speed: 360, angles: fan(2, 12) }), {
      stagger: seconds(1.6),
      bursts: 2,
    }),
  ],
};

/** With its hammers gone, it throws slag. */
const BODY: Species = {
  ...armour('forge-body', 340, 700),
  behaviours: [
    when(
      isUnarmed,
      every(
        seconds(2),
        volley({ shot: EnemyShot.bomb, speed: 720, angles: fan(4, 13), direction: 290 }),
      ),
    ),
  ],
};

const FURNACE: Species = {
  id: 'forge-furnace',
  ...disc(180),
  health: 2800,
  points: 3000,
  behaviours: [
    when(
      (ctx) => !isUnarmed(ctx),
      every(BLOW, volley({ shot: EnemyShot.orb, speed: 270, angles: fan(9, 15) }), {
        first: PARKED,
        bursts: 2,
        gap: seconds(0.5),
      }),
    ),
    when(
      isUnarmed,
      beam({ period: seconds(4.5), warning: seconds(1.4), burn: seconds(1), width: 70 }),
    ),
  ],
};

export const FORGE: BossPlan = {
  name: 'The Forge',
  hint: 'Dodge the hammers, then hit the open furnace',
  parts: [
    ...[-1, 1].flatMap((side) => [arm(ROD, side, 905), arm(ROD, side, 155)]),
    { species: BODY, at: { x: 70, y: 0 } },
    { species: FURNACE, at: { x: -70, y: 0 }, vital: true },
    ...[-1, 1].map((side) => door(DOOR, side)),
    ...[-1, 1].map((side) => ({ species: SPOUT, at: { x: -50, y: side * 380 } })),
    ...[-1, 1].map((side) => arm(HAMMER, side, -290)),
  ],
  from: { x: 2400, y: 540 },
  to: { x: 1700, y: 540 },
  move(ctx, boss) {
    if (boss.timer % BLOW < ctx.time) {
      const pilot = nearestPilot(ctx.world, { ...boss, width: 0, height: 0 });
      boss.state = clamp(pilot ? seenY(pilot, ctx.world.tick) : boss.y, 150 * PIXEL, 930 * PIXEL);
    }
    boss.timer = (boss.timer + ctx.time) % (2 * BLOW);
  },
};
