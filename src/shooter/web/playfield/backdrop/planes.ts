import type { Texture } from 'pixi.js';
import type { Size } from '../../art/brush.ts';
import type { Scenery } from '../../art/scenery/stages.ts';
import type { Layer } from '../render/layer.ts';
import { HEIGHT, WIDTH } from '../render/screen.ts';

/** A piece of scenery, painted and ready to draw. */
export interface Plane {
  readonly scenery: Scenery<Size>;
  readonly texture: Texture;
  readonly layer: Layer;
}

/** `value` wrapped into 0 up to `period`. */
export function wrap(value: number, period: number): number {
  return value - Math.floor(value / period) * period;
}

/** Draws a plane `seconds` into its scroll. Below full `opacity` it also slides away from the middle. */
export function drawPlane(plane: Plane, seconds: number, opacity: number, tint: number): void {
  const { art, x: start, y, speed, every = art.width, hanging } = plane.scenery;
  const half = art.width / 2;
  const parting = (1 - opacity) ** 2 * (y - HEIGHT / 2) * 0.6;
  const first = wrap(start - speed * seconds + half, every) - half;
  for (let x = first - every; x - half < WIDTH; x += every) {
    if (x + half <= 0) continue;
    plane.layer.put(plane.texture, x, y + parting, 1, hanging ? -1 : 1).shade(opacity, tint);
  }
}
