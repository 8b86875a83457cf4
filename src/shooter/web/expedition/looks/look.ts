// What a sector looks like. Each has a folder here, named by its id, whose index.ts exports `LOOK`.
// A look is loaded and painted only in a worker, so it may take its time, and it cannot read the
// world: it says what its pictures follow. Import single files of art/, and nothing from sim/.
// Lengths are in field pixels. `npm run gallery -- SECTOR` shows the result.
import type { Art, Brush, Size } from '../../art/brush.ts';
import type { Material } from '../../art/palette.ts';
import type { Scenery } from '../../art/scenery/stages.ts';

export interface SectorLook {
  /** The colour of its gate, as `#rrggbb` like every colour here. */
  readonly accent: string;
  /** Painted in its gate, within 44 of the origin. */
  emblem(brush: Brush): void;
  /**
   * An opaque sky, then planes from far to near. Keep them dim, with no bright outlines, and slower
   * than half of the sector's speed, so that none passes for terrain.
   */
  readonly backdrop: readonly Scenery[];
  /** Stars drift in front of the sky. Leave it out indoors. */
  readonly stars?: boolean;
  readonly terrain: TerrainLook;
  /** By species id, with the boss's parts. A shared species needs none, but may be given one. */
  readonly creatures: Readonly<Record<string, CreatureLook>>;
  readonly boss?: BossDecoration;
}

/** A height in pixels, about 0, for each point of the sector. See toolkit/surfaces.ts. */
export type Surface = (x: number, y: number) => number;

/**
 * How rock is painted. It gets its outline, bevel, light and rim for free. Doors, vents, lava and
 * currents look the same in every sector, and are not the look's business.
 */
export interface TerrainLook {
  /** `rim` lines every edge, and must be bright. `dark` is the depth of the rock. */
  readonly material: Material;
  readonly surface: Surface;
  /** How far the outline wanders: 0 for what was built, and at most 6. */
  readonly rough: number;
  /** Corners are rounded unless they are `cut` at 45 degrees. */
  readonly corners?: 'cut';
  /** Light from within, such as ore or embers. `amount` gives 0 to 1. */
  readonly veins?: { readonly colour: string; readonly amount: Surface };
  /** Breakable cells are cracked blocks of this. Make it lighter than the rock, and of another hue. */
  readonly breakable: Material;
  /** Painted first. What sticks out of the rock here is not solid, so it must be dim and thin. */
  behind?(brush: Brush, ground: Ground): void;
  /** Painted on the rock, and clipped to it. */
  inside?(brush: Brush, ground: Ground): void;
  /** Painted last, over the rim. Nothing opaque may stand more than 8 out of the rock. */
  trim?(brush: Brush, ground: Ground): void;
}

/**
 * A stretch of terrain as it lies in the sector, already flipped and joined to its neighbours.
 * Stretches are painted apart, so take all chance from `roll`, and stay within 120 of its place.
 */
export interface Ground {
  readonly outline: Path2D;
  readonly blocks: readonly Block[];
  readonly faces: readonly Face[];
}

interface Place {
  readonly x: number;
  readonly y: number;
  /** A number from 0 to 1 for each `n`, which is always the same at this place. */
  roll(n: number): number;
}

/** A cell of rock, 60 square, by its centre. */
export interface Block extends Place {
  /** 1 if it touches open space, even by a corner, 2 if it touches such a cell, and otherwise 3. */
  readonly depth: number;
}

/** An open side of a cell of rock, 60 long, by its middle. `onFaces` paints on these. */
export interface Face extends Place {
  /** A `left` face looks left, at the ships that come towards it. */
  readonly side: 'floor' | 'ceiling' | 'left' | 'right';
  /** The surface goes straight on at both of its ends. */
  readonly flat: boolean;
}

/** The size is the hitbox's. */
export interface Cel extends Size {
  /** From 0 to just under 1, through the cels. */
  readonly phase: number;
  readonly index: number;
  /** Only ever true for a look that `closes`. */
  readonly closed: boolean;
}

/**
 * Painted around its centre, facing left and standing on a floor. It must fill its hitbox, and is
 * cut off 12 outside it. The playfield adds its halo, hit flash, warning, stun, shield and scars.
 */
export interface CreatureLook {
  /** The colour of its halo, its warning and its explosion. */
  readonly core: string;
  paint(brush: Brush, cel: Cel): void;
  /** By default 6 with a `loopMs`, and otherwise 1. Give a large part few. */
  readonly cels?: number;
  readonly loopMs?: number;
  /** What picks the cel instead of time: `brain.warning`, `brain.state` (its index), or health lost. */
  readonly follows?: 'warning' | 'state' | 'damage';
  /** It has a second set of cels, painted `closed`, for while it is armoured. */
  readonly closes?: boolean;
  /**
   * By default it is mirrored if it came from behind. `side` mirrors it while `brain.aim` points
   * right. `aim` and `travel` turn it, and `spin` turns it once in a `loopMs`: these suit a circle.
   */
  readonly facing?: 'fixed' | 'side' | 'aim' | 'travel' | 'spin';
  /** It is upside down while its `weave` is -1, as a boss's upper parts are. A grounded one always is. */
  readonly flips?: boolean;
  /** Drawn under it and turned by `brain.aim`. It points right from its picture's centre. */
  readonly barrel?: Art;
}

/** What a boss has that is plainly not solid. It is drawn behind the parts. */
export interface BossDecoration {
  /** Added as light, around the boss's point. It is painted at half detail, and at most 1000 wide. */
  readonly aura?: Art;
  /** The aura's turns in a second. */
  readonly spin?: number;
  readonly tethers?: readonly Tether[];
}

/** A line to each living part of the species `to`. */
export interface Tether {
  readonly to: string;
  /** The boss's point, the living part before it in the plan, or the nearest part of a species id. */
  readonly from: 'boss' | 'previous' | (string & {});
  /** A `cable` is dark with a thread of the colour. A `beam` is soft light, and an `arc` crackles. */
  readonly style: 'cable' | 'beam' | 'arc';
  readonly colour: string;
  readonly width: number;
}
