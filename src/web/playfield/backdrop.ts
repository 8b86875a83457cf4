import { Container } from 'pixi.js';
import type { Frame } from '../../client/frame.ts';
import { stageOf } from '../../game/index.ts';
import { clamp } from '../../game/units.ts';
import { ease } from '../art/noise.ts';
import { mix, WHITE } from '../art/palette.ts';
import { STAGES, type Stage } from '../art/stages.ts';
import { bakeStage, drawPlane, type Plane } from './backdrop-planes.ts';
import { createStars } from './backdrop-stars.ts';
import { tintOf } from './layer.ts';
import type { Scene } from './scene.ts';

const CHANGE_MS = 3200;
const FIRST_FADE_MS = 400;
const TENSE_MS = 1500;
/** From a boss's warning until it has surely entered, at the slowest game speed. */
const WARNING_MS = 7000;
const TENSE_SHADE = '#9a8e9c';
/** Without WebGL each new shade is a fresh copy of the scenery, so there are few of them. */
const TENSE_STEPS = 12;
/** Painting time in each frame: for the stage that is wanted now, and for the one after it. */
const URGENT_MS = 24;
const AHEAD_MS = 0.5;

/** A stage's planes, painted over many frames. */
function createSet(stage: Stage, skies: Container, scenery: Container) {
  const planes: Plane[] = [];
  const painter = bakeStage(stage, (plane) => {
    (planes.length === 0 ? skies : scenery).addChild(plane.layer.view);
    planes.push(plane);
    // Drawing it once at no size uploads it now, rather than with all the others at the change.
    plane.layer.put(plane.texture, 0, 0).scale(0);
  });

  return {
    planes,
    /** Paints for about `ms`, and tells whether the stage is ready. */
    bake(ms: number): boolean {
      const until = performance.now() + ms;
      while (!painter.next().done) if (performance.now() > until) return false;
      return true;
    },
    /** The sky is opaque, and so cheaper to draw, unless it is fading in over another. */
    draw(seconds: number, presence: number, arriving: boolean, tint: number): void {
      for (const plane of planes) {
        const sky = plane.scenery === stage.sky;
        const opaque = sky && (presence === 1 || !arriving);
        plane.layer.view.blendMode = opaque ? 'none' : 'normal';
        plane.layer.view.zIndex = Number(sky && arriving);
        drawPlane(plane, seconds, opaque ? 1 : presence, tint);
      }
    },
  };
}

/** A stage on show, and the flight's clock when it came. */
interface Showing {
  readonly set: ReturnType<typeof createSet>;
  readonly since: number;
}

/** The parallax behind the action. It follows the world's stage, and darkens around a boss. */
export function createBackdrop({ atlas, reducedMotion }: Scene) {
  const skies = new Container({ sortableChildren: true });
  const scenery = new Container();
  const stars = createStars(atlas);
  const sets = STAGES.map((stage) => createSet(stage, skies, scenery));
  let shown: Showing | undefined;
  let leaving: Showing | undefined;
  let change = 1;
  let tension = 0;
  let warningMs = 0;
  let seconds = 0;

  function followStage(stage: number, elapsed: number): void {
    const set = sets[stage];
    if (set && set !== shown?.set) {
      if (set.bake(URGENT_MS) && change === 1) {
        [leaving, shown, change] = [shown, { set, since: seconds }, 0];
      }
    } else if (change === 1) sets[stage + 1]?.bake(AHEAD_MS);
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
      leaving?.set.draw(seconds - leaving.since, 1 - presence, false, tint);
      shown?.set.draw(seconds - shown.since, presence, true, tint);
      stars.draw(seconds, rush);
      for (const { planes } of sets) for (const { layer } of planes) layer.finish();
    },
  };
}
