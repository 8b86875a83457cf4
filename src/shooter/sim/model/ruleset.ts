import type { Size } from '../math/box.ts';
import type { GameEvent } from './events.ts';
import type { BossAttack } from './kinds.ts';
import type { Enemy, GameWorld, Pressure } from './world.ts';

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
  /** Its volley is measured from straight ahead instead. */
  readonly unaimed?: boolean;
  /** An `EnemyShot`; by default a bolt. */
  readonly shot?: number;
  /** It always carries a power-up. */
  readonly carrier?: boolean;
}

export interface WeaponRules {
  readonly name: string;
  readonly damage: number;
  readonly cooldown: number;
  readonly speed: number;
  /** By level: one missile for each angle. */
  readonly ways: readonly (readonly number[])[];
  /** Game time for which its missiles home, or 0 if they fly straight. */
  readonly fuel: number;
}

/** Percentages of a weapon's base values. */
interface WeaponLevel {
  readonly damage: number;
  readonly cooldown: number;
}

interface BeamRules extends Size {
  /** How long the key must be held. */
  readonly charge: number;
  readonly damage: number;
  readonly speed: number;
  readonly pierces: boolean;
}

/** What the Force pod and the Bits have in common. */
export interface PodRules extends Size {
  /** A shot deals this much for each second of the ship's cooldown, so it is the same with any weapon. */
  readonly damagePerSecond: number;
  readonly shotSpeed: number;
  readonly contactDamage: number;
  /** For each enemy. */
  readonly contactCooldown: number;
}

interface ForceRules extends PodRules {
  /** By level, from the first: one shot for each angle. */
  readonly ways: readonly (readonly number[])[];
  readonly speed: number;
  /** Launched, it keeps this far ahead of its ship, and follows its height at `climb`. */
  readonly reach: number;
  readonly climb: number;
}

interface BitRules extends PodRules {
  readonly orbit: number;
  readonly period: number;
}

interface PowerUpRules extends Size {
  /** The chance that an ordinary enemy carries one. */
  readonly dropPercent: number;
  /** A drop is one of these kinds, each entry as likely as the next. */
  readonly bag: readonly number[];
  readonly life: number;
  /** How long it is reserved for one pilot. */
  readonly reserved: number;
  /** Leftwards. */
  readonly speed: number;
  /** A ship takes one from this far outside its own box. */
  readonly reach: number;
  readonly health: number;
  /** A power-up that is of no use gives the first useful one of these, or else `points`. */
  readonly substitutes: readonly number[];
  readonly points: number;
}

interface Signalled {
  readonly signal: number;
  /** The pause after it. */
  readonly rest: number;
}

interface Bursts extends Signalled {
  readonly bursts: number;
  readonly interval: number;
  readonly speed: number;
}

export interface Barrage extends Bursts {
  readonly attack: (typeof BossAttack)['volley' | 'fan' | 'ring'];
  /** One missile a burst for each angle, measured from the line to its target. */
  readonly angles: readonly number[];
  /** Each burst is turned this much further than the last. */
  readonly twist: number;
}

/** Each burst is one link. All of them must fit under the cap at once. */
export interface Laser extends Bursts {
  readonly attack: typeof BossAttack.laser;
  /** The angle swept, centred on its target. Negative is anticlockwise. */
  readonly sweep: number;
}

export interface Dash extends Signalled {
  readonly attack: typeof BossAttack.dash;
  readonly speed: number;
}

export interface Summons extends Signalled {
  readonly attack: typeof BossAttack.minions;
  readonly kind: number;
  readonly count: number;
  readonly formation: Formation;
}

export type BossMove = Barrage | Laser | Dash | Summons;

/** Where a boss's centre wants to be at each age. */
export type Patrol = (age: number) => { readonly x: number; readonly y: number };

interface BossPhase {
  readonly patrol: Patrol;
  /** The fastest that it flies to keep up with its patrol. */
  readonly speed: number;
  /** Played in order, over and over. */
  readonly pattern: readonly BossMove[];
}

export interface BossRules {
  readonly name: string;
  readonly phases: readonly BossPhase[];
}

/** What holds for every boss. */
interface BossFightRules extends Size {
  readonly points: number;
  readonly health: number;
  readonly healthPerPilot: number;
  readonly healthPerBossBeaten: number;
  /** The percentages of its health at which the second and third phases begin. */
  readonly phasesFrom: readonly number[];
  /** From the warning to its entry, and from then until the fight begins. */
  readonly warning: number;
  readonly entrance: number;
  readonly entranceSpeed: number;
  readonly breather: number;
  /** Spare lives won by beating one. */
  readonly lives: number;
}

