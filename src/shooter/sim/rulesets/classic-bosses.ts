import { TURN } from '../math/angles.ts';
import { seconds } from '../math/units.ts';
import { BossAttack, EnemyKind } from '../model/kinds.ts';
import type {
  Barrage,
  BossMove,
  BossRules,
  Dash,
  Formation,
  Laser,
  Summons,
} from '../model/ruleset.ts';
import { claw, pincer, wall } from './formations.ts';
import { ellipse, figureOfEight, sentry } from './patrols.ts';
import { spaced } from './script.ts';

const timed = (signal: number, rest: number) => ({ signal: seconds(signal), rest: seconds(rest) });

/** Quick bolts, each burst aimed afresh: keep moving. */
function volley(bursts: number, abreast = 1): Barrage {
  return {
    attack: BossAttack.volley,
    ...timed(0.6, 1.1),
    bursts,
    interval: seconds(0.25),
    speed: 560,
    angles: spaced(abreast, 12),
    twist: 0,
  };
}

/** Orbs with gaps between them: find one and stay in it. */
function fan(count: number, spacing: number, bursts = 1): Barrage {
  return {
    attack: BossAttack.fan,
    ...timed(0.8, 1.3),
    bursts,
    interval: seconds(0.55),
    speed: 430,
    angles: spaced(count, spacing),
    twist: spacing >> 1,
  };
}

/** Orbs in every direction, each ring filling the gaps of the last. */
function ring(count: number, bursts = 1): Barrage {
  const angles = Array.from({ length: count }, (_, index) => ((index * TURN) / count) | 0);
  return {
    attack: BossAttack.ring,
    ...timed(0.9, 1.2),
    bursts,
    interval: seconds(0.45),
    speed: 400,
    angles,
    twist: (TURN / count) >> 1,
  };
}

/** Leave the marked wedge. */
function laser(sweep: number): Laser {
  return {
    attack: BossAttack.laser,
    ...timed(1.2, 1.4),
    bursts: 20,
    interval: seconds(0.05),
    speed: 1100,
    sweep,
  };
}

function dash(speed: number): Dash {
  return { attack: BossAttack.dash, ...timed(1.1, 2.2), speed };
}

function minions(count: number, kind: number, formation: Formation): Summons {
  return { attack: BossAttack.minions, ...timed(0.8, 1.5), kind, count, formation };
}

/** The same signals, with less time between attacks. */
function enraged(...pattern: BossMove[]): BossMove[] {
  return pattern.map((move) => ({ ...move, rest: move.rest >> 1 }));
}

const { basic, tracker, zigzag, fast } = EnemyKind;

export const CLASSIC_BOSSES: readonly BossRules[] = [
  // A gun platform that keeps its distance, and teaches the signals one at a time.
  {
    name: 'Warden',
    phases: [
      { patrol: sentry(1640, 240, seconds(10)), speed: 220, pattern: [volley(3), fan(5, 16)] },
      {
        patrol: sentry(1640, 300, seconds(10)),
        speed: 260,
        pattern: [minions(2, basic, wall), laser(20), volley(4), fan(5, 16)],
      },
      {
        patrol: sentry(1560, 340, seconds(8)),
        speed: 340,
        pattern: enraged(fan(7, 14, 2), laser(-24), volley(5), minions(4, basic, wall)),
      },
    ],
  },
  // Restless: it spits from three heads and lunges.
  {
    name: 'Hydra',
    phases: [
      {
        patrol: figureOfEight(1560, 140, 300, seconds(10)),
        speed: 480,
        pattern: [volley(3, 3), fan(6, 13), dash(950)],
      },
      {
        patrol: figureOfEight(1520, 170, 330, seconds(9)),
        speed: 540,
        pattern: [minions(4, zigzag, pincer), volley(3, 3), laser(24), dash(1050)],
      },
      {
        patrol: figureOfEight(1460, 210, 360, seconds(8)),
        speed: 640,
        pattern: enraged(
          dash(1200),
          fan(7, 12, 2),
          minions(4, fast, pincer),
          laser(-26),
          volley(4, 3),
        ),
      },
    ],
  },
  // It circles ever nearer the middle of the field, where its rings are thickest.
  {
    name: 'Eclipse',
    phases: [
      {
        patrol: ellipse(1420, 240, 260, seconds(12)),
        speed: 300,
        pattern: [ring(16, 2), volley(4), fan(9, 11)],
      },
      {
        patrol: ellipse(1300, 320, 300, seconds(11)),
        speed: 360,
        pattern: [laser(26), laser(-26), minions(4, tracker, claw), ring(16, 2), fan(9, 11, 2)],
      },
      {
        patrol: ellipse(1180, 400, 330, seconds(10)),
        speed: 520,
        pattern: enraged(
          ring(14, 3),
          laser(28),
          laser(-28),
          dash(1200),
          minions(4, fast, claw),
          fan(9, 10, 3),
        ),
      },
    ],
  },
];
