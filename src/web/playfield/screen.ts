import 'pixi.js/unsafe-eval';
import { Container, Ticker, WebGLRenderer } from 'pixi.js';
import { FIELD, PIXEL } from '../../game/index.ts';
import { INK } from '../art/palette.ts';

export const WIDTH = FIELD.width / PIXEL;
export const HEIGHT = FIELD.height / PIXEL;

/** More pixels than this cost fill rate and show nothing new. */
const MAX_CANVAS_WIDTH = 2560;

export interface Screen {
  /** Measured in field pixels, whatever the canvas's size. */
  readonly stage: Container;
  render(): void;
  destroy(): void;
}

/** Puts a WebGL canvas in `host`, with as many pixels as the display gives it. */
export async function openScreen(host: HTMLElement): Promise<Screen> {
  const renderer = await startRenderer();
  const stage = new Container();
  renderer.canvas.style.cssText = 'display:block;width:100%;height:100%';
  host.append(renderer.canvas);

  let hostWidth = host.clientWidth;
  const observer = new ResizeObserver(() => {
    hostWidth = host.clientWidth;
  });
  observer.observe(host);

  return {
    stage,
    render() {
      // Resizing blanks the canvas, so it waits for the moment before a picture.
      const width = Math.min(Math.round(hostWidth * devicePixelRatio), MAX_CANVAS_WIDTH);
      if (width > 1 && width !== renderer.width) {
        renderer.resize(width, Math.round((width * HEIGHT) / WIDTH));
      }
      stage.scale.set(renderer.width / WIDTH, renderer.height / HEIGHT);
      renderer.render(stage);
    },
    destroy() {
      observer.disconnect();
      renderer.destroy({ removeView: true });
      stage.destroy({ children: true, texture: true, textureSource: true });
    },
  };
}

async function startRenderer(): Promise<WebGLRenderer<HTMLCanvasElement>> {
  // Pixi's housekeeping would otherwise run an animation loop beside the page's.
  Ticker.system.autoStart = false;
  const renderer = new WebGLRenderer<HTMLCanvasElement>();
  try {
    await renderer.init({ background: INK, depth: false, skipExtensionImports: true });
  } catch (cause) {
    throw new Error(
      'Edgewing needs WebGL to draw the game. Turn on hardware acceleration, or try another browser.',
      { cause },
    );
  }
  return renderer;
}
