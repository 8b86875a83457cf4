// The worm grows shorter and faster as its crystals are shot off, and then opens its jaws.
// `boss.timer` is how far its head has swum. A part's `timer` is how far it has closed up.
import { nearestPilot, seenX } from '../../../../enemies/targeting.ts';
import { CELL } from '../../../../expedition/cells.ts';
import type {
  Behaviour,
  BossPart,
  BossPlan,
  Context,
  Species,
} from '../../../../expedition/content.ts';
import {
  beam,
  every,
  fan,
  ring,
  volley,
  when,
} from '../../../../expedition/creatures/behaviours.ts';
import { hasPart, partsOf } from '../../../../expedition/creatures/boss.ts';
import { summon } from '../../../../expedition/creatures/spawn.ts';
import { clamp, FIELD, PIXEL, seconds, travel } from '../../../../math/units.ts';
import { EnemyShot } from '../../../../model/kinds.ts';
import { box, disc } from '../../species.ts';
import { fall } from './species.ts';
import { headingAt, LOOP, trackAt } from './track.ts';

const ROCKFALL: Species = {
  id: 'rockfall',
  ...box(44, 100),
  health: 30,
  points: 0,
  behaviours: [fall],
};

/** One over the nearest pilot and one to each side, so the left edge is no refuge. */
const shakeRoof: Behaviour = (ctx, self) => {
  const pilot = nearestPilot(ctx.world, self);
  if (!pilot) return;
  for (const aside of [-260, 0, 260]) {
    const x = seenX(pilot, ctx.world.tick) + aside * PIXEL;
    if (x > 0 && x < FIELD.width) summon(ctx, ROCKFALL, { x, y: 2 * CELL + ROCKFALL.height / 2 });
  }
};

const CRYSTAL: Species = {
  id: 'worm-crystal',
  ...disc(124),
  health: 210,
  points: 500,
  behaviours: [every(seconds(6), volley({ speed: 320 }), { stagger: seconds(0.45) })],
};

const PLATE: Species = {
  id: 'worm-plate',
  ...disc(112),
  armoured: true,
  health: 1,
  points: 0,
  behaviours: [],
};

const COLLAR: Species = {
  ...PLATE,
  id: 'worm-collar',
  ...disc(136),
  behaviours: [every(seconds(5.5), shakeRoof)],
  summons: [ROCKFALL],
};

const TAIL: Species = {
  id: 'worm-tail',
  ...disc(96),
  health: 260,
  points: 1000,
  behaviours: [every(seconds(3.5), volley({ shot: EnemyShot.orb, speed: 230, angles: ring(12) }))],
};

const isExposed = (ctx: Context): boolean => !hasPart(ctx, CRYSTAL);

const HEAD: Species = {
  id: 'worm-head',
  ...disc(176),
  health: 900,
  points: 3000,
  behaviours: [
    when(
      (ctx) => !isExposed(ctx),
      every(seconds(4.5), volley({ shot: EnemyShot.shell, speed: 280, angles: fan(3, 30) })),
    ),
    when(
      isExposed,
      beam({ period: seconds(4.5), warning: seconds(1.2), burn: seconds(1), width: 70 }),
    ),
  ],
};

/** From tail to head, since later parts are in front. */
const BODY = [
  TAIL,
  ...[PLATE, CRYSTAL, CRYSTAL, CRYSTAL, PLATE, CRYSTAL, CRYSTAL, CRYSTAL, PLATE, CRYSTAL, CRYSTAL],
  COLLAR,
  HEAD,
];
const NOSE = BODY.length - 1;
const SPACING = 92 * PIXEL;

const lagOf = (member: number, closedUp: number): number => (NOSE - member) * SPACING - closedUp;

const partOf = (species: Species, member: number): BossPart => ({
  species,
  vital: species === CRYSTAL || species === HEAD,
  guardedBy: species === HEAD ? [CRYSTAL] : [],
  at(boss, brain) {
    const head = trackAt(boss.timer);
    const { x, y } = trackAt(boss.timer - lagOf(member, brain?.timer ?? 0));
    return { x: ((x - head.x) / PIXEL) | 0, y: ((y - head.y) / PIXEL) | 0 };
  },
});

const START = { x: trackAt(0).x / PIXEL, y: trackAt(0).y / PIXEL };

export const WORM: BossPlan = {
  name: 'The Geode Worm',
  hint: 'Shoot off its crystals, then the head',
  parts: BODY.map(partOf),
  from: { x: START.x + 900, y: START.y },
  to: START,
  move(ctx, boss) {
    const parts = partsOf(ctx);
    const exposed = isExposed(ctx);
    // It holds still for its beam, which then burns exactly where its warning was.
    const rears = exposed && parts.some(({ brain }) => brain.member === NOSE && brain.warning > 0);
    const speed = rears ? 0 : 230 + 14 * (BODY.length - parts.length);
    boss.timer = (boss.timer + travel(speed, ctx.time)) % LOOP;
    Object.assign(boss, trackAt(boss.timer));
    const limit = travel(200, ctx.time);
    for (const [rank, { brain }] of [...parts].reverse().entries()) {
      const gap = lagOf(brain.member, brain.timer) - rank * SPACING;
      brain.timer += clamp(gap, 0, limit);
      if (exposed && brain.member === NOSE) continue;
      brain.aim = headingAt(boss.timer - lagOf(brain.member, brain.timer));
    }
  },
};
