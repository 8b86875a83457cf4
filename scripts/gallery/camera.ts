// Draws frames with the game's own playfield, and keeps the ones that are asked for.
import { Container } from 'pixi.js';
import type { Frame } from '../../src/shooter/client/frame.ts';
import { TICK_MS } from '../../src/shooter/sim/index.ts';
import { composeExpedition } from '../../src/shooter/web/expedition/playfield/index.ts';
import { HEIGHT, openScreen, WIDTH } from '../../src/shooter/web/playfield/render/screen.ts';
import { paintLayers } from '../../src/shooter/web/playfield/render/software.ts';
import { createScene } from '../../src/shooter/web/playfield/scene.ts';

export interface CameraOptions {
  readonly webgl?: boolean;
  readonly reducedMotion?: boolean;
  readonly colourBlind?: boolean;
}

/** Cards are painted one in a frame, and no picture has more than this many. */
const SETTLING_FRAMES = 10;

export function blankCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d', { willReadFrequently: true, alpha: false });
}

export async function openCamera({ webgl, reducedMotion = false, colourBlind }: CameraOptions) {
  const host = document.body.appendChild(document.createElement('div'));
  host.style.width = `${WIDTH}px`;
  const screen = webgl ? await openScreen(host) : undefined;
  const scene = createScene({ reducedMotion, colourBlind });
  const picture = composeExpedition(scene, async (texture) => screen?.upload(texture));
  await scene.atlas.paint();
  const stage = screen?.stage ?? new Container();
  stage.addChild(...picture.views);
  let now = 0;

  /** The picture as it is, whatever is still being painted. */
  function snap(scale = 1): CanvasRenderingContext2D {
    const context = blankCanvas(WIDTH * scale, HEIGHT * scale);
    context.scale(scale, scale);
    screen?.render();
    if (screen) context.drawImage(host.querySelector('canvas'), 0, 0, WIDTH, HEIGHT);
    else paintLayers(context, stage);
    return context;
  }

  return {
    snap,
    close(): void {
      picture.destroy();
      screen?.destroy();
      host.remove();
    },
    /** Lets a tick's effects play. `cut` forgets what went before, as a seek does. */
    watch(frame: Frame, cut = false): void {
      now += cut ? 10_000 : TICK_MS;
      picture.draw(frame, now, TICK_MS, cut);
    },
    /** The frame that was last watched, once all of it has been painted. */
    async shoot(frame: Frame, scale = 1): Promise<CanvasRenderingContext2D> {
      for (let drawn = 0; drawn < SETTLING_FRAMES || picture.isWaiting(); drawn++) {
        picture.draw({ ...frame, events: [] }, now, 0, false);
        if (picture.isWaiting()) await new Promise((resolve) => setTimeout(resolve, 15));
      }
      return snap(scale);
    },
  };
}
