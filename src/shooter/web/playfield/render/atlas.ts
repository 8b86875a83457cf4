import { CanvasSource, Rectangle, Texture } from 'pixi.js';
import { type Art, Brush, createCanvas, type Size } from '../../art/index.ts';

/** In field pixels. */
const SHEET_WIDTH = 1024;
/** The longest that painting blocks the page, give or take one sprite. */
const SLICE_MS = 20;
/** Texels to a field pixel. */
const DETAIL = 2;
/** In field pixels: enough that neighbours do not bleed together in the smaller mipmaps. */
const GUTTER = 2;

/** Lets the page handle input. Unlike a timer, a message is not slowed in a hidden tab. */
export function yieldToPage(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => {
    port1.onmessage = resolve;
  });
}

/** A row of sprites of about one height, filled as far as `left`. */
interface Shelf {
  readonly top: number;
  readonly height: number;
  left: number;
}

/** One texture for many sprites. Add all the art, then wait for `paint` before the first frame. */
export class Atlas {
  readonly sheet: Texture;
  readonly #context: OffscreenCanvasRenderingContext2D;
  readonly #textures = new Map<Art, Texture>();
  readonly #shelves: Shelf[] = [];
  readonly #unpainted: { art: Art; frame: Rectangle }[] = [];

  /** `height` is in field pixels. */
  constructor(height = SHEET_WIDTH) {
    this.#context = createCanvas(SHEET_WIDTH * DETAIL, height * DETAIL);
    this.#context.scale(DETAIL, DETAIL);
    this.sheet = new Texture({
      source: new CanvasSource({
        resource: this.#context.canvas,
        resolution: DETAIL,
        width: SHEET_WIDTH,
        height,
        autoGenerateMipmaps: true,
        mipmapFilter: 'nearest',
      }),
    });
  }

  /** The texture of `art`, which is painted only the first time. */
  add(art: Art): Texture {
    const texture = this.#textures.get(art) ?? this.#place(art);
    this.#textures.set(art, texture);
    return texture;
  }

  /** The cels of an animation, whose `phase` runs from 0 to just under 1. */
  animate(
    { width, height }: Size,
    cels: number,
    paint: (brush: Brush, phase: number) => void,
  ): Texture[] {
    return Array.from({ length: cels }, (_, cel) =>
      this.#place({ width, height, paint: (brush) => paint(brush, cel / cels) }),
    );
  }

  /** Paints all that was added, a slice at a time. */
  async paint(): Promise<void> {
    let yieldAt = 0;
    for (const { art, frame } of this.#unpainted.splice(0)) {
      if (performance.now() > yieldAt) {
        await yieldToPage();
        // The match may have ended meanwhile.
        if (this.sheet.destroyed) return;
        yieldAt = performance.now() + SLICE_MS;
      }
      new Brush(this.#context).place(art, frame.x, frame.y);
      // A canvas puts off its work until it is read, which would gather it all into one block.
      this.#context.getImageData(0, 0, 1, 1);
    }
    this.sheet.source.update();
  }

  #place(art: Art): Texture {
    const shelf = this.#shelfFor(art);
    const frame = new Rectangle(shelf.left, shelf.top, art.width, art.height);
    shelf.left = frame.right + GUTTER;
    this.#unpainted.push({ art, frame });
    return new Texture({ source: this.sheet.source, frame });
  }

  #shelfFor({ width, height }: Size): Shelf {
    const fitting = this.#shelves.find(
      (shelf) =>
        height <= shelf.height && height > shelf.height * 0.7 && shelf.left + width <= SHEET_WIDTH,
    );
    if (fitting) return fitting;
    const last = this.#shelves.at(-1);
    const shelf = { top: GUTTER + (last ? last.top + last.height : 0), height, left: GUTTER };
    if (shelf.top + height > this.sheet.height) throw new Error('The sprite atlas is full.');
    this.#shelves.push(shelf);
    return shelf;
  }
}

/** The cel to show at `phase`. The animation loops at each whole number. */
export function celAt(cels: readonly Texture[], phase: number): Texture {
  return cels[Math.floor(phase * cels.length) % cels.length] ?? Texture.EMPTY;
}
