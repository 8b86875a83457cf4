import { fade, fades, INK, type Material, mix, WHITE } from './palette.ts';

export type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

type Segment = readonly [x0: number, y0: number, x1: number, y1: number];

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A picture, painted around its centre in field pixels. */
export interface Art extends Size {
  paint(context: Context): void;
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

/** Runs `paint`, then undoes its changes to the transform, clip and styles. */
export function isolated(context: Context, paint: () => void): void {
  context.save();
  paint();
  context.restore();
}

/** Spaces `colours` evenly along a gradient. */
function withStops(ramp: CanvasGradient, colours: readonly string[]): CanvasGradient {
  for (const [index, colour] of colours.entries()) {
    ramp.addColorStop(index / (colours.length - 1), colour);
  }
  return ramp;
}

/** A linear gradient along a line. */
export function gradient(context: Context, line: Segment, colours: readonly string[]) {
  return withStops(context.createLinearGradient(...line), colours);
}

/** Fills an SVG path. */
export function fill(context: Context, path: string, style: string | CanvasGradient): void {
  context.fillStyle = style;
  context.fill(new Path2D(path));
}

/** Strokes an SVG path. */
export function line(context: Context, path: string | Path2D, colour: string, width: number): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.lineJoin = 'round';
  context.lineCap = 'round';
  context.stroke(new Path2D(path));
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

/** One flat face of a hull: outlined, shaded along its length, and lit on its upper edge. */
function facet(context: Context, shape: Path2D, tones: readonly string[], rim: string): void {
  line(context, shape, INK, 1.3);
  isolated(context, () => {
    context.clip(shape);
    context.fillStyle = rim;
    context.fill(shape);
    context.translate(0, 1);
    context.fillStyle = gradient(context, [-30, 8, 22, -8], tones);
    context.fill(shape);
  });
}

/** An armour plate that faces the light. */
export function plate(context: Context, path: string, material: Material): void {
  facet(context, new Path2D(path), [material.mid, material.light], material.rim);
}

/** A plate above the centre line, mirrored in shadow below it. */
export function plates(context: Context, path: string, material: Material): void {
  facet(context, reflect(path), [material.dark, material.mid], material.light);
  plate(context, path, material);
}

/** A glowing tube. */
export function neon(context: Context, path: string | Path2D, colour: string, width = 1.2): void {
  line(context, path, fade(colour, 0.14), width * 4);
  line(context, path, fade(colour, 0.3), width * 2.3);
  line(context, path, colour, width);
  line(context, path, mix(colour, WHITE, 0.7), width * 0.4);
}

/** A glowing tube, mirrored in the centre line. */
export function neons(context: Context, path: string, colour: string, width?: number): void {
  neon(context, path, colour, width);
  neon(context, reflect(path), colour, width);
}

/** A panel line, mirrored in the centre line. */
export function seams(context: Context, path: string): void {
  line(context, path, fade(INK, 0.6), 0.6);
  line(context, reflect(path), fade(INK, 0.6), 0.6);
}

/** A disc whose colours run from its centre to its edge. */
export function orb(
  context: Context,
  x: number,
  y: number,
  radius: number,
  colours: readonly string[],
): void {
  const ramp = context.createRadialGradient(x, y, 0, x, y, radius);
  fill(context, circle(x, y, radius), withStops(ramp, colours));
}

/** Soft light around a point. */
export function glow(context: Context, x: number, y: number, radius: number, colour: string): void {
  orb(context, x, y, radius, fades(colour, [0.9, 0.5, 0.22, 0.07, 0]));
}

/** Outlines a picture with light, so that it stands out from a dark sky. */
export function backlit(context: Context, colour: string, art: Art): void {
  const detail = context.getTransform().a;
  const sheet = createCanvas(art.width * detail, art.height * detail);
  sheet.scale(detail, detail);
  sheet.translate(art.width / 2, art.height / 2);
  art.paint(sheet);
  isolated(context, () => {
    context.shadowColor = colour;
    context.shadowBlur = 2.5 * detail;
    context.drawImage(sheet.canvas, -art.width / 2, -art.height / 2, art.width, art.height);
  });
}
