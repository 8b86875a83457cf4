import { CanvasSource, Rectangle, Texture } from 'pixi.js';
import { type Art, type Context, easel, isolated, type Size } from '../art/brush.ts';

const SIZE = 2048;
/** Texels to a field pixel. */
const DETAIL = 2;
/** In field pixels: enough that neighbours do not bleed together in the smaller mipmaps. */
const GUTTER = 2;

function paintAt(context: Context, art: Art, left: number, top: number): void {
  isolated(context, () => {
    context.translate(left + art.width / 2, top + art.height / 2);
    context.beginPath();
    context.rect(-art.width / 2, -art.height / 2, art.width, art.height);
    context.clip();
    art.paint(context);
  });
}

/** Paints a large picture on a texture of its own. */
export function bake(art: Art): Texture {
  const context = easel(art.width, art.height);
  paintAt(context, art, 0, 0);
  return new Texture({ source: new CanvasSource({ resource: context.canvas }) });
}

/** One texture for every sprite, packed in rows. Add all the art before the first picture. */
export class Atlas {
  readonly #context = easel(SIZE, SIZE);
  readonly #textures = new Map<Art, Texture>();
  readonly sheet = new Texture({
    source: new CanvasSource({
      resource: this.#context.canvas,
      resolution: DETAIL,
      width: SIZE / DETAIL,
      height: SIZE / DETAIL,
      autoGenerateMipmaps: true,
      mipmapFilter: 'nearest',
    }),
  });
  #left = GUTTER;
  #top = GUTTER;
  #bottom = GUTTER;

  constructor() {
    this.#context.scale(DETAIL, DETAIL);
  }

  /** The texture of `art`, which is painted only the first time. */
  add(art: Art): Texture {
    const texture = this.#textures.get(art) ?? this.#paint(art);
    this.#textures.set(art, texture);
    return texture;
  }

  /** The cels of an animation, whose `phase` runs from 0 to just under 1. */
  animate(
    { width, height }: Size,
    cels: number,
    paint: (context: Context, phase: number) => void,
  ): Texture[] {
    return Array.from({ length: cels }, (_, cel) =>
      this.#paint({ width, height, paint: (context) => paint(context, cel / cels) }),
    );
  }

  #paint(art: Art): Texture {
    if (this.#left + art.width > this.sheet.width) {
      this.#left = GUTTER;
      this.#top = this.#bottom;
    }
    const frame = new Rectangle(this.#left, this.#top, art.width, art.height);
    if (frame.bottom > this.sheet.height) throw new Error('The sprite atlas is full.');
    this.#left = frame.right + GUTTER;
    this.#bottom = Math.max(this.#bottom, frame.bottom + GUTTER);
    paintAt(this.#context, art, frame.x, frame.y);
    return new Texture({ source: this.sheet.source, frame });
  }
}

/** The cel to show at `phase`. The animation loops at each whole number. */
export function celAt(cels: readonly Texture[], phase: number): Texture {
  return cels[Math.floor(phase * cels.length) % cels.length] ?? Texture.EMPTY;
}
