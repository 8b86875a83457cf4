// A ruleset's `keyframeVersion` picks its layout. Add a field with `since`, under a new version.

import { bool, u8, u16, u32, varint, within } from '../../kit/index.ts';
import {
  BITS,
  type Bit,
  type Body,
  type Boss,
  type Enemy,
  type EnemyMissile,
  type Force,
  type GameWorld,
  type Graze,
  MAX_RUNS,
  type Missile,
  NO_DROP,
  type PowerUp,
  PowerUpKind,
  type Pressure,
  SEATS,
  type Ship,
  ShotKind,
  SIGHT_DELAY_TICKS,
  type Spawn,
  type Tally,
  WAVE_SLOTS,
  type Wave,
  Weapon,
} from '../sim/index.ts';
import { brain, journey, outfit } from './journey-layout.ts';
import { amount, elapsed, hitPoints, id, length } from './keyframe-ranges.ts';
import { type Fields, listOf, optional, record, since } from './versioned.ts';

/** Of one kind. */
export const MAX_ENTITIES = 4096;

const count16 = within(u16, 0, 1 << 15);
const percentage = within(u16, 1, 1000);
const weave = within(varint, -1, 1);
const drop = within(varint, NO_DROP, Object.keys(PowerUpKind).length - 1);

const body: Fields<Body> = {
  x: length,
  y: length,
  dx: length,
  dy: length,
  width: length,
  height: length,
};

const byShotKind = listOf(amount, Object.keys(ShotKind).length);

const tally = record<Tally>({
  score: amount,
  kills: amount,
  deaths: amount,
  bossKills: amount,
  bestCombo: u16,
  wave: u16,
  ticksFlown: amount,
  teamSize: u8,
  weaponKills: byShotKind,
  weaponDamage: byShotKind,
  flawlessWaves: count16,
  waveUnhurt: u16,
  waveUndying: u16,
  firstBossTick: amount,
  revives: amount,
});

const trail = listOf(length, SIGHT_DELAY_TICKS);

const ship = record<Ship>({
  ...body,
  run: within(u8, 0, MAX_RUNS - 1),
  seat: u8,
  skin: u8,
  keys: u16,
  pressed: u16,
  health: u8,
  shield: amount,
  combo: u16,
  comboGrace: u8,
  streak: amount,
  flawless: bool,
  weapon: u8,
  reload: amount,
  shotQueued: bool,
  shots: elapsed,
  respawn: amount,
  shelterTick: amount,
  trailX: trail,
  trailY: trail,
  tally,
  weaponLevels: listOf(u8, Object.keys(Weapon).length),
  speedLevel: u8,
  charge: amount,
  force: optional(record<Force>({ ...body, level: u8, state: u8, side: since(2, weave, 1) })),
  bits: listOf(record<Bit>({ ...body, index: u8 }), BITS),
  grazes: listOf(record<Graze>({ id, weapon: u8, cooldown: amount }), MAX_ENTITIES),
  revive: count16,
  giftTick: amount,
  unhurt: bool,
  undying: bool,
  outfit: since(2, optional(outfit), null),
});

const missile = record<Missile>({
  ...body,
  id,
  seat: u8,
  weapon: u8,
  damage: hitPoints,
  power: u8,
  heading: amount,
  fuel: amount,
  target: amount,
  pierced: listOf(u32, MAX_ENTITIES),
  pierces: since(2, u8, 0),
  bounces: since(2, u8, 0),
  traits: since(2, elapsed, 0),
});

const enemy = record<Enemy>({
  ...body,
  id,
  kind: u8,
  health: hitPoints,
  age: elapsed,
  weave,
  reload: amount,
  shots: elapsed,
  minion: bool,
  drop,
  brain: since(2, optional(brain), null),
});

const powerUp = record<PowerUp>({ ...body, id, kind: u8, life: amount, seat: u8 });

const boss = record<Boss>({
  ...body,
  id,
  kind: u8,
  health: hitPoints,
  maxHealth: hitPoints,
  phase: u8,
  active: bool,
  age: elapsed,
  attack: u8,
  signal: amount,
  signalLength: amount,
  aim: amount,
  sweepTo: amount,
  targetX: length,
  targetY: length,
  patternPhase: u8,
  move: u8,
  bursts: amount,
  reload: amount,
  shots: elapsed,
  minions: elapsed,
});

const spawn = record<Spawn>({
  at: amount,
  kind: u8,
  y: length,
  weave,
  reload: amount,
  drop,
});

export const worldLayout = record<Omit<GameWorld, 'setup'>>({
  tick: elapsed,
  wave: record<Wave>({
    number: count16,
    clock: amount,
    resting: bool,
    spawns: listOf(spawn, WAVE_SLOTS),
    entered: u16,
    pressure: record<Pressure>({ health: percentage, fireRate: percentage, shotSpeed: percentage }),
  }),
  lives: amount,
  seatsFlown: u8,
  downTicks: within(u8, 0, 127),
  over: bool,
  ships: listOf(ship, SEATS.length),
  docked: listOf(ship, MAX_RUNS),
  missiles: listOf(missile, MAX_ENTITIES),
  enemies: listOf(enemy, MAX_ENTITIES),
  enemyMissiles: listOf(
    record<EnemyMissile>({ ...body, id, kind: u8, grazed: since(2, u8, 0) }),
    MAX_ENTITIES,
  ),
  powerUps: listOf(powerUp, MAX_ENTITIES),
  boss: optional(boss),
  bossesBeaten: count16,
  journey: since(2, optional(journey), null),
});
