import { fade, fades, INK, type Material, mix, WHITE } from './palette.ts';

export type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

type Segment = readonly [x0: number, y0: number, x1: number, y1: number];

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A picture, painted around its centre in field pixels. */
export interface Art extends Size {
  paint(brush: Brush): void;
}

export function picture(width: number, height: number, paint: Art['paint']): Art {
  return { width, height, paint };
}

export const TURN = Math.PI * 2;

/** A blank canvas, ready to paint on. */
export function createCanvas(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const canvas = new OffscreenCanvas(Math.ceil(width), Math.ceil(height));
  // Thousands of small clipped paths paint faster on the CPU, and are read back only once.
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('This browser cannot paint on a canvas.');
  return context;
}

/** Spaces `colours` evenly along a gradient. */
function withStops(ramp: CanvasGradient, colours: readonly string[]): CanvasGradient {
  for (const [index, colour] of colours.entries()) {
    ramp.addColorStop(index / (colours.length - 1), colour);
  }
  return ramp;
}

export function circle(x: number, y: number, radius: number): string {
  const half = `a${radius} ${radius} 0 1 0`;
  return `M${x - radius} ${y}${half} ${2 * radius} 0${half} ${-2 * radius} 0Z`;
}

/** A path's reflection in the horizontal axis. */
function reflect(path: string): Path2D {
  const reflection = new Path2D();
  reflection.addPath(new Path2D(path), { d: -1 });
  return reflection;
}

/** Paints SVG paths on a canvas, in the game's style. */
export class Brush {
  readonly context: Context;

  constructor(context: Context) {
    this.context = context;
  }

  /** Runs `paint`, then undoes its changes to the transform, clip and styles. */
  isolated(paint: () => void): void {
    this.context.save();
    paint();
    this.context.restore();
  }

  /** Paints a picture, and nothing outside it, with its top left corner at a point. */
  place(art: Art, left: number, top: number): void {
    const { context } = this;
    this.isolated(() => {
      context.translate(left + art.width / 2, top + art.height / 2);
      context.beginPath();
      context.rect(-art.width / 2, -art.height / 2, art.width, art.height);
      context.clip();
      art.paint(this);
    });
  }

  /** A linear gradient along a line. */
  gradient(line: Segment, colours: readonly string[]) {
    return withStops(this.context.createLinearGradient(...line), colours);
  }

  /** Fills an SVG path. */
  fill(path: string, style: string | CanvasGradient): void {
    this.context.fillStyle = style;
    this.context.fill(new Path2D(path));
  }

  /** Strokes an SVG path. */
  line(path: string | Path2D, colour: string, width: number): void {
    const { context } = this;
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.lineJoin = 'round';
    context.lineCap = 'round';
    context.stroke(new Path2D(path));
  }

  /** One flat face of a hull: outlined, shaded along its length, and lit on its upper edge. */
  #facet(shape: Path2D, tones: readonly string[], rim: string): void {
    const { context } = this;
    this.line(shape, INK, 1.3);
    this.isolated(() => {
      context.clip(shape);
      context.fillStyle = rim;
      context.fill(shape);
      context.translate(0, 1);
      context.fillStyle = this.gradient([-30, 8, 22, -8], tones);
      context.fill(shape);
    });
  }

  /** An armour plate that faces the light. */
  plate(path: string, material: Material): void {
    this.#facet(new Path2D(path), [material.mid, material.light], material.rim);
  }

  /** A plate above the centre line, mirrored in shadow below it. */
  plates(path: string, material: Material): void {
    this.#facet(reflect(path), [material.dark, material.mid], material.light);
    this.plate(path, material);
  }

  /** A glowing tube. */
  neon(path: string | Path2D, colour: string, width = 1.2): void {
    this.line(path, fade(colour, 0.14), width * 4);
    this.line(path, fade(colour, 0.3), width * 2.3);
    this.line(path, colour, width);
    this.line(path, mix(colour, WHITE, 0.7), width * 0.4);
  }

  /** A glowing tube, mirrored in the centre line. */
  neons(path: string, colour: string, width?: number): void {
    this.neon(path, colour, width);
    this.neon(reflect(path), colour, width);
  }

  /** A panel line, mirrored in the centre line. */
  seams(path: string): void {
    this.line(path, fade(INK, 0.6), 0.6);
    this.line(reflect(path), fade(INK, 0.6), 0.6);
  }

  /** A disc whose colours run from its centre to its edge. */
  orb(x: number, y: number, radius: number, colours: readonly string[]): void {
    const ramp = this.context.createRadialGradient(x, y, 0, x, y, radius);
    this.fill(circle(x, y, radius), withStops(ramp, colours));
  }

  /** Soft light around a point. */
  glow(x: number, y: number, radius: number, colour: string): void {
    this.orb(x, y, radius, fades(colour, [0.9, 0.5, 0.22, 0.07, 0]));
  }

  /** Outlines a picture with light, so that it stands out from a dark sky. */
  backlit(colour: string, art: Art): void {
    const { context } = this;
    const detail = context.getTransform().a;
    const sheet = createCanvas(art.width * detail, art.height * detail);
    sheet.scale(detail, detail);
    sheet.translate(art.width / 2, art.height / 2);
    art.paint(new Brush(sheet));
    this.isolated(() => {
      context.shadowColor = colour;
      context.shadowBlur = 2.5 * detail;
      context.drawImage(sheet.canvas, -art.width / 2, -art.height / 2, art.width, art.height);
    });
  }
}
