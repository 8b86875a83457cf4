import type { Container } from 'pixi.js';
import type { Frame } from '../../client/frame.ts';
import { clamp } from '../../sim/math/units.ts';
import { createGhostLabel } from './ghost-label.ts';
import { openScreen, type Screen } from './render/screen.ts';
import { createScene, type DisplayOptions, type Scene } from './scene.ts';

/** A longer gap between frames, as after a hidden tab, moves the scenery only this far. */
const MAX_ELAPSED_MS = 100;

export interface Playfield {
  /** Draws one frame. `now` is in milliseconds, on the page's clock. */
  draw(frame: Frame, now: number): void;
  destroy(): void;
}

/** What one kind of match puts on the screen. */
export interface Picture {
  /** From back to front. */
  readonly views: readonly Container[];
  /** `cut` says that a replay has just jumped to this frame. */
  draw(frame: Frame, now: number, elapsed: number, cut: boolean): void;
  destroy(): void;
}

/** Fills `host` with a canvas that shows a picture. `compose` adds all of its art to the scene's atlas. */
export async function openPlayfield(
  host: HTMLElement,
  options: DisplayOptions,
  compose: (scene: Scene, upload: Screen['upload']) => Picture,
): Promise<Playfield> {
  const scene = createScene(options);
  const picture = compose(scene, async (texture) => (await opening).upload(texture));
  const opening = scene.atlas.paint().then(() => openScreen(host));
  const screen = await opening;
  await screen.upload(scene.atlas.sheet);
  screen.stage.addChild(...picture.views);
  const ghostLabel = createGhostLabel(host);
  let drawnAt = Number.POSITIVE_INFINITY;
  let take: number | undefined;

  return {
    draw(frame, pageTime) {
      const now = frame.film?.clock ?? pageTime;
      picture.draw(frame, now, clamp(now - drawnAt, 0, MAX_ELAPSED_MS), frame.film?.take !== take);
      take = frame.film?.take;
      drawnAt = now;
      screen.render();
      ghostLabel.draw(frame);
    },
    destroy() {
      picture.destroy();
      screen.destroy();
      ghostLabel.destroy();
    },
  };
}
