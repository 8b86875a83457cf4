// Pictures with text, which are painted as they are needed.
import { CanvasSource, Texture } from 'pixi.js';
import { type Art, Brush, createCanvas, fade, INK } from '../../../art/index.ts';
import { Layer } from '../../../playfield/render/layer.ts';
import { cutBox } from '../../looks/toolkit/bodies.ts';
import { LayerStack } from '../layer-stack.ts';

const DETAIL = 1.5;
const KEPT_FRAMES = 60;
const FONT = 'system-ui, sans-serif';

export const PALE = '#d5defa';

export function paintPanel(brush: Brush, width: number, height: number, colour: string): void {
  const panel = cutBox(width - 4, height - 4, 16);
  brush.fill(panel, fade(INK, 0.82));
  brush.line(panel, fade(colour, 0.6), 2);
}

export interface TextStyle {
  readonly size: number;
  readonly weight: number;
  readonly colour: string;
  readonly width: number;
  /** It is set smaller until it fits in this many. */
  readonly lines?: number;
}

function wrapped({ context }: Brush, text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && context.measureText(longer).width <= width) lines.splice(-1, 1, longer);
    else lines.push(word);
  }
  return lines;
}

/** Writes a paragraph from `x`, with its middle at `y`. */
export function write(brush: Brush, text: string, x: number, y: number, style: TextStyle): void {
  const { context } = brush;
  const { size, weight, colour, width, lines: most = 1 } = style;
  context.font = `${weight} ${size}px ${FONT}`;
  const lines = wrapped(brush, text, width);
  if (lines.length > most) {
    write(brush, text, x, y, { ...style, size: size - 2 });
    return;
  }
  context.textBaseline = 'middle';
  context.fillStyle = colour;
  for (const [place, line] of lines.entries()) {
    context.fillText(line, x, y + (place - (lines.length - 1) / 2) * size * 1.12, width);
  }
}

export class Cards {
  readonly #stack = new LayerStack();
  readonly view = this.#stack.view;
  readonly #cards = new Map<string, { texture: Texture; layer: Layer; shownAt: number }>();
  #frame = 0;
  #paintedAt = -1;

  /** Draws the card that `key` names. Only one new card is painted in a frame, so it may be late. */
  put(key: string, describe: () => Art, x: number, y: number, opacity: number, scale = 1): void {
    const card = this.#cards.get(key) ?? this.#paint(key, describe);
    if (!card) return;
    card.shownAt = this.#frame;
    this.#stack.use(card.layer).put(card.texture, x, y, scale).shade(opacity);
  }

  finish(): void {
    this.#stack.finish();
    this.#frame++;
    for (const [key, { texture, layer, shownAt }] of this.#cards) {
      if (this.#frame - shownAt < KEPT_FRAMES) continue;
      this.#cards.delete(key);
      layer.view.destroy();
      texture.destroy(true);
    }
  }

  #paint(key: string, describe: () => Art) {
    if (this.#paintedAt === this.#frame) return undefined;
    this.#paintedAt = this.#frame;
    const art = describe();
    const { width, height } = art;
    const context = createCanvas(width * DETAIL, height * DETAIL);
    context.scale(DETAIL, DETAIL);
    new Brush(context).place(art, 0, 0);
    const resource = context.canvas;
    const texture = new Texture({
      source: new CanvasSource({
        resource,
        resolution: DETAIL,
        width,
        height,
        autoGenerateMipmaps: true,
      }),
    });
    const card = { texture, layer: new Layer(texture), shownAt: this.#frame };
    this.#cards.set(key, card);
    return card;
  }
}
