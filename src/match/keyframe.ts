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
  type PowerUp,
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
} from '../protocol/codec.ts';
import { ProtocolError } from '../protocol/index.ts';
import { text } from '../protocol/strings.ts';

/** The most entities of one kind that a keyframe may hold. */
const MAX_ENTITIES = 4096;

const body: Fields<Body> = {
  x: varint,
  y: varint,
  dx: varint,
  dy: varint,
  width: varint,
  height: varint,
};

const SHOT_KINDS = Object.keys(ShotKind).length;
const byShotKind = list(varint, SHOT_KINDS);

const tally = struct<Tally>({
  score: varint,
  kills: varint,
  deaths: varint,
  bossKills: varint,
  bestCombo: u16,
  wave: u16,
  ticksFlown: varint,
  teamSize: u8,
  weaponKills: byShotKind,
  weaponDamage: byShotKind,
  flawlessWaves: u16,
  waveUnhurt: u16,
  waveUndying: u16,
  firstBossTick: varint,
  revives: varint,
});

const trail = list(varint, SIGHT_DELAY_TICKS);

const ship = struct<Ship>({
  ...body,
  run: u8,
  seat: u8,
  skin: u8,
  keys: u16,
  pressed: u16,
  health: u8,
  shield: varint,
  combo: u16,
  comboGrace: u8,
  streak: varint,
  flawless: bool,
  weapon: u8,
  reload: varint,
  shotQueued: bool,
  shots: varint,
  respawn: varint,
  shelterTick: varint,
  trailX: trail,
  trailY: trail,
  tally,
  weaponLevels: list(u8, Object.keys(Weapon).length),
  speedLevel: u8,
  charge: varint,
  force: nullable(struct<Force>({ ...body, level: u8, state: u8 })),
  bits: list(struct<Bit>({ ...body, index: u8 }), BITS),
  grazes: list(struct<Graze>({ id: u32, weapon: u8, cooldown: varint }), MAX_ENTITIES),
  revive: u16,
  giftTick: varint,
  unhurt: bool,
  undying: bool,
});

const missile = struct<Missile>({
  ...body,
  id: u32,
  seat: u8,
  weapon: u8,
  damage: varint,
  power: u8,
  heading: varint,
  fuel: varint,
  target: varint,
  pierced: list(u32, MAX_ENTITIES),
});

const enemy = struct<Enemy>({
  ...body,
  id: u32,
  kind: u8,
  health: varint,
  age: varint,
  weave: varint,
  reload: varint,
  shots: varint,
  minion: bool,
  drop: varint,
});

const powerUp = struct<PowerUp>({ ...body, id: u32, kind: u8, life: varint, seat: u8 });

const boss = struct<Boss>({
  ...body,
  id: u32,
  kind: u8,
  health: varint,
  maxHealth: varint,
  phase: u8,
  active: bool,
  age: varint,
  attack: u8,
  signal: varint,
  signalLength: varint,
  aim: varint,
  sweepTo: varint,
  targetX: varint,
  targetY: varint,
  patternPhase: u8,
  move: u8,
  bursts: varint,
  reload: varint,
  shots: varint,
  minions: varint,
});

const spawn = struct<Spawn>({
  at: varint,
  kind: u8,
  y: varint,
  weave: varint,
  reload: varint,
  drop: varint,
});

/** A field added to the world and forgotten here fails the type check. */
const schema: Codec<GameWorld> = struct<GameWorld>({
  setup: struct<MatchSetup>({ ruleset: text(32), seed: u32, speedPercent: u16 }),
  tick: varint,
  wave: struct<Wave>({
    number: u16,
    clock: varint,
    resting: bool,
    spawns: list(spawn, WAVE_SLOTS),
    entered: u16,
    pressure: struct<Pressure>({ health: u16, fireRate: u16, shotSpeed: u16 }),
  }),
  lives: varint,
  seatsFlown: u8,
  downTicks: u8,
  over: bool,
  ships: list(ship, SEATS.length),
  docked: list(ship, MAX_RUNS),
  missiles: list(missile, MAX_ENTITIES),
  enemies: list(enemy, MAX_ENTITIES),
  enemyMissiles: list(struct<EnemyMissile>({ ...body, id: u32, kind: u8 }), MAX_ENTITIES),
  powerUps: list(powerUp, MAX_ENTITIES),
  boss: nullable(boss),
  bossesBeaten: u16,
});

export function encodeWorld(world: GameWorld): Uint8Array<ArrayBuffer> {
  return toBytes(schema, world);
}

/** Gives a world that can be stepped, or throws a `ProtocolError`. */
export function decodeWorld(bytes: Uint8Array): GameWorld {
  const world = fromBytes(schema, bytes);
  if (!hasRuleset(world.setup.ruleset)) {
    throw new ProtocolError(`unknown ruleset ${JSON.stringify(world.setup.ruleset)}`);
  }
  if (!fitsRuleset(world)) throw new ProtocolError('the world does not fit its ruleset');
  // The copy has the object shapes that `step` is already compiled for.
  return copyWorld(world);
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

/** FNV-1a of the keyframe, so it covers exactly what a keyframe restores. */
export function hashWorld(world: GameWorld): number {
  let hash = 0x811c9dc5 | 0;
  for (const byte of encodeWorld(world)) hash = Math.imul(hash ^ byte, 0x01000193);
  return hash >>> 0;
}
