import { type BLEND_MODES, type IParticle, ParticleContainer, type Texture } from 'pixi.js';
import { rgb, WHITE } from '../../art/index.ts';
import type { Point } from '../interpolation.ts';

/** Pixi's 16-bit indices reach 16,384 quads. Sprites past this many are left out. */
const MAX_SPRITES = 10_000;

/** A `#rrggbb` colour in the byte order that the GPU reads. */
export function tintOf(colour: string): number {
  const value = rgb(colour);
  return ((value & 0xff) << 16) | (value & 0xff00) | (value >> 16);
}

export const UNTINTED = tintOf(WHITE);

/** A pooled quad. Its setters chain, so that drawing allocates nothing. */
class Sprite implements IParticle {
  x = 0;
  y = 0;
  scaleX = 1;
  scaleY = 1;
  anchorX = 0.5;
  anchorY = 0.5;
  rotation = 0;
  color = -1;
  texture: Texture;

  constructor(texture: Texture) {
    this.texture = texture;
  }

  turn(radians: number): this {
    this.rotation = radians;
    return this;
  }

  /** `opacity` is from 0 to 1, and `tint` from `tintOf`. */
  shade(opacity: number, tint = UNTINTED): this {
    this.color = ((opacity * 255) << 24) | tint;
    return this;
  }
}

/** Sprites from one texture, listed afresh for each frame and drawn in one call. */
export class Layer {
  readonly view: ParticleContainer;
  readonly #pool: Sprite[] = [];
  #count = 0;

  constructor(texture: Texture, blendMode: BLEND_MODES = 'normal') {
    this.view = new ParticleContainer({
      texture,
      blendMode,
      dynamicProperties: { vertex: true, position: true, rotation: true, uvs: true, color: true },
    });
  }

  /** Draws `texture` centred on a point, over everything put here before it. */
  put(texture: Texture, x: number, y: number, scaleX = 1, scaleY = scaleX): Sprite {
    const sprite = this.#pool[this.#count] ?? new Sprite(texture);
    if (this.#count < MAX_SPRITES) {
      this.#pool[this.#count] = sprite;
      this.view.particleChildren[this.#count++] = sprite;
    }
    sprite.texture = texture;
    sprite.x = x;
    sprite.y = y;
    sprite.scaleX = scaleX;
    sprite.scaleY = scaleY;
    return sprite.turn(0).shade(1);
  }

  /** Stretches `texture` from one point to another, `thickness` thick and `overrun` times as long. */
  span(texture: Texture, from: Point, to: Point, thickness: number, overrun = 1): Sprite {
    const dx = to.x - from.x;
    const dy = to.y - from.y;
    const stretch = (Math.hypot(dx, dy) * overrun) / texture.width;
    const sprite = this.put(
      texture,
      from.x + dx / 2,
      from.y + dy / 2,
      stretch,
      thickness / texture.height,
    );
    return sprite.turn(Math.atan2(dy, dx));
  }

  /** Ends this frame's list. The next `put` starts a new one. */
  finish(): void {
    this.view.particleChildren.length = this.#count;
    this.#count = 0;
  }
}
