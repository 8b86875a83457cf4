import {
  BITS,
  type Bit,
  type Body,
  type Boss,
  copyWorld,
  type Enemy,
  type EnemyMissile,
  type Force,
  type GameWorld,
  type Graze,
  hasRuleset,
  MAX_RUNS,
  type MatchSetup,
  type Missile,
  NO_DROP,
  type PowerUp,
  PowerUpKind,
  type Pressure,
  type Ruleset,
  rulesetOf,
  SEATS,
  type Ship,
  ShotKind,
  SIGHT_DELAY_TICKS,
  type Spawn,
  type Tally,
  WAVE_SLOTS,
  type Wave,
  Weapon,
} from '../game/index.ts';
import { Writer } from '../protocol/bytes.ts';
import {
  bool,
  type Codec,
  type Fields,
  fromBytes,
  list,
  nullable,
  struct,
  toBytes,
  u8,
  u16,
  u32,
  varint,
  within,
} from '../protocol/codec.ts';
import { ProtocolError } from '../protocol/index.ts';
import { text } from '../protocol/strings.ts';
import { checksum } from './checksum.ts';

/** The most entities of one kind that a keyframe may hold. */
const MAX_ENTITIES = 4096;

/** A longer keyframe is refused unread. */
export const MAX_KEYFRAME_BYTES = 1 << 20;

// What is read must leave `step` room to add to it, or the next hash would overflow its field.
const amount = within(varint, -(1 << 30), 1 << 30);
const elapsed = within(varint, 0, 1 << 30);
const hitPoints = within(varint, 0, 1 << 22);
const rising = within(u16, 0, 1 << 15);
const percentage = within(u16, 1, 1000);
const id = within(u32, 0, 1 << 30);
const weave = within(varint, -1, 1);
const drop = within(varint, NO_DROP, Object.keys(PowerUpKind).length - 1);
/** About twenty fields' width. Some things are drawn piece by piece along a length. */
const length = within(varint, -(1 << 22), 1 << 22);

const body: Fields<Body> = {
  x: length,
  y: length,
  dx: length,
  dy: length,
  width: length,
  height: length,
};

const SHOT_KINDS = Object.keys(ShotKind).length;
const byShotKind = list(amount, SHOT_KINDS);

const tally = struct<Tally>({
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
  flawlessWaves: rising,
  waveUnhurt: u16,
  waveUndying: u16,
  firstBossTick: amount,
  revives: amount,
});

const trail = list(length, SIGHT_DELAY_TICKS);

const ship = struct<Ship>({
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
  weaponLevels: list(u8, Object.keys(Weapon).length),
  speedLevel: u8,
  charge: amount,
  force: nullable(struct<Force>({ ...body, level: u8, state: u8 })),
  bits: list(struct<Bit>({ ...body, index: u8 }), BITS),
  grazes: list(struct<Graze>({ id, weapon: u8, cooldown: amount }), MAX_ENTITIES),
  revive: rising,
  giftTick: amount,
  unhurt: bool,
  undying: bool,
});

const missile = struct<Missile>({
  ...body,
  id,
  seat: u8,
  weapon: u8,
  damage: hitPoints,
  power: u8,
  heading: amount,
  fuel: amount,
  target: amount,
  pierced: list(u32, MAX_ENTITIES),
});

const enemy = struct<Enemy>({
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
});

const powerUp = struct<PowerUp>({ ...body, id, kind: u8, life: amount, seat: u8 });

