// The tables that an expedition's ruleset fills, and what its systems are given.
import type { Size } from '../math/box.ts';
import type { TickContext } from '../model/context.ts';
import type { BossBody, Brain, Journey, Outfit } from '../model/journey.ts';
import type { Formation, Ruleset } from '../model/ruleset.ts';
import type { Enemy, EnemyMissile, Missile, Pressure, Ship } from '../model/world.ts';

export interface Context extends TickContext {
  readonly journey: Journey;
  readonly content: Content;
  /** The ruleset before any build has tuned it. */
  readonly baseRules: Ruleset;
}

export type Creature = Enemy & { brain: Brain };
export type Pilot = Ship & { outfit: Outfit };

export const isCreature = (enemy: Enemy): enemy is Creature => enemy.brain !== null;
export const isPilot = (ship: Ship): ship is Pilot => ship.outfit !== null;

/** One thing that a creature does on each tick. Its `age` does not count the tick yet. */
export type Behaviour = (ctx: Context, self: Creature) => void;

/** A kind of enemy, or of a boss's part. Its box is its hitbox, and its picture fills that. */
export interface Species extends Size {
  /** Unique. Its picture goes by it. */
  readonly id: string;
  /** The hitbox is the circle within the box. */
  readonly round?: boolean;
  readonly health: number;
  readonly points: number;
  readonly behaviours: readonly Behaviour[];
  /** Runs when it is shot down. */
  readonly onDeath?: Behaviour;
  /** The species that its script may summon. */
  readonly summons?: readonly Species[];
  /** Nothing hurts it, unless its script lowers `brain.armoured`. */
  readonly armoured?: boolean;
  /** Shots that come from this side bounce off: -1 is its left, and 1 its right. */
  readonly shieldedFrom?: number;
  /** It stands on the floor or hangs from the ceiling beside its marker. Its `weave` is 1 or -1. */
  readonly grounded?: boolean;
  /** Touching it does no harm. */
  readonly harmless?: boolean;
  /** The `PowerUpKind` that it leaves. */
  readonly drop?: number;
}

/** What a letter in a piece stands for. */
export interface Marker {
  readonly species: Species;
  /** Three or more are a formation. */
  readonly count?: number;
  readonly formation?: Formation;
  /** It comes in from the left edge, at the marker's height. */
  readonly behind?: boolean;
  /** It comes only for a crew of at least this size. */
  readonly crew?: number;
}

export interface Placement extends Marker {
  readonly column: number;
  readonly row: number;
  /** The place of its first member among all that the piece sends. */
  readonly slot: number;
}

/** One screen of a sector, drawn by hand. */
export interface Piece {
  readonly name: string;
  /** A `Cell` at `column * ROWS + row`. */
  readonly cells: Uint8Array;
  /** By column, a bit for each row that lies on a way through. */
  readonly ways: readonly number[];
  /** From left to right. */
  readonly placements: readonly Placement[];
  /** From 0 to 2. A sector's pieces come in rising order. */
  readonly intensity: number;
  /** It is never turned upside down. */
  readonly upright: boolean;
}

export interface BossPart {
  readonly species: Species;
  /** Its centre from the boss's point, in pixels. There is no `brain` until the part has spawned. */
  readonly at: Offset | ((boss: BossBody, brain?: Brain) => Offset);
  /** The boss dies with the last of these. */
  readonly vital?: boolean;
  /** It is armoured while a part of one of these species lives. */
  readonly guardedBy?: readonly Species[];
}

export type Offset = { readonly x: number; readonly y: number };

export interface BossPlan {
  readonly name: string;
  /** A few words on how to beat it, shown as it comes. */
  readonly hint: string;
  /** From back to front. Each part's attacks are its species' behaviours. */
  readonly parts: readonly BossPart[];
  /** Where its point comes in from, and where the fight begins, in pixels. */
  readonly from: Offset;
  readonly to: Offset;
  /** Moves its point, once it has come in. */
  move(ctx: Context, boss: BossBody): void;
}

export interface Sector {
  /** Unique. Its look and its music go by it. */
  readonly id: string;
  readonly name: string;
  /** Its idea, in a few words for its gate. */
  readonly idea: string;
  /** How fast its terrain scrolls. */
  readonly speed: number;
  /** The seed picks `length` of these. */
  readonly pieces: readonly Piece[];
  readonly length: number;
  /** What it starts with for every seed. The first must have no walls. By default, empty space. */
  readonly entrance?: readonly Piece[];
  /** Repeated behind the boss and the gates. It is the same in every column, with rows 3 to 14 open. */
  readonly arena: Piece;
  readonly boss: BossPlan;
}

