import { CanvasSource, Texture } from 'pixi.js';
import { easel } from '../art/brush.ts';
import type { Scenery, Stage } from '../art/stages.ts';
import { Layer } from './layer.ts';
import { HEIGHT, WIDTH } from './screen.ts';

/** A piece of scenery, painted and ready to draw. */
export interface Plane {
  readonly scenery: Scenery;
  readonly texture: Texture;
  readonly layer: Layer;
}

/** `value` wrapped into 0 up to `period`. */
export function wrap(value: number, period: number): number {
  return value - Math.floor(value / period) * period;
}

/** Paints a stage a little at each step, and hands over each plane as it is done, sky first. */
export function* bakeStage(stage: Stage, done: (plane: Plane) => void): Generator<void> {
  for (const scenery of [stage.sky, ...stage.planes]) {
    const { width, height } = scenery.art;
    const context = easel(width, height);
    context.translate(width / 2, height / 2);
    for (const _ of scenery.art.paint(context)) {
      // A canvas only records strokes until it is read, and would then paint them all in one frame.
      context.getImageData(0, 0, 1, 1);
      yield;
    }
    const texture = new Texture({ source: new CanvasSource({ resource: context.canvas }) });
    done({ scenery, texture, layer: new Layer(texture) });
  }
}

/** Draws a plane `seconds` into its drift. Below full `presence` it fades, and scenery parts. */
export function drawPlane(plane: Plane, seconds: number, presence: number, tint: number): void {
  const { art, x: start, y, speed, every = art.width, hanging } = plane.scenery;
  const half = art.width / 2;
  const parting = (1 - presence) ** 2 * (y - HEIGHT / 2) * 0.6;
  const first = wrap(start - speed * seconds + half, every) - half;
  for (let x = first - every; x - half < WIDTH; x += every) {
    if (x + half <= 0) continue;
    plane.layer
      .put(plane.texture, x, y + parting)
      .scale(1, hanging ? -1 : 1)
      .shade(presence, tint);
  }
}
