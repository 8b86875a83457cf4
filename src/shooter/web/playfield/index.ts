import { Container } from 'pixi.js';
import type { Frame } from '../../client/frame.ts';
import { clamp } from '../../sim/math/units.ts';
import { createBackdrop } from './backdrop/backdrop.ts';
import { createForeground } from './foreground.ts';
import { openScreen } from './render/screen.ts';
import { createScene, type DisplayOptions } from './scene.ts';

/** A longer gap between frames, as after a hidden tab, moves the scenery only this far. */
const MAX_ELAPSED_MS = 100;
/** Long enough for every fade to finish, so that a seek shows the scenery as it was then. */
const SETTLE_MS = 10_000;

export interface Playfield {
  /** Draws one frame. `now` is in milliseconds, on the page's clock. */
  draw(frame: Frame, now: number): void;
  destroy(): void;
}

/** Fills `host` with a canvas that shows the match. */
export async function createPlayfield(
  host: HTMLElement,
  options: DisplayOptions,
): Promise<Playfield> {
  const scene = createScene(options);
  const foreground = createForeground(scene);
  const backdrop = createBackdrop(scene, (texture) => screen.upload(texture));
  const front = new Container({ children: foreground.layers.map(({ view }) => view) });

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
      if (cut) foreground.reset();
      const elapsed = clamp(now - drawnAt, 0, MAX_ELAPSED_MS);
      drawnAt = now;
      // Another stage's scenery takes several frames to paint, even if the replay is paused.
      settling = cut || (settling && elapsed === 0);
      if (settling) backdrop.draw({ ...frame, stalled: true }, SETTLE_MS);
      else backdrop.draw(frame, elapsed);
      foreground.draw(frame, now, elapsed);
      front.position.copyFrom(foreground.offset(now));
      for (const layer of foreground.layers) layer.finish();
      screen.render();
    },
    destroy() {
      backdrop.destroy();
      screen.destroy();
    },
  };
}
