import type { Texture } from 'pixi.js';
import { FLARE, GLOW, SPARK } from '../art/effects.ts';
import { scatter } from '../art/noise.ts';
import type { Scenery, Stage } from '../art/stages.ts';
import { bake } from './atlas.ts';
import { Layer, tintOf } from './layer.ts';
import type { Scene } from './scene.ts';
import { HEIGHT, WIDTH } from './screen.ts';

const STARLIGHT = tintOf('#b4ccff');
const STAR_MARGIN = 60;

/** Each star's speed and size lie between a half and the whole of its row's. */
const STAR_FIELDS = [
  { art: GLOW, count: 70, speed: 16, width: 0.13, height: 0.13, opacity: 0.9 },
  { art: FLARE, count: 9, speed: 12, width: 0.36, height: 0.45, opacity: 0.75 },
  { art: SPARK, count: 16, speed: 620, width: 2.6, height: 0.4, opacity: 0.2 },
];

interface Plane {
  readonly scenery: Scenery;
  readonly texture: Texture;
  readonly layer: Layer;
}

function bakePlane(scenery: Scenery, opaque: boolean): Plane {
  const texture = bake(scenery.art);
  return { scenery, texture, layer: new Layer(texture, opaque ? 'none' : 'normal') };
}

/** `value` wrapped into 0 up to `period`. */
function wrap(value: number, period: number): number {
  return value - Math.floor(value / period) * period;
}

function drawPlane({ scenery, texture, layer }: Plane, seconds: number): void {
  const half = scenery.art.width / 2;
  const every = scenery.every ?? scenery.art.width;
  const first = wrap(scenery.x - scenery.speed * seconds + half, every) - half;
  for (let x = first; x - half < WIDTH; x += every) layer.put(texture, x, scenery.y);
}

/** A stage's parallax. Its `layers` go behind the action, in order. */
export function createBackdrop({ atlas }: Scene, stage: Stage) {
  const sky = bakePlane(stage.sky, true);
  const planes = stage.planes.map((scenery) => bakePlane(scenery, false));
  const starLayer = new Layer(atlas.sheet, 'add');
  const stars = STAR_FIELDS.flatMap((field, row) =>
    Array.from({ length: field.count }, (_, star) => ({
      field,
      texture: atlas.add(field.art),
      x: scatter(star, row + 30) * WIDTH,
      y: scatter(star, row + 40) * HEIGHT,
      nearness: 0.5 + scatter(star, row + 50) / 2,
    })),
  );

  return {
    layers: [sky.layer, starLayer, ...planes.map((plane) => plane.layer)],
    draw(seconds: number): void {
      drawPlane(sky, seconds);
      for (const plane of planes) drawPlane(plane, seconds);
      for (const { field, texture, x, y, nearness } of stars) {
        const left = wrap(x - field.speed * nearness * seconds, WIDTH + 2 * STAR_MARGIN);
        starLayer
          .put(texture, left - STAR_MARGIN, y)
          .scale(field.width * nearness, field.height * nearness)
          .shade(field.opacity * nearness, STARLIGHT);
      }
    },
  };
}
