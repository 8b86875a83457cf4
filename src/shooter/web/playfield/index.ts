import { Container } from 'pixi.js';
import { createBackdrop } from './backdrop/backdrop.ts';
import { createForeground } from './foreground.ts';
import { openPlayfield, type Picture, type Playfield } from './playfield.ts';
import type { Screen } from './render/screen.ts';
import type { DisplayOptions, Scene } from './scene.ts';

/** Long enough for every fade to finish, so that a seek shows the scenery as it was then. */
const SETTLE_MS = 10_000;

function composeWaves(scene: Scene, upload: Screen['upload']): Picture {
  const foreground = createForeground(scene);
  const backdrop = createBackdrop(scene, upload);
  const front = new Container({ children: foreground.layers.map(({ view }) => view) });
  let settling = false;

  return {
    views: [backdrop.view, front],
    draw(frame, now, elapsed, cut) {
      if (cut) foreground.reset();
      // Another stage's scenery takes several frames to paint, even if the replay is paused.
      settling = cut || (settling && elapsed === 0);
      if (settling) backdrop.draw({ ...frame, stalled: true }, SETTLE_MS);
      else backdrop.draw(frame, elapsed);
      foreground.draw(frame, now, elapsed);
      front.position.copyFrom(foreground.offset(now));
      for (const layer of foreground.layers) layer.finish();
    },
    destroy: backdrop.destroy,
  };
}

/** Fills `host` with a canvas that shows a match of waves. */
export const createPlayfield = (host: HTMLElement, options: DisplayOptions): Promise<Playfield> =>
  openPlayfield(host, options, composeWaves);
