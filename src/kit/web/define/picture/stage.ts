import { playsEffects, settings } from '../../state/settings.ts';
import type { Stage, View } from '../view.ts';

const DEFAULT_SIZE = { width: 960, height: 540 };
/** Phones refuse a canvas of more pixels than this. */
const MAX_PIXELS = 4096 * 4096;
/** What a view may set once. A canvas forgets it when it is resized. */
// biome-ignore format: a row for each kind
const STYLES = [
  'font', 'textAlign', 'textBaseline',
  'fillStyle', 'strokeStyle', 'lineWidth', 'lineCap', 'lineJoin',
  'imageSmoothingEnabled',
] as const;

export interface OpenStage {
  readonly stage: Stage;
  /** Readies the canvas for a frame. `afresh` also undoes what a frame that threw left half done. */
  prepare(afresh: boolean): void;
  close(): void;
}

function sizeOf({ width = DEFAULT_SIZE.width, height = DEFAULT_SIZE.height }: View) {
  if ([width, height].every((side) => Number.isFinite(side) && side > 0)) return { width, height };
  throw new Error(`A view's width and height must be above 0, but are ${width} and ${height}.`);
}

/** Puts a stage in the view's proportions inside `host`. picture.css fits it to the screen. */
export function openStage(host: HTMLElement, view: View, reducedMotion: boolean): OpenStage {
  const { width, height } = sizeOf(view);
  const element = host.appendChild(document.createElement('div'));
  element.className = 'view-stage';
  element.style.setProperty('--units', String(width));
  document.documentElement.style.setProperty('--ratio', String(width / height));
  const life = new AbortController();
  let canvas: HTMLCanvasElement | undefined;
  let context: CanvasRenderingContext2D | undefined;
  let shownWidth = element.getBoundingClientRect().width;
  let pixelsAcross = 0;
  const observer = new ResizeObserver(([entry]) => {
    shownWidth = entry?.contentRect.width ?? shownWidth;
  });
  observer.observe(element);

  function fit(target: HTMLCanvasElement, afresh: boolean): void {
    const most = Math.sqrt((MAX_PIXELS * width) / height);
    const across = Math.max(1, Math.round(Math.min(shownWidth * devicePixelRatio, most)));
    if (across === pixelsAcross && !afresh) return;
    pixelsAcross = across;
    const styles = Object.fromEntries(STYLES.map((name) => [name, context?.[name]]));
    target.width = across;
    target.height = Math.max(1, Math.round((across * height) / width));
    if (context) Object.assign(context, styles);
  }

  function prepare(afresh: boolean): void {
    if (!canvas) return;
    fit(canvas, afresh);
    context?.setTransform(canvas.width / width, 0, 0, canvas.height / height, 0, 0);
    context?.clearRect(0, 0, width, height);
  }

  const stage: Stage = {
    element,
    width,
    height,
    reducedMotion,
    signal: life.signal,
    get volume() {
      playsEffects.set(true);
      const { muted, effectsVolume } = settings();
      return muted ? 0 : effectsVolume;
    },
    get canvas() {
      if (canvas) return canvas;
      canvas = document.createElement('canvas');
      // First, so that what the view adds to the element lies over it.
      element.prepend(canvas);
      fit(canvas, true);
      return canvas;
    },
    get context() {
      if (context) return context;
      const made = stage.canvas.getContext('2d');
      if (!made) throw new Error('The canvas has a context of another kind, so it has no 2D one.');
      context = made;
      prepare(false);
      return made;
    },
  };

  function close(): void {
    life.abort();
    observer.disconnect();
    element.remove();
  }
  return { stage, prepare, close };
}
