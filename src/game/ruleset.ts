import type { Size } from './box.ts';
import type { Enemy, GameWorld } from './world.ts';

/** How far down an enemy moves on this tick. Its `age` does not count the tick yet. */
export type Movement = (enemy: Enemy, world: GameWorld) => number;

export interface EnemyRules {
  readonly name: string;
  readonly points: number;
  readonly health: number;
  /** Leftwards. */
  readonly speed: number;
  readonly movement: Movement;
  /** The room that its movement needs above and below where it enters. */
  readonly sway: number;
  readonly firesEvery: number;
  /** One missile for each angle, measured from the line to its target. */
  readonly volley: readonly number[];
}

export interface WeaponRules {
  readonly name: string;
  readonly damage: number;
  readonly cooldown: number;
  readonly speed: number;
}

/** Where a squad's nth member flies, in pixels from the squad's point. */
export type Formation = (member: number) => { readonly behind: number; readonly below: number };

export interface Squad {
  /** When it enters, on the wave's clock. */
  readonly at: number;
  readonly kind: number;
  readonly formation: Formation;
  /** Members against one pilot, on the first lap. */
  readonly size: number;
  /** It enters at mid height instead of a random one. */
  readonly centred?: boolean;
}

export interface WaveRules {
  readonly script: readonly (readonly Squad[])[];
  /** After the script's last wave, laps repeat it from this wave number. */
  readonly loopFrom: number;
  /** Each further pilot and each lap adds a member to every squad, up to this size. */
  readonly largestSquad: number;
  readonly breather: number;
  readonly bonus: number;
}

export interface ShipRules extends Size {
  readonly speed: number;
  /** The centre of a ship as it enters: one x, and a y for each seat. */
  readonly entryX: number;
  readonly entryY: readonly number[];
  readonly entryShield: number;
  readonly damageShield: number;
  readonly respawnDelay: number;
}

/**
 * Everything that tunes a match. Lengths are in hundredths of a pixel, durations in game time and
 * speeds in pixels a second. Rulesets differ by these fields; no code compares their ids.
 */
export interface Ruleset {
  readonly id: string;
  readonly spareLives: number;
  readonly ship: ShipRules;
  readonly enemySize: Size;
  readonly missileSize: Size;
  /** By wire value. */
  readonly weapons: readonly WeaponRules[];
  /** By wire value. */
  readonly enemies: readonly EnemyRules[];
  readonly enemyEntryX: number;
  readonly enemyMissile: { readonly speed: number; readonly damage: number };
  readonly contactDamage: number;
  readonly caps: { readonly enemies: number; readonly enemyMissiles: number };
  readonly waves: WaveRules;
  readonly beams: readonly { readonly charge: number }[];
  readonly bosses: readonly { readonly name: string }[];
}

/** A row that must exist: a missing one is a mistake in the ruleset. */
export function row<Row>(table: readonly Row[], index: number): Row {
  const found = table[index];
  if (found === undefined) throw new RangeError(`The ruleset's table has no row ${index}`);
  return found;
}
