import { Container } from 'pixi.js';
import type { Frame } from '../../client/frame.ts';
import { SHIPYARD } from '../art/stages.ts';
import { createAction } from './action.ts';
import { Atlas } from './atlas.ts';
import { createBackdrop } from './backdrop.ts';
import { actionLayers } from './layer.ts';
import { openScreen } from './screen.ts';

/** A longer gap between pictures, as after a hidden tab, moves the scenery only this far. */
const MAX_ELAPSED_MS = 100;

export interface Playfield {
  /** Draws one picture. `now` is in milliseconds, on the page's clock. */
  draw(frame: Frame, now: number): void;
  destroy(): void;
}

/** Fills `host` with a canvas that shows the match. Rejects when the browser cannot draw it. */
export async function createPlayfield(
  host: HTMLElement,
  { reducedMotion }: { reducedMotion: boolean },
): Promise<Playfield> {
  const atlas = new Atlas();
  const scene = { atlas, layers: actionLayers(atlas.sheet), reducedMotion };
  const action = createAction(scene);
  const backdrop = createBackdrop(scene, SHIPYARD);
  const layers = [...backdrop.layers, ...Object.values(scene.layers)];
  const front = new Container({ children: Object.values(scene.layers).map(({ view }) => view) });

  const screen = await openScreen(host);
  screen.stage.addChild(...backdrop.layers.map(({ view }) => view), front);
  let drawnAt = Number.POSITIVE_INFINITY;
  let flownMs = 0;

  return {
    draw(frame, now) {
      const elapsed = Math.max(0, Math.min(now - drawnAt, MAX_ELAPSED_MS));
      drawnAt = now;
      if (!frame.stalled && !reducedMotion) {
        flownMs += (elapsed * frame.next.setup.speedPercent) / 100;
      }
      backdrop.draw(flownMs / 1000);
      action.draw(frame, now, elapsed);
      front.position.copyFrom(action.shake(now));
      for (const layer of layers) layer.finish();
      screen.render();
    },
    destroy: screen.destroy,
  };
}
