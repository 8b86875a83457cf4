// A keyframe is a match's setup, then the rest of its world in the layout that its ruleset names.

import {
  checksum,
  MAX_KEYFRAME_BYTES,
  ProtocolError,
  Reader,
  struct,
  text,
  u16,
  u32,
  Writer,
  within,
} from '../../kit/index.ts';
import {
  type Boss,
  copyWorld,
  type GameWorld,
  hasRuleset,
  type MatchSetup,
  type Missile,
  type Ruleset,
  rulesetOf,
  SEATS,
  type Ship,
  ShotKind,
} from '../sim/index.ts';
import { MAX_ENTITIES, worldLayout } from './keyframe-layout.ts';

const header = struct<Omit<MatchSetup, 'options'>>({
  ruleset: text(32),
  seed: u32,
  speedPercent: within(u16, 1, 400),
});
const layouts: ReturnType<typeof worldLayout>[] = [];

function layoutOf({ ruleset }: MatchSetup) {
  const version = rulesetOf(ruleset).keyframeVersion;
  layouts[version] ??= worldLayout(version);
  return layouts[version];
}

/** Reused, because growing a new buffer costs more than the hash does. */
const writer = new Writer();

function write(world: GameWorld): void {
  writer.length = 0;
  header.write(writer, world.setup);
  layoutOf(world.setup).write(writer, world);
}

export function encodeWorld(world: GameWorld): Uint8Array<ArrayBuffer> {
  write(world);
  return writer.take();
}

/** The checksum of the keyframe, so it covers exactly what a keyframe restores. */
export function hashWorld(world: GameWorld): number {
  write(world);
  return checksum(writer.bytes.subarray(0, writer.length));
}

/** Gives a world that can be stepped, or throws a `ProtocolError`. */
export function decodeWorld(bytes: Uint8Array): GameWorld {
  if (bytes.length > MAX_KEYFRAME_BYTES) throw new ProtocolError('the keyframe is too large');
  const reader = new Reader(bytes);
  const setup = header.read(reader);
  if (!hasRuleset(setup.ruleset)) {
    throw new ProtocolError(`unknown ruleset ${JSON.stringify(setup.ruleset)}`);
  }
  const world = { setup, ...layoutOf(setup).read(reader) };
  reader.expectEnd();
  if (!fitsRuleset(world)) throw new ProtocolError('the world does not fit its ruleset');
  if (!hasRoomToGrow(world)) throw new ProtocolError('the world is too crowded');
  const options = rulesetOf(setup.ruleset).systems?.optionsOf(world);
  // The copy has the object shapes that `step` is already compiled for.
  return copyWorld(options ? { ...world, setup: { ...setup, options } } : world);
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
    (rules.systems?.fits(world) ??
      [...enemies, ...wave.spawns].every(({ kind }) => kind < rules.enemies.length)) &&
    [...ships, ...docked].every((ship) => isValidShip(rules, ship)) &&
    missiles.every((missile) => isValidMissile(rules, missile)) &&
    (!boss || isValidBoss(rules, boss))
  );
}

function isValidShip(rules: Ruleset, { seat, weapon, weaponLevels, force, tally }: Ship): boolean {
  return (
    seat >= 1 &&
    seat <= SEATS.length &&
    weapon < rules.weapons.length &&
    weaponLevels.length === rules.weapons.length &&
    weaponLevels.every((level) => level < rules.weaponLevels.length) &&
    (!force || force.level - 1 in rules.force.ways) &&
    tally.weaponKills.length === rules.shotKinds &&
    tally.weaponDamage.length === rules.shotKinds
  );
}

function isValidMissile(rules: Ruleset, { weapon, power, fuel }: Missile): boolean {
  if (fuel > 0) return weapon < rules.weapons.length;
  return weapon === ShotKind.beam ? power - 1 in rules.beams : weapon < rules.shotKinds;
}

function isValidBoss(rules: Ruleset, { kind, phase, patternPhase, move }: Boss): boolean {
  const phases = rules.bosses[kind]?.phases ?? [];
  return phase - 1 in phases && move < (phases[patternPhase - 1]?.pattern.length ?? 0);
}
