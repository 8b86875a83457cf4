// The expedition's part of a keyframe.
import { bool, u8, varint, within } from '../../kit/index.ts';
import {
  type BossBody,
  type Brain,
  type Build,
  type Feats,
  type Gate,
  type Journey,
  type Leg,
  type Offer,
  type Outfit,
  type Ray,
  type SquadCount,
  Stage,
} from '../sim/index.ts';
import { amount, elapsed, hitPoints, id, length } from './keyframe-ranges.ts';
import { listOf, optional, record } from './versioned.ts';

/** More than an hour's match can reach, of each thing that an expedition lists. */
const MAX_LISTED = 255;

const gateNumber = within(varint, -1, 1);
const indexes = listOf(u8, MAX_LISTED);

export const brain = record<Brain>({
  squad: amount,
  member: u8,
  part: bool,
  maxHealth: hitPoints,
  heading: within(varint, -1, 1),
  homeX: length,
  homeY: length,
  state: amount,
  timer: amount,
  aim: amount,
  warning: amount,
  armoured: bool,
  stunned: amount,
  hitBy: u8,
});

export const outfit = record<Outfit>({
  build: record<Build>({ hull: u8, upgrades: indexes }),
  meters: listOf(amount, MAX_LISTED),
  drafted: u8,
  offer: optional(record<Offer>({ upgrades: listOf(u8, 3), x: length, age: elapsed })),
  vote: gateNumber,
  feats: record<Feats>({
    grazes: elapsed,
    closeKills: elapsed,
    formations: elapsed,
    bossParts: elapsed,
    bossDamage: elapsed,
    damageTaken: elapsed,
  }),
});

const ray = record<Ray>({
  id,
  x: length,
  y: length,
  angle: amount,
  length,
  width: length,
  live: bool,
});

const boss = record<BossBody>({
  x: length,
  y: length,
  age: elapsed,
  health: hitPoints,
  maxHealth: hitPoints,
  state: amount,
  timer: amount,
});

export const journey = record<Journey>({
  difficulty: u8,
  lap: within(u8, 0, 100),
  wins: within(u8, 0, 100),
  route: listOf(record<Leg>({ sector: u8, terms: u8 }), MAX_LISTED),
  stage: within(u8, 0, Stage.warp),
  clock: elapsed,
  pieces: listOf(u8, 16),
  scroll: elapsed,
  scrolled: length,
  broken: listOf(elapsed, 64),
  unlocked: elapsed,
  squads: listOf(record<SquadCount>({ id, size: u8, left: u8 }), MAX_LISTED),
  rays: listOf(ray, MAX_LISTED),
  boss: optional(boss),
  summoned: elapsed,
  gates: listOf(record<Gate>({ sector: u8, terms: u8, x: length, y: length }), 2),
  voteTime: amount,
  chosen: gateNumber,
  drafts: within(u8, 0, 200),
  score: elapsed,
  chain: elapsed,
  chainGrace: amount,
  rescues: u8,
});
