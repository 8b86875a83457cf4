import { FLARE, GLOW, hash, SPARK } from '../../art/index.ts';
import type { Atlas } from '../render/atlas.ts';
import { Layer, tintOf } from '../render/layer.ts';
import { HEIGHT, WIDTH } from '../render/screen.ts';
import { wrap } from './planes.ts';

const STARLIGHT = tintOf('#b4ccff');
const STAR_MARGIN = 60;

/** Each star's speed and size lie between a half and the whole of its row's. */
const STAR_FIELDS = [
  { art: GLOW, count: 70, speed: 16, width: 0.13, height: 0.13, opacity: 0.9 },
  { art: FLARE, count: 9, speed: 12, width: 0.36, height: 0.45, opacity: 0.75 },
  { art: SPARK, count: 16, speed: 620, width: 2.6, height: 0.4, opacity: 0.2 },
];

export function createStars(atlas: Atlas) {
  const layer = new Layer(atlas.sheet, 'add');
  const stars = STAR_FIELDS.flatMap((field, row) =>
    Array.from({ length: field.count }, (_, star) => ({
      field,
      texture: atlas.add(field.art),
      x: hash(star, row + 30) * WIDTH,
      y: hash(star, row + 40) * HEIGHT,
      nearness: 0.5 + hash(star, row + 50) / 2,
    })),
  );

  return {
    view: layer.view,
    hide: () => layer.finish(),
    /** `speedUp` multiplies the scroll speed, and stretches the stars into streaks. */
    draw(seconds: number, speedUp: number): void {
      for (const { field, texture, x, y, nearness } of stars) {
        const left = wrap(x - field.speed * nearness * seconds, WIDTH + 2 * STAR_MARGIN);
        layer
          .put(
            texture,
            left - STAR_MARGIN,
            y,
            field.width * nearness * speedUp,
            field.height * nearness,
          )
          .shade(field.opacity * nearness, STARLIGHT);
      }
      layer.finish();
    },
  };
}