/** A wave's pressure is `base` plus each rise as often as it applies, up to `most`. */
interface PressureRules {
  readonly base: Pressure;
  /** For each stage finished, counting on through the laps. */
  readonly perStage: Pressure;
  readonly perLap: Pressure;
  /** For each pilot flying after the first. */
  readonly perPilot: Pressure;
  readonly most: Pressure;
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
  /** This many of its first members are sure to carry a power-up. */
  readonly carriers?: number;
}

export interface WaveScript {
  readonly squads: readonly Squad[];
  /** A `BossKind`. The wave then lasts until that boss is beaten. */
  readonly boss?: number;
}

interface WaveRules {
  /** Each lap plays all of it. */
  readonly script: readonly WaveScript[];
  /** Each further pilot and each lap adds a member to every squad, up to this size. */
  readonly largestSquad: number;
  /** A wave ends this long after its last enemy enters, and any stragglers fly on into the next. */
  readonly linger: number;
  readonly breather: number;
  readonly bonus: number;
}

export interface ShipRules extends Size {
  readonly speed: number;
  /** Each speed power-up adds `speedRise`, up to this many times. */
  readonly speedLevels: number;
  readonly speedRise: number;
  /** The centre of a ship as it enters: one x, and a y for each seat. */
  readonly entryX: number;
  readonly entryY: readonly number[];
  readonly entryShield: number;
  readonly damageShield: number;
  readonly respawnDelay: number;
  /** A ship always enters with the Force pod and Bits. */
  readonly outfitted?: boolean;
  /** Levels that the selected weapon loses with a death. The Bits are lost too. */
  readonly levelsLost: number;
  /** A teammate revives a wreck by staying within `range` of it for `time`. */
  readonly revive: { readonly range: number; readonly time: number; readonly health: number };
}

/** Systems that take the place of waves, enemies, bosses and their collisions. */
export interface Systems {
  /** Adds to a new world. */
  start(world: GameWorld): void;
  /** Plays a tick, once the entry's commands have applied. */
  update(world: GameWorld, events: GameEvent[]): void;
  /** Whether every value that they look up in a table has a row there. */
  fits(world: GameWorld): boolean;
  /** The host's options, as the world shows them. */
  optionsOf(world: GameWorld): GameWorld['setup']['options'];
}

/**
 * Everything that tunes a match. Lengths are in hundredths of a pixel, durations in game time and
 * speeds in pixels a second. Rulesets differ by these fields; no code compares their ids.
 */
export interface Ruleset {
  readonly id: string;
  /** Which of the world's fields its keyframes, and so its hashes, hold. */
  readonly keyframeVersion: number;
  /** How many `ShotKind`s a tally counts. */
  readonly shotKinds: number;
  readonly spareLives: number;
  readonly ship: ShipRules;
  readonly enemySize: Size;
  readonly missileSize: Size;
  /** By wire value. */
  readonly weapons: readonly WeaponRules[];
  readonly weaponLevels: readonly WeaponLevel[];
  /** How fast a homing missile turns, in angle steps a second. */
  readonly homingTurn: number;
  /** By charge level, from the first. */
  readonly beams: readonly BeamRules[];
  readonly force: ForceRules;
  readonly bit: BitRules;
  readonly powerUps: PowerUpRules;
  /** By wire value. */
  readonly enemies: readonly EnemyRules[];
  readonly enemyEntryX: number;
  readonly enemyMissile: {
    readonly speed: number;
    readonly damage: number;
    /** Killing an enemy removes its missiles. */
    readonly diesWithShooter?: boolean;
  };
  readonly contactDamage: number;
  readonly caps: { readonly enemies: number; readonly enemyMissiles: number };
  readonly waves: WaveRules;
  readonly pressure: PressureRules;
  readonly bossFight: BossFightRules;
  /** By `BossKind`. */
  readonly bosses: readonly BossRules[];
  readonly systems?: Systems;
}

/** A row that must exist: a missing one is a mistake in the ruleset. */
export function row<Row>(table: readonly Row[], index: number): Row {
  const found = table[index];
  if (found === undefined) throw new RangeError(`The ruleset's table has no row ${index}`);
  return found;
}
