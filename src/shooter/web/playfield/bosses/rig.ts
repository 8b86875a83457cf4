import type { Art } from '../../art/brush.ts';
import { GLOW } from '../../art/effects.ts';
import { scatter } from '../../art/noise.ts';
import type { Point } from '../interpolation.ts';
import type { Atlas } from '../render/atlas.ts';
import { Layer, tintOf, UNTINTED } from '../render/layer.ts';

/** Limbs cannot be hit, so they are drawn dimmer than the core. */
export const LIMB = tintOf('#d2d2de');
export const FAR_LIMB = tintOf('#8e8ea8');

/** How a boss holds itself in one picture. The point is its centre, in field pixels. */
export interface Pose extends Point {
  /** The clock of its animation. It runs faster in each phase. */
  readonly beat: number;
  readonly phase: number;
  /** The phase, eased: from 0 in the first to 2 in the third. */
  readonly fury: number;
  /** Rises to 1 as an attack is signalled, and sinks after it. */
  readonly windUp: number;
  /** Radians from straight ahead to where it looks. */
  readonly gaze: number;
  /** Rises from 0 to 1 as it enters. */
  readonly unfold: number;
  /** From 0 to 1: how much it glows from recent hits. */
  readonly heat: number;
  /** Rises from 0 to 1 as its pieces fly apart. */
  readonly ruin: number;
}

/** How one kind of boss is put together and moved. */
export interface BossLook {
  readonly light: string;
  readonly pieces: readonly Art[];
  draw(puppet: Puppet, pose: Pose): void;
}

interface Placing {
  readonly turn?: number;
  readonly size?: number;
  /** Multiplies its height. -1 mirrors it. */
  readonly flip?: number;
  readonly tint?: number;
  readonly opacity?: number;
}

export type BossLayers = ReturnType<typeof bossLayers>;
export type Puppet = ReturnType<typeof createPuppet>;

/** The layers of a boss, from back to front. */
export function bossLayers({ sheet }: Atlas) {
  return { aura: new Layer(sheet, 'add'), body: new Layer(sheet), shine: new Layer(sheet, 'add') };
}

/** The look of a worn piece in a phase. */
export function inPhase([whole, ...worn]: readonly [Art, ...Art[]], phase: number): Art {
  return worn[phase - 2] ?? whole;
}

/** Places the pieces of a boss around its centre, for one picture. */
export function createPuppet(atlas: Atlas, layers: BossLayers, pose: Pose) {
  const flown = 1 - (1 - pose.ruin) ** 2;
  let pieces = 0;

  function put(layer: Layer, art: Art, x: number, y: number, placing: Placing, left: number) {
    const { turn = 0, size = 1, flip = 1, tint = UNTINTED, opacity = 1 } = placing;
    const spread = 1 + flown * (0.6 + 2 * scatter(pieces, 91));
    layer
      .put(atlas.add(art), pose.x + x * spread, pose.y + y * spread)
      .scale(size, size * flip)
      .turn(turn + flown * 7 * (scatter(pieces, 92) - 0.5))
      .shade(Math.min(1, opacity) * Math.max(0, left), tint);
  }
  const alight = 1 - pose.ruin * 8;
  const shine = (art: Art, x: number, y: number, placing: Placing) =>
    put(layers.shine, art, x, y, placing, alight);

  return {
    limb(art: Art, x: number, y: number, placing: Placing = {}): void {
      pieces++;
      put(layers.body, art, x, y, { tint: LIMB, ...placing }, 1 - pose.ruin ** 3);
    },
    /** A piece of what can be hit. It glows under fire, and is the first to go. */
    core(art: Art, x = 0, y = 0, placing: Placing = {}): void {
      put(layers.body, art, x, y, placing, alight);
      if (pose.heat > 0.02) shine(art, x, y, { ...placing, opacity: pose.heat });
    },
    /** Light behind the boss. */
    aura(art: Art, x: number, y: number, placing: Placing): void {
      put(layers.aura, art, x, y, placing, alight);
    },
    shine,
    glow(x: number, y: number, radius: number, tint: number, opacity: number): void {
      shine(GLOW, x, y, { size: (2 * radius) / GLOW.width, tint, opacity });
    },
  };
}
