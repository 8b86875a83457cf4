import {
  type Body,
  copyWorld,
  type Enemy,
  type EnemyMissile,
  type GameWorld,
  hasRuleset,
  MAX_RUNS,
  type MatchSetup,
  type Missile,
  rulesetOf,
  SEATS,
  type Ship,
  SIGHT_DELAY_TICKS,
  type Spawn,
  type Tally,
  WAVE_SLOTS,
  type Wave,
} from '../game/index.ts';
import {
  bool,
  type Codec,
  type Fields,
  fromBytes,
  list,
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

const tally = struct<Tally>({
  score: varint,
  kills: varint,
  deaths: varint,
  bossKills: varint,
  bestCombo: u16,
  wave: u16,
  ticksFlown: varint,
  teamSize: u8,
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
});

const missile = struct<Missile>({ ...body, id: u32, seat: u8, weapon: u8, damage: varint });

const enemy = struct<Enemy>({
  ...body,
  id: u32,
  kind: u8,
  health: varint,
  age: varint,
  weave: varint,
  reload: varint,
  shots: varint,
});

const spawn = struct<Spawn>({ at: varint, kind: u8, y: varint, weave: varint, reload: varint });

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
  }),
  lives: u8,
  seatsFlown: u8,
  downTicks: u8,
  over: bool,
  ships: list(ship, SEATS.length),
  docked: list(ship, MAX_RUNS),
  missiles: list(missile, MAX_ENTITIES),
  enemies: list(enemy, MAX_ENTITIES),
  enemyMissiles: list(struct<EnemyMissile>({ ...body, id: u32 }), MAX_ENTITIES),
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
  const knownEnemy = ({ kind }: Enemy | Spawn) => kind < rules.enemies.length;
  const knownShip = ({ seat, weapon }: Ship) =>
    seat >= 1 && seat <= SEATS.length && weapon < rules.weapons.length;
  return (
    [...world.enemies, ...world.wave.spawns].every(knownEnemy) &&
    [...world.ships, ...world.docked].every(knownShip)
  );
}

/** FNV-1a of the keyframe, so it covers exactly what a keyframe restores. */
export function hashWorld(world: GameWorld): number {
  let hash = 0x811c9dc5 | 0;
  for (const byte of encodeWorld(world)) hash = Math.imul(hash ^ byte, 0x01000193);
  return hash >>> 0;
}