/** A missile, or anything else that hurts a creature for a pilot. */
export interface Hit {
  readonly id: number;
  /** A `ShotKind`. */
  readonly weapon: number;
  readonly damage: number;
  /** The way that it moves, for a creature that is shielded from one side. */
  readonly dx?: number;
}

/** What an upgrade's hook is given. Its `rules` are the pilot's own. */
export interface Use {
  readonly ctx: Context;
  readonly pilot: Pilot;
  /** The upgrade's number in the content, and its place in the build and in `outfit.meters`. */
  readonly upgrade: number;
  readonly slot: number;
}

/** The ruleset as one pilot has it. The shared systems steer and fire by it. */
export interface PilotRules extends Ruleset {
  /** The percentage of any damage that the ship takes. */
  readonly damageTaken: number;
  /** The side of the square at the ship's centre that can be hit. */
  readonly core: number;
  /** How near that a shot must pass to count as a graze. */
  readonly grazeRange: number;
}

/** What a hull or an upgrade changes. */
export interface Modifier {
  /** Unique. Its picture goes by it. */
  readonly id: string;
  readonly name: string;
  tune?(rules: PilotRules): PilotRules;
  /** On each tick that the ship is alive. */
  onTick?(use: Use): void;
  /** The gun has fired. It may launch more missiles. */
  onVolley?(use: Use): void;
  /** For each missile that the ship has launched on this tick, including other upgrades'. */
  onShot?(use: Use, missile: Missile): void;
  /** For each of the pilot's missiles on each tick, before it moves. */
  onFlight?(use: Use, missile: Missile): void;
  /** One of the pilot's missiles has hurt a creature. */
  onHit?(use: Use, creature: Creature, missile: Missile): void;
  /** The pilot had a share in a kill. */
  onKill?(use: Use, creature: Creature): void;
  onGraze?(use: Use, shot: EnemyMissile): void;
  /** The ship's Force pod has stopped a shot. */
  onBlock?(use: Use, shot: EnemyMissile): void;
  /** The ship is about to be hurt. It gives the damage to take instead. */
  onDamage?(use: Use, damage: number): number;
}

export interface Upgrade extends Modifier {
  /** What it does, in a few words that can be read in flight. */
  readonly text: string;
}

export interface Hull extends Modifier {
  readonly strength: string;
  readonly cost: string;
  /** Its `Weapon`. */
  readonly gun: number;
}

/** A gate's risk and reward. */
export interface Terms {
  readonly risk: string;
  readonly reward: string;
  /** Added to the sector's pressure. */
  readonly pressure?: Partial<Pressure>;
  /** Given on entering. */
  readonly lives?: number;
  readonly repairs?: boolean;
  /** More upgrades after its boss. */
  readonly drafts?: number;
  /** Added to the sector's points, as a percentage. */
  readonly score?: number;
}

export interface Difficulty {
  readonly pressure: Pressure;
  /** Spare lives for a crew of one to four. Pilots who join add the difference. */
  readonly lives: readonly number[];
  /** Of any damage to ships, as a percentage. */
  readonly damage: number;
}

export interface Content {
  /** The first opens every lap and the last is its finale. The gates pick from the rest. */
  readonly sectors: readonly Sector[];
  /** Sectors in a lap, with the finale. */
  readonly lapLength: number;
  /** By an enemy's `kind`. */
  readonly species: readonly Species[];
  /** By skin, from the first. */
  readonly hulls: readonly Hull[];
  readonly upgrades: readonly Upgrade[];
  /** The first is for a leg that was not picked at a gate, and the second for a new lap. */
  readonly terms: readonly Terms[];
  /** As in `DIFFICULTIES`. */
  readonly difficulties: readonly Difficulty[];
  readonly pressure: {
    /** For each sector finished in this lap. */
    readonly perSector: Pressure;
    readonly perLap: Pressure;
    /** For a crew of one to four. */
    readonly byCrew: readonly Pressure[];
    /** A boss's health, as a percentage, for a crew of one to four. */
    readonly bossHealth: readonly number[];
    /**
     * The percentage that each sector finished adds to the damage that ships take, for a crew of one to
     * four. A crew can rescue its wrecks, and fire heavy enough to make up for that could not be read.
     */
    readonly damageRise: readonly number[];
    /** A boss that has lasted this long fires ever faster, by this percentage a second. */
    readonly rage: { readonly after: number; readonly rise: number; readonly most: number };
  };
  /** To ships, before the difficulty and the hull scale it. */
  readonly damage: Readonly<Record<'shot' | 'shell' | 'ray' | 'contact' | 'terrain', number>>;
  /** How fast a current pushes a ship. */
  readonly currentSpeed: number;
  /** How long a wreck waits for a living teammate before it takes a spare life. */
  readonly rescueTime: number;
}

export interface ExpeditionRuleset extends Ruleset {
  readonly content: Content;
}