const boss = struct<Boss>({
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

const spawn = struct<Spawn>({
  at: amount,
  kind: u8,
  y: length,
  weave,
  reload: amount,
  drop,
});

/** A field added to the world and forgotten here fails the type check. */
const schema: Codec<GameWorld> = struct<GameWorld>({
  setup: struct<MatchSetup>({ ruleset: text(32), seed: u32, speedPercent: within(u16, 1, 400) }),
  tick: elapsed,
  wave: struct<Wave>({
    number: rising,
    clock: amount,
    resting: bool,
    spawns: list(spawn, WAVE_SLOTS),
    entered: u16,
    pressure: struct<Pressure>({ health: percentage, fireRate: percentage, shotSpeed: percentage }),
  }),
  lives: amount,
  seatsFlown: u8,
  downTicks: within(u8, 0, 127),
  over: bool,
  ships: list(ship, SEATS.length),
  docked: list(ship, MAX_RUNS),
  missiles: list(missile, MAX_ENTITIES),
  enemies: list(enemy, MAX_ENTITIES),
  enemyMissiles: list(struct<EnemyMissile>({ ...body, id, kind: u8 }), MAX_ENTITIES),
  powerUps: list(powerUp, MAX_ENTITIES),
  boss: nullable(boss),
  bossesBeaten: rising,
});

export function encodeWorld(world: GameWorld): Uint8Array<ArrayBuffer> {
  return toBytes(schema, world);
}

/** Gives a world that can be stepped, or throws a `ProtocolError`. */
export function decodeWorld(bytes: Uint8Array): GameWorld {
  if (bytes.length > MAX_KEYFRAME_BYTES) throw new ProtocolError('the keyframe is too large');
  const world = fromBytes(schema, bytes);
  if (!hasRuleset(world.setup.ruleset)) {
    throw new ProtocolError(`unknown ruleset ${JSON.stringify(world.setup.ruleset)}`);
  }
  if (!fitsRuleset(world)) throw new ProtocolError('the world does not fit its ruleset');
  if (!hasRoomToGrow(world)) throw new ProtocolError('the world is too crowded');
  // The copy has the object shapes that `step` is already compiled for.
  return copyWorld(world);
}

function hasRoomToGrow({ ships, missiles, enemies, enemyMissiles, powerUps }: GameWorld): boolean {
  const inner = [...ships.map(({ grazes }) => grazes), ...missiles.map(({ pierced }) => pierced)];
  return [missiles, enemies, enemyMissiles, powerUps, ...inner].every(
    (entities) => entities.length <= MAX_ENTITIES * 0.75,
  );
}

/** Whether every value that `step` looks up in a table has a row there. */
function fitsRuleset(world: GameWorld): boolean {
  const rules = rulesetOf(world.setup.ruleset);
  const { ships, docked, enemies, wave, missiles, boss } = world;
  return (
    [...enemies, ...wave.spawns].every(({ kind }) => kind < rules.enemies.length) &&
    [...ships, ...docked].every((ship) => knownShip(rules, ship)) &&
    missiles.every((missile) => knownMissile(rules, missile)) &&
    (!boss || knownBoss(rules, boss))
  );
}

function knownShip(rules: Ruleset, { seat, weapon, weaponLevels, force, tally }: Ship): boolean {
  return (
    seat >= 1 &&
    seat <= SEATS.length &&
    weapon < rules.weapons.length &&
    weaponLevels.length === rules.weapons.length &&
    weaponLevels.every((level) => level < rules.weaponLevels.length) &&
    (!force || force.level - 1 in rules.force.ways) &&
    tally.weaponKills.length === SHOT_KINDS &&
    tally.weaponDamage.length === SHOT_KINDS
  );
}

function knownMissile(rules: Ruleset, { weapon, power, fuel }: Missile): boolean {
  if (fuel > 0) return weapon < rules.weapons.length;
  return weapon === ShotKind.beam ? power - 1 in rules.beams : weapon < SHOT_KINDS;
}

function knownBoss(rules: Ruleset, { kind, phase, patternPhase, move }: Boss): boolean {
  const phases = rules.bosses[kind]?.phases ?? [];
  return phase - 1 in phases && move < (phases[patternPhase - 1]?.pattern.length ?? 0);
}

/** Every room hashes once a second, and growing a new buffer each time cost more than the sum. */
const hashed = new Writer();

/** The checksum of the keyframe, so it covers exactly what a keyframe restores. */
export function hashWorld(world: GameWorld): number {
  hashed.length = 0;
  schema.write(hashed, world);
  return checksum(hashed.bytes.subarray(0, hashed.length));
}
