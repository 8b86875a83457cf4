// The Revenant flies the same way as the crew. Ahead it shows its engines, and behind, its guns.
import { nearestPilot, seenY } from '../../../../enemies/targeting.ts';
import type { Behaviour, BossPlan, Context, Species } from '../../../../expedition/content.ts';
import {
  every,
  fan,
  release,
  swing,
  volley,
  when,
} from '../../../../expedition/creatures/behaviours.ts';
import { fightTime, hasPart } from '../../../../expedition/creatures/boss.ts';
import { castRay } from '../../../../expedition/creatures/fire.ts';
import { TURN } from '../../../../math/angles.ts';
import { clamp, PIXEL, seconds, travel } from '../../../../math/units.ts';
import type { BossBody } from '../../../../model/journey.ts';
import { EnemyShot } from '../../../../model/kinds.ts';
import { box, disc } from '../../species.ts';
import { MINE } from './species.ts';

/** Its `state` goes through these in order, over and over. */
const Phase = { ahead: 0, braking: 1, dropping: 2, behind: 3, revving: 4, passing: 5 };
const PHASES = 6;

const AHEAD_X = 1560 * PIXEL;
const BEHIND_X = 150 * PIXEL;
const SIGNAL = seconds(1.5);
/** In pixels, from wing to wing. */
const SPAN = 400;

const during = (phase: number, ...behaviours: Behaviour[]) =>
  when(({ journey }) => journey.boss?.state === phase, ...behaviours);

const ENGINE: Species = {
  id: 'revenant-engine',
  ...box(110, 84),
  health: 300,
  points: 1000,
  summons: [MINE],
  behaviours: [
    during(Phase.ahead, every(seconds(2.6), release(MINE, [0]), { stagger: seconds(1.3) })),
  ],
};

const CANNON: Species = {
  id: 'revenant-cannon',
  ...box(130, 60),
  health: 200,
  points: 1000,
  behaviours: [
    during(
      Phase.behind,
      every(seconds(2.8), volley({ shot: EnemyShot.shell, speed: 360 }), { stagger: seconds(1.4) }),
    ),
  ],
};

const WING: Species = {
  id: 'revenant-wing',
  ...box(280, 76),
  armoured: true,
  health: 1,
  points: 0,
  behaviours: [],
};

const FIN: Species = { ...WING, id: 'revenant-fin', ...box(220, 54) };

/** Shows the whole lane that it is about to sweep. */
const showLane =
  (angle: number): Behaviour =>
  (ctx, self) => {
    self.brain.warning = Math.min(1000, ((1000 * (ctx.journey.boss?.timer ?? 0)) / SIGNAL) | 0);
    castRay(ctx, self, angle, SPAN, false);
  };

const spit = (count: number) => volley({ shot: EnemyShot.orb, speed: 320, angles: fan(count, 18) });
const [spitFew, spitMany] = [spit(3), spit(7)];

/** It fires wider on the side whose weapons it has lost. */
const coverFor = (weapon: Species) =>
  every(seconds(2), (ctx, self) => (hasPart(ctx, weapon) ? spitFew : spitMany)(ctx, self));

const CORE: Species = {
  id: 'revenant-core',
  ...disc(156),
  health: 2500,
  points: 4000,
  behaviours: [
    during(Phase.ahead, coverFor(ENGINE)),
    during(Phase.braking, showLane(TURN / 2)),
    during(Phase.behind, coverFor(CANNON)),
    during(Phase.revving, showLane(0)),
  ],
};

/** It keeps near the nearest pilot's height, but leaves room to pass on both sides. */
function shadow({ world, time }: Context, boss: BossBody, speed: number): void {
  const pilot = nearestPilot(world, { x: boss.x, y: boss.y, width: 0, height: 0 });
  if (!pilot) return;
  const height = seenY(pilot, world.tick) + swing(fightTime(boss), seconds(5), 130 * PIXEL);
  const limit = travel(speed, time);
  boss.y += clamp(clamp(height, 330 * PIXEL, 750 * PIXEL) - boss.y, -limit, limit);
}

/** Says whether it has arrived. Without engines it is slower. */
function dash(ctx: Context, boss: BossBody, x: number): boolean {
  const limit = travel(hasPart(ctx, ENGINE) ? 950 : 650, ctx.time);
  boss.x += clamp(x - boss.x, -limit, limit);
  return boss.x === x;
}

/** Says whether the phase is over. */
function fly(ctx: Context, boss: BossBody): boolean {
  switch (boss.state) {
    case Phase.ahead:
      shadow(ctx, boss, 120);
      return boss.timer >= seconds(8);
    case Phase.dropping:
      return dash(ctx, boss, BEHIND_X);
    case Phase.behind:
      // A ship that has just dodged it needs a moment to get clear of its side.
      if (boss.timer > seconds(1.2)) shadow(ctx, boss, 80);
      return boss.timer >= seconds(6);
    case Phase.passing:
      return dash(ctx, boss, AHEAD_X);
    default:
      return boss.timer >= SIGNAL;
  }
}

const pair = (species: Species, x: number, y: number) => [
  { species, at: { x, y: -y } },
  { species, at: { x, y } },
];

export const REVENANT: BossPlan = {
  name: 'The Revenant',
  hint: 'Leave its lane, and turn your pod to face it',
  parts: [
    ...pair(FIN, -60, 171),
    ...pair(ENGINE, -195, 108),
    ...pair(CANNON, 205, 108),
    ...pair(WING, 0, 108),
    { species: CORE, at: { x: 0, y: 0 }, vital: true },
  ],
  from: { x: -1400, y: 60 },
  to: { x: AHEAD_X / PIXEL, y: 330 },
  move(ctx, boss) {
    boss.timer += ctx.time;
    if (!fly(ctx, boss)) return;
    boss.state = (boss.state + 1) % PHASES;
    boss.timer = 0;
  },
};
