import { Container } from 'pixi.js';
import type { Frame } from '../../client/frame.ts';
import { clamp } from '../../sim/math/units.ts';
import { createBackdrop } from './backdrop/backdrop.ts';
import { createAction } from './foreground.ts';
import { openScreen } from './render/screen.ts';
import { type Comfort, createScene } from './scene.ts';

/** A longer gap between pictures, as after a hidden tab, moves the scenery only this far. */
const MAX_ELAPSED_MS = 100;
/** Long enough for every fade to finish, so that a seek shows the scenery as it was then. */
const SETTLE_MS = 10_000;

export interface Playfield {
  /** Draws one picture. `now` is in milliseconds, on the page's clock. */
  draw(frame: Frame, now: number): void;
  destroy(): void;
}

/** Fills `host` with a canvas that shows the match. */
export async function createPlayfield(host: HTMLElement, comfort: Comfort): Promise<Playfield> {
  const scene = createScene(comfort);
  const action = createAction(scene);
  const backdrop = createBackdrop(scene, (texture) => screen.upload(texture));
  const front = new Container({ children: action.layers.map(({ view }) => view) });

  await scene.atlas.paint();
  const screen = await openScreen(host);
  await screen.upload(scene.atlas.sheet);
  screen.stage.addChild(backdrop.view, front);
  let drawnAt = Number.POSITIVE_INFINITY;
  let take: number | undefined;
  let settling = false;

  return {
    draw(frame, pageTime) {
      const now = frame.film?.clock ?? pageTime;
      const cut = frame.film?.take !== take;
      take = frame.film?.take;
      if (cut) action.forget();
      const elapsed = clamp(now - drawnAt, 0, MAX_ELAPSED_MS);
      drawnAt = now;
      // Another stage's scenery takes several pictures to paint, even if the replay is paused.
      settling = cut || (settling && elapsed === 0);
      if (settling) backdrop.draw({ ...frame, stalled: true }, SETTLE_MS);
      else backdrop.draw(frame, elapsed);
      action.draw(frame, now, elapsed);
      front.position.copyFrom(action.shake(now));
      for (const layer of action.layers) layer.finish();
      screen.render();
    },
    destroy() {
      backdrop.destroy();
      screen.destroy();
    },
  };
}
