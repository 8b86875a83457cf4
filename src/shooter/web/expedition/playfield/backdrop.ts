import { Container } from 'pixi.js';
import type { Sector } from '../../../sim/expedition/content.ts';
import { sectorOf } from '../../../sim/expedition/terrain/terrain.ts';
import { clamp } from '../../../sim/index.ts';
import { hash, INK } from '../../art/index.ts';
import { drawPlane, type Plane, wrap } from '../../playfield/backdrop/planes.ts';
import { createStars } from '../../playfield/backdrop/stars.ts';
import { Layer, tintOf, UNTINTED } from '../../playfield/render/layer.ts';
import { HEIGHT, WIDTH } from '../../playfield/render/screen.ts';
import type { Scene } from '../../playfield/scene.ts';
import { LayerStack } from './layer-stack.ts';
import type { Moment } from './moment.ts';
import type { Paintings } from './paintings.ts';
import type { Sheet } from './sheets.ts';

const FADE_IN_MS = 400;
const DARKEN_MS = 1500;
const BOSS_DARKNESS = 0.3;
const INK_TINT = tintOf(INK);
const STREAKS = 70;

/** A sector's planes, once all of them are ready. */
export function planesOf(paintings: Paintings, { id }: Sector, sheet?: Sheet): Plane[] {
  const planes = Array.from({ length: sheet?.planes ?? 0 }, (_, index) => {
    const painting = paintings.get(id, `plane ${index}`, () => ({ kind: 'plane', index }));
    return painting?.scenery ? [{ ...painting, scenery: painting.scenery }] : [];
  }).flat();
  return planes.length === sheet?.planes ? planes : [];
}

/** What is behind the terrain, and the warp that hides both. It follows the scroll, so a seek finds it. */
export function createBackdrop({ atlas, shapes, reducedMotion }: Scene, paintings: Paintings) {
  const [sky, scenery] = [new LayerStack(), new LayerStack()];
  const stars = createStars(atlas);
  const [shade, veil] = [new Layer(atlas.sheet), new Layer(atlas.sheet)];
  const streaks = new Layer(atlas.sheet, 'add');
  let presence = 0;
  let darkness = 0;

  function cover(layer: Layer, opacity: number): void {
    if (opacity === 0) return;
    const { bar } = shapes;
    layer
      .put(bar, WIDTH / 2, HEIGHT / 2, (1.4 * WIDTH) / bar.width, (1.6 * HEIGHT) / bar.height)
      .shade(opacity, INK_TINT);
  }

  function drawStreaks(warp: number, tint: number, now: number): void {
    for (let streak = 0; streak < STREAKS; streak++) {
      const nearness = 0.3 + hash(streak, 1);
      const x = wrap(hash(streak, 2) * 9000 - now * 3.4 * nearness, WIDTH + 1200) - 600;
      streaks
        .put(shapes.spark, x, hash(streak, 3) * HEIGHT, -30 * warp * nearness, nearness)
        .shade(0.6 * warp, streak % 3 ? tint : UNTINTED);
    }
  }

  return {
    view: new Container({ children: [sky.view, stars.view, scenery.view, shade.view] }),
    /** It goes over the terrain. */
    warpView: new Container({ children: [veil.view, streaks.view] }),
    draw(moment: Moment, warp: number, warpTint: number): void {
      const { journey, sheet, scroll, now, elapsed } = moment;
      const sector = sectorOf(moment);
      const planes = planesOf(paintings, sector, sheet);
      // A paused replay has no time to fade in.
      const step = (span: number) => (elapsed === 0 ? 1 : elapsed / span);
      presence = planes.length > 0 ? Math.min(1, presence + step(FADE_IN_MS)) : 0;
      darkness = clamp(darkness + (journey.boss ? 1 : -1) * step(DARKEN_MS), 0, 1);
      const seconds = reducedMotion ? 0 : scroll / sector.speed;
      for (const [index, plane] of planes.entries()) {
        plane.layer.view.blendMode = index === 0 ? 'none' : 'normal';
        (index === 0 ? sky : scenery).use(plane.layer);
        drawPlane(plane, seconds, 1, UNTINTED);
      }
      if (sheet?.stars ?? true) stars.draw(seconds, 1);
      else stars.hide();
      if (planes.length > 0) cover(shade, Math.max(1 - presence, darkness * BOSS_DARKNESS));
      cover(veil, warp);
      if (warp > 0 && !reducedMotion) drawStreaks(warp, warpTint, now);
      for (const each of [sky, scenery, shade, veil, streaks]) each.finish();
    },
  };
}
