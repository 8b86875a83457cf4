import { Container } from 'pixi.js';
import type { Frame } from '../../../client/frame.ts';
import { stageOf } from '../../../sim/index.ts';
import { clamp } from '../../../sim/math/units.ts';
import { ease, mix, WHITE } from '../../art/index.ts';
import { STAGES } from '../../art/scenery/stages.ts';
import { type Layer, tintOf } from '../render/layer.ts';
import type { Screen } from '../render/screen.ts';
import type { Scene } from '../scene.ts';
import { drawPlane, type Plane } from './planes.ts';
import { StageLoader } from './stage-loader.ts';
import { createStars } from './stars.ts';

const CHANGE_MS = 3200;
const FIRST_FADE_MS = 400;
const DARKEN_MS = 1500;
/** From a boss's warning until it has surely entered, at the slowest game speed. */
const WARNING_MS = 7000;
const DARK_SHADE = '#9a8e9c';
/** Without WebGL each new shade is a fresh copy of the scenery, so there are few of them. */
const DARK_STEPS = 12;

/** A stage, and the scroll clock when it appeared. */
interface ShownStage {
  readonly planes: readonly Plane[];
  readonly since: number;
}

/** The sky is opaque, and so cheaper to draw, unless it is fading in over another. */
function drawStage(
  { planes, since }: ShownStage,
  seconds: number,
  opacity: number,
  arriving: boolean,
  tint: number,
): void {
  for (const plane of planes) {
    const sky = plane === planes[0];
    const opaque = sky && (opacity === 1 || !arriving);
    plane.layer.view.blendMode = opaque ? 'none' : 'normal';
    plane.layer.view.zIndex = Number(sky && arriving);
    drawPlane(plane, seconds - since, opaque ? 1 : opacity, tint);
  }
}

/** The parallax background. It follows the world's stage, and darkens around a boss. */
export function createBackdrop({ atlas, reducedMotion }: Scene, upload: Screen['upload']) {
  const skies = new Container({ sortableChildren: true });
  const scenery = new Container();
  const stars = createStars(atlas);
  const layers: Layer[] = [];
  const loader = new StageLoader(upload, (planes) => {
    for (const [index, { layer }] of planes.entries()) {
      (index === 0 ? skies : scenery).addChild(layer.view);
      layers.push(layer);
    }
  });
  let shown: ShownStage | undefined;
  let leaving: ShownStage | undefined;
  let change = 1;
  let darkness = 0;
  let warningMs = 0;
  let seconds = 0;

  function followStage(stage: number, elapsed: number): void {
    const planes = loader.load(stage);
    if (planes && change === 1) {
      if (planes === shown?.planes) loader.load((stage + 1) % STAGES.length);
      else [leaving, shown, change] = [shown, { planes, since: seconds }, 0];
    }
    change = Math.min(1, change + elapsed / (leaving ? CHANGE_MS : FIRST_FADE_MS));
    if (change === 1) leaving = undefined;
  }

  function followBoss({ next, events }: Frame, elapsed: number): void {
    warningMs = next.boss ? 0 : warningMs - elapsed;
    if (events.some(({ type }) => type === 'bossWarning')) warningMs = WARNING_MS;
    const step = (next.boss || warningMs > 0 ? elapsed : -elapsed) / DARKEN_MS;
    darkness = clamp(darkness + step, 0, 1);
  }

  return {
    view: new Container({ children: [skies, stars.view, scenery] }),
    draw(frame: Frame, elapsed: number): void {
      // Follows the confirmed world, so that a wrong prediction cannot start a change of stage.
      followStage(stageOf(frame.confirmed), elapsed);
      followBoss(frame, elapsed);
      const warp = leaving ? Math.sin(change * Math.PI) ** 2 : 0;
      const speedUp = reducedMotion ? 1 : 1 + darkness * 1.4 + warp * 9;
      if (!frame.stalled && !reducedMotion) {
        seconds += (elapsed / 1000) * speedUp * (frame.next.setup.speedPercent / 100);
      }
      const tint = tintOf(mix(WHITE, DARK_SHADE, Math.round(darkness * DARK_STEPS) / DARK_STEPS));
      const opacity = ease(0, 1, change);
      if (leaving) drawStage(leaving, seconds, 1 - opacity, false, tint);
      if (shown) drawStage(shown, seconds, opacity, true, tint);
      stars.draw(seconds, speedUp);
      for (const layer of layers) layer.finish();
    },
    destroy: () => loader.close(),
  };
}
