import 'pixi.js/unsafe-eval';
import { Container, type Texture, Ticker, WebGLRenderer } from 'pixi.js';
import { FIELD, PIXEL } from '../../../sim/index.ts';
import { INK } from '../../art/index.ts';
import { yieldToPage } from './atlas.ts';
import { paintLayers } from './software.ts';

export const WIDTH = FIELD.width / PIXEL;
export const HEIGHT = FIELD.height / PIXEL;

export interface Screen {
  /** Measured in field pixels, whatever the canvas's size. */
  readonly stage: Container;
  /** Sends a sheet to the GPU in a task of its own, so that no frame waits for it. */
  upload(sheet: Texture): Promise<void>;
  render(): void;
  destroy(): void;
}

/** One way of putting the stage on a canvas. */
interface Painter {
  readonly canvas: HTMLCanvasElement;
  /** More pixels than this cost more time than they are worth. */
  readonly maxWidth: number;
  resize(width: number, height: number): void;
  paint(stage: Container): void;
}

/**
 * Puts a canvas in `host`, with as many pixels as the display gives it. It is drawn by WebGL, or
 * more slowly in software while WebGL is missing or its context is lost.
 */
export async function openScreen(host: HTMLElement): Promise<Screen> {
  const renderer = await startRenderer();
  const software = softwarePainter();
  const hardware = renderer && hardwarePainter(renderer);
  const stage = new Container();
  let painter = hardware ?? software;
  host.append(painter.canvas);

  function switchTo(next: Painter): void {
    painter.canvas.replaceWith(next.canvas);
    painter = next;
  }
  hardware?.canvas.addEventListener('webglcontextlost', () => switchTo(software));
  hardware?.canvas.addEventListener('webglcontextrestored', () => switchTo(hardware));
  for (const each of [software, hardware]) {
    if (each) each.canvas.style.cssText = 'display:block;width:100%;height:100%';
  }

  let hostWidth = host.clientWidth;
  const observer = new ResizeObserver(() => {
    hostWidth = host.clientWidth;
  });
  observer.observe(host);

  return {
    stage,
    async upload(sheet) {
      await yieldToPage();
      if (!stage.destroyed) renderer?.texture.initSource(sheet.source);
      await yieldToPage();
    },
    render() {
      const { canvas } = painter;
      // Resizing blanks the canvas, so it waits for the moment before a frame.
      const width = Math.min(Math.round(hostWidth * devicePixelRatio), painter.maxWidth);
      if (width > 1 && width !== canvas.width)
        painter.resize(width, Math.round((width * HEIGHT) / WIDTH));
      stage.scale.set(canvas.width / WIDTH, canvas.height / HEIGHT);
      painter.paint(stage);
    },
    destroy() {
      observer.disconnect();
      painter.canvas.remove();
      renderer?.destroy();
      stage.destroy({ children: true, texture: true, textureSource: true });
    },
  };
}

function hardwarePainter(renderer: WebGLRenderer<HTMLCanvasElement>): Painter {
  return {
    canvas: renderer.canvas,
    maxWidth: 2560,
    resize: (width, height) => renderer.resize(width, height),
    paint(stage) {
      // The event that tells of a lost context comes later than the loss.
      if (!renderer.context.isLost) renderer.render(stage);
    },
  };
}

function softwarePainter(): Painter {
  const canvas = document.createElement('canvas');
  return {
    canvas,
    maxWidth: 960,
    resize: (width, height) => Object.assign(canvas, { width, height }),
    paint(stage) {
      const context = canvas.getContext('2d', { alpha: false });
      if (!context) return;
      context.clearRect(0, 0, canvas.width, canvas.height);
      paintLayers(context, stage);
    },
  };
}

async function startRenderer(): Promise<WebGLRenderer<HTMLCanvasElement> | undefined> {
  // Pixi's housekeeping would otherwise run an animation loop beside the page's.
  Ticker.system.autoStart = false;
  const renderer = new WebGLRenderer<HTMLCanvasElement>();
  return renderer.init({ background: INK, depth: false, skipExtensionImports: true }).then(
    () => renderer,
    () => undefined,
  );
}
