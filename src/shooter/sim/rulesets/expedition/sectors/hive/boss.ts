// The Queen is armour from the front. A pilot flies round her, or waits until she turns to lay.
// `boss.timer` is her clock, and `boss.state` the angle that she has turned through.
import type { BossPart, BossPlan, Context, Species } from '../../../../expedition/content.ts';
import {
  every,
  fan,
  release,
  ring,
  swing,
  volley,
  when,
} from '../../../../expedition/creatures/behaviours.ts';
import { fightTime, hasPart, partsOf } from '../../../../expedition/creatures/boss.ts';
import { polarX, polarY, TURN } from '../../../../math/angles.ts';
import { clamp, PIXEL, seconds } from '../../../../math/units.ts';
import { EnemyShot } from '../../../../model/kinds.ts';
import { disc } from '../../species.ts';
import { LARVA } from './species.ts';

const CYCLE = seconds(12);
const TURNS_AWAY = seconds(4.5);
const TURNING = seconds(1.5);
const TURNS_BACK = CYCLE - TURNING;
const POST = { x: 1280, y: 540 };

const SAC: Species = {
  id: 'queen-sac',
  ...disc(104),
  health: 170,
  points: 700,
  behaviours: [
    every(
      seconds(7),
      (ctx, self) => release(LARVA, [self.brain.aim + 60 * self.weave])(ctx, self),
      {
        stagger: seconds(1.75),
      },
    ),
  ],
  summons: [LARVA],
};

const isBarren = (ctx: Context): boolean => !hasPart(ctx, SAC);
const isLaying = ({ journey }: Context): boolean => journey.boss?.state === TURN / 2;

const JAW: Species = {
  id: 'queen-jaw',
  ...disc(84),
  health: 220,
  points: 800,
  behaviours: [
    when(
      (ctx) => !isLaying(ctx),
      every(seconds(2.4), volley({ speed: 380, angles: fan(3, 12) }), { stagger: seconds(1.2) }),
    ),
  ],
};

const HEAD: Species = {
  id: 'queen-head',
  ...disc(160),
  armoured: true,
  health: 1,
  points: 0,
  behaviours: [
    when((ctx) => !isBarren(ctx), every(seconds(4), volley({ shot: EnemyShot.shell, speed: 300 }))),
    when(
      isBarren,
      every(seconds(3), volley({ shot: EnemyShot.shell, speed: 320, angles: fan(3, 26) })),
    ),
  ],
};

const THORAX: Species = { ...HEAD, id: 'queen-thorax', ...disc(250), behaviours: [] };

const ABDOMEN: Species = {
  id: 'queen-abdomen',
  ...disc(230),
  health: 2500,
  points: 3000,
  behaviours: [
    when(
      isLaying,
      every(
        seconds(1.1),
        volley({ shot: EnemyShot.orb, speed: 240, angles: ring(14), direction: 0, twist: 1 }),
      ),
    ),
  ],
};

/** `x` and `y` are its place while she faces left. */
const part = (species: Species, x: number, y: number): BossPart => ({
  species,
  vital: species === ABDOMEN,
  at: ({ state }) => ({
    x: polarX(state, x) - polarY(state, y),
    y: polarY(state, x) + polarX(state, y),
  }),
});

const halfTurn = (time: number): number => (((TURN / 2) * clamp(time, 0, TURNING)) / TURNING) | 0;

export const QUEEN: BossPlan = {
  name: 'The Queen',
  hint: 'Her back is soft: get behind her',
  parts: [
    part(ABDOMEN, 190, 0),
    ...[-1, 1].flatMap((side) => [part(SAC, 75, side * 150), part(SAC, -25, side * 165)]),
    part(THORAX, 0, 0),
    ...[-1, 1].map((side) => part(JAW, -250, side * 58)),
    part(HEAD, -165, 0),
  ],
  from: { x: 2300, y: POST.y },
  to: POST,
  move(ctx, boss) {
    boss.timer = (boss.timer + ctx.time) % CYCLE;
    boss.state = (halfTurn(boss.timer - TURNS_AWAY) + halfTurn(boss.timer - TURNS_BACK)) % TURN;
    // She advances while she faces the crew, which opens the room behind her.
    const lunge = boss.timer < TURNS_AWAY ? swing(boss.timer, 2 * TURNS_AWAY, 480 * PIXEL) : 0;
    boss.x = POST.x * PIXEL - lunge;
    boss.y = POST.y * PIXEL + swing(fightTime(boss), seconds(9), 130 * PIXEL);
    for (const { brain } of partsOf(ctx)) brain.aim = (boss.state + TURN / 2) & (TURN - 1);
  },
};
