import { Container } from 'pixi.js';
import type { Frame } from '../../../client/frame.ts';
import { stageOf } from '../../../sim/index.ts';
import { clamp } from '../../../sim/math/units.ts';
import { ease } from '../../art/noise.ts';
import { mix, WHITE } from '../../art/palette.ts';
import { STAGES } from '../../art/scenery/stages.ts';
import { type Layer, tintOf } from '../render/layer.ts';
import type { Screen } from '../render/screen.ts';
import type { Scene } from '../scene.ts';
import { drawPlane, type Plane } from './planes.ts';
import { Studio } from './stage-loader.ts';
import { createStars } from './stars.ts';

const CHANGE_MS = 3200;
const FIRST_FADE_MS = 400;
const TENSE_MS = 1500;
/** From a boss's warning until it has surely entered, at the slowest game speed. */
const WARNING_MS = 7000;
const TENSE_SHADE = '#9a8e9c';
/** Without WebGL each new shade is a fresh copy of the scenery, so there are few of them. */
const TENSE_STEPS = 12;

/** A stage on show, and the flight's clock when it came. */
interface Showing {
  readonly planes: readonly Plane[];
  readonly since: number;
}

/** The sky is opaque, and so cheaper to draw, unless it is fading in over another. */
function drawStage(
  { planes, since }: Showing,
  seconds: number,
  presence: number,
  arriving: boolean,
  tint: number,
): void {
  for (const plane of planes) {
    const sky = plane === planes[0];
    const opaque = sky && (presence === 1 || !arriving);
    plane.layer.view.blendMode = opaque ? 'none' : 'normal';
    plane.layer.view.zIndex = Number(sky && arriving);
    drawPlane(plane, seconds - since, opaque ? 1 : presence, tint);
  }
}

/** The parallax behind the action. It follows the world's stage, and darkens around a boss. */
export function createBackdrop({ atlas, reducedMotion }: Scene, upload: Screen['upload']) {
  const skies = new Container({ sortableChildren: true });
  const scenery = new Container();
  const stars = createStars(atlas);
  const layers: Layer[] = [];
  const studio = new Studio(upload, (planes) => {
    for (const [index, { layer }] of planes.entries()) {
      (index === 0 ? skies : scenery).addChild(layer.view);
      layers.push(layer);
    }
  });
  let shown: Showing | undefined;
  let leaving: Showing | undefined;
  let change = 1;
  let tension = 0;
  let warningMs = 0;
  let seconds = 0;

  function followStage(stage: number, elapsed: number): void {
    const planes = studio.order(stage);
    if (planes && change === 1) {
      if (planes === shown?.planes) studio.order((stage + 1) % STAGES.length);
      else [leaving, shown, change] = [shown, { planes, since: seconds }, 0];
    }
    change = Math.min(1, change + elapsed / (leaving ? CHANGE_MS : FIRST_FADE_MS));
    if (change === 1) leaving = undefined;
  }

  function followBoss({ next, events }: Frame, elapsed: number): void {
    warningMs = next.boss ? 0 : warningMs - elapsed;
    if (events.some(({ type }) => type === 'bossWarning')) warningMs = WARNING_MS;
    const step = (next.boss || warningMs > 0 ? elapsed : -elapsed) / TENSE_MS;
    tension = clamp(tension + step, 0, 1);
  }

  return {
    view: new Container({ children: [skies, stars.view, scenery] }),
    draw(frame: Frame, elapsed: number): void {
      // A stage changes on the room's word, so that a wrong prediction cannot start the journey.
      followStage(stageOf(frame.confirmed), elapsed);
      followBoss(frame, elapsed);
      const warp = leaving ? Math.sin(change * Math.PI) ** 2 : 0;
      const rush = reducedMotion ? 1 : 1 + tension * 1.4 + warp * 9;
      if (!frame.stalled && !reducedMotion) {
        seconds += (elapsed / 1000) * rush * (frame.next.setup.speedPercent / 100);
      }
      const tint = tintOf(mix(WHITE, TENSE_SHADE, Math.round(tension * TENSE_STEPS) / TENSE_STEPS));
      const presence = ease(0, 1, change);
      if (leaving) drawStage(leaving, seconds, 1 - presence, false, tint);
      if (shown) drawStage(shown, seconds, presence, true, tint);
      stars.draw(seconds, rush);
      for (const layer of layers) layer.finish();
    },
    destroy: () => studio.close(),
  };
}
