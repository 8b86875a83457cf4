import { type Art, GLOW, hash } from '../../art/index.ts';
import type { Point } from '../interpolation.ts';
import type { Atlas } from '../render/atlas.ts';
import { Layer, tintOf, UNTINTED } from '../render/layer.ts';

/** Limbs cannot be hit, so they are drawn dimmer than the core. */
export const LIMB = tintOf('#d2d2de');
export const FAR_LIMB = tintOf('#8e8ea8');

/** A boss's animation state in one frame. The point is its centre, in field pixels. */
export interface Pose extends Point {
  /** The clock of its animation. It runs faster in each phase. */
  readonly time: number;
  readonly phase: number;
  /** The phase, eased: from 0 in the first to 2 in the third. */
  readonly rage: number;
  /** Rises to 1 as an attack is signalled, and sinks after it. */
  readonly windUp: number;
  /** Radians from straight ahead to where it looks. */
  readonly gaze: number;
  /** Rises from 0 to 1 as it enters. */
  readonly unfold: number;
  /** From 0 to 1: how much it glows from recent hits. */
  readonly heat: number;
  /** Rises from 0 to 1 as its pieces fly apart. */
  readonly breakUp: number;
}

/** How one kind of boss is put together and moved. */
export interface BossLook {
  readonly light: string;
  readonly pieces: readonly Art[];
  draw(rig: Rig, pose: Pose): void;
}

interface Transform {
  readonly turn?: number;
  readonly size?: number;
  /** Multiplies its height. -1 mirrors it. */
  readonly flip?: number;
  readonly tint?: number;
  readonly opacity?: number;
}

export type BossLayers = ReturnType<typeof bossLayers>;
export type Rig = ReturnType<typeof createRig>;

/** The layers of a boss, from back to front. */
export function bossLayers({ sheet }: Atlas) {
  return { aura: new Layer(sheet, 'add'), body: new Layer(sheet), shine: new Layer(sheet, 'add') };
}

/** A piece's damage state in a phase. */
export function inPhase([whole, ...damaged]: readonly [Art, ...Art[]], phase: number): Art {
  return damaged[phase - 2] ?? whole;
}

/** Places the pieces of a boss around its centre, for one frame. */
export function createRig(atlas: Atlas, layers: BossLayers, pose: Pose) {
  const flown = 1 - (1 - pose.breakUp) ** 2;
  let pieces = 0;

  function put(layer: Layer, art: Art, x: number, y: number, transform: Transform, fade: number) {
    const { turn = 0, size = 1, flip = 1, tint = UNTINTED, opacity = 1 } = transform;
    const spread = 1 + flown * (0.6 + 2 * hash(pieces, 91));
    layer
      .put(atlas.add(art), pose.x + x * spread, pose.y + y * spread, size, size * flip)
      .turn(turn + flown * 7 * (hash(pieces, 92) - 0.5))
      .shade(Math.min(1, opacity) * Math.max(0, fade), tint);
  }
  const lit = 1 - pose.breakUp * 8;
  const shine = (art: Art, x: number, y: number, transform: Transform) =>
    put(layers.shine, art, x, y, transform, lit);

  return {
    limb(art: Art, x: number, y: number, transform: Transform = {}): void {
      pieces++;
      put(layers.body, art, x, y, { tint: LIMB, ...transform }, 1 - pose.breakUp ** 3);
    },
    /** A piece of what can be hit. It glows under fire, and is the first to go. */
    core(art: Art, x = 0, y = 0, transform: Transform = {}): void {
      put(layers.body, art, x, y, transform, lit);
      if (pose.heat > 0.02) shine(art, x, y, { ...transform, opacity: pose.heat });
    },
    /** Light behind the boss. */
    aura(art: Art, x: number, y: number, transform: Transform): void {
      put(layers.aura, art, x, y, transform, lit);
    },
    shine,
    glow(x: number, y: number, radius: number, tint: number, opacity: number): void {
      shine(GLOW, x, y, { size: (2 * radius) / GLOW.width, tint, opacity });
    },
  };
}
