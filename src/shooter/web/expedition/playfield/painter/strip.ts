// Paints a strip of terrain: what never changes, which is rock and lava.
import { Cell, ROWS } from '../../../../sim/expedition/cells.ts';
import { clamp } from '../../../../sim/math/units.ts';
import { Brush, createCanvas } from '../../../art/brush.ts';
import { ease, hash, noise } from '../../../art/noise.ts';
import { FLAME, fade, INK, rgb } from '../../../art/palette.ts';
import type { TerrainLook } from '../../looks/look.ts';
import { boulders } from '../../looks/toolkit/surfaces.ts';
import { type CellTest, cellTest, eachCell, groundOf } from './ground.ts';
import { type Painted, STRIP_BLEED, STRIP_COLUMNS, type StripJob, TILE } from './jobs.ts';

const WIDTH = STRIP_COLUMNS * TILE + 2 * STRIP_BLEED;
const HEIGHT = ROWS * TILE;
/** Rock is shaded this far outside its cells, to fill an outline that wanders. */
const OVERHANG = 12;
const BEVEL = 16;
/** From this far in, rock is as dark as it gets. */
const DEEP = 2 * TILE;
const LAVA = ['#4a0d10', '#c22d12', '#ff7a1e', '#ffe9a0'];

/** A colour for each of 256 steps through `colours`, as red, green and blue. */
function ramp(colours: readonly string[]): Uint8ClampedArray {
  const context = createCanvas(256, 1);
  const brush = new Brush(context);
  brush.fill('M0 0H256V1H0Z', brush.gradient([0, 0, 256, 0], colours));
  return context.getImageData(0, 0, 256, 1).data;
}

/** For each pixel, how far it is inside the cells: 0 in their overhang, and -1 beyond. */
function depthMap(job: StripJob, isFilled: CellTest, isEdge: CellTest): Float32Array {
  const left = job.column * TILE - STRIP_BLEED;
  const depths = new Float32Array(WIDTH * HEIGHT).fill(-1);
  eachCell(job, 1, (column, row) => {
    if (!isFilled(column, row)) return;
    const edges: number[][] = [];
    for (let dx = -2; dx <= 2; dx++) {
      for (let dy = -2; dy <= 2; dy++) if (isEdge(column + dx, row + dy)) edges.push([dx, dy]);
    }
    const [x0, y0] = [column * TILE - left, row * TILE];
    const [right, bottom] = [
      Math.min(TILE + OVERHANG, WIDTH - x0),
      Math.min(TILE + OVERHANG, HEIGHT - y0),
    ];
    for (let y = Math.max(-OVERHANG, -y0); y < bottom; y++) {
      for (let x = Math.max(-OVERHANG, -x0); x < right; x++) {
        let least = x < 0 || y < 0 || x >= TILE || y >= TILE ? 0 : DEEP * DEEP;
        for (let edge = 0; least > 0 && edge < edges.length; edge++) {
          const across = Math.max(
            0,
            Math.abs(x - ((edges[edge]?.[0] ?? 0) + 0.5) * TILE) - TILE / 2,
          );
          const down = Math.max(0, Math.abs(y - ((edges[edge]?.[1] ?? 0) + 0.5) * TILE) - TILE / 2);
          least = Math.min(least, across * across + down * down);
        }
        const at = (y0 + y) * WIDTH + x0 + x;
        depths[at] = Math.max(depths[at] ?? 0, Math.sqrt(least));
      }
    }
  });
  return depths;
}

/** Colours each pixel that has a depth by its `tone`, from 0 to 1 through `colours`. */
function shade(
  depths: Float32Array,
  colours: readonly string[],
  tone: (x: number, y: number, depth: number) => number,
): ImageData {
  const image = new ImageData(WIDTH, HEIGHT);
  const tones = ramp(colours);
  for (let at = 0; at < depths.length; at++) {
    const depth = depths[at] ?? -1;
    if (depth < 0) continue;
    const step = 4 * Math.round(255 * clamp(tone(at % WIDTH, (at / WIDTH) | 0, depth), 0, 1));
    for (let channel = 0; channel < 4; channel++) {
      image.data[4 * at + channel] = tones[step + channel] ?? 0;
    }
  }
  return image;
}

/** The look's relief, bevelled at the edges and lit from the upper left. */
function shadeRock(job: StripJob, { material, surface, veins }: TerrainLook): ImageData {
  const left = job.column * TILE - STRIP_BLEED;
  const isRock = cellTest(job, Cell.rock);
  const depths = depthMap(job, isRock, (column, row) => !isRock(column, row));
  const heights = new Float32Array(WIDTH * HEIGHT);
  const { dark, mid, light, rim } = material;
  const image = shade(depths, [INK, dark, mid, light, rim], (x, y, depth) => {
    const relief = surface(left + x, y);
    const at = y * WIDTH + x;
    const height = relief - BEVEL * 0.45 * (1 - Math.min(1, depth / BEVEL)) ** 2;
    heights[at] = height;
    const above = y > 0 && depths[at - WIDTH] !== -1 ? (heights[at - WIDTH] ?? 0) : height;
    const beside = x > 0 && depths[at - 1] !== -1 ? (heights[at - 1] ?? 0) : height;
    const slope = clamp(height - above + 0.6 * (height - beside), -1, 1);
    const sunk = ease(0, DEEP, depth);
    const grain = (hash(left + x, y) - 0.5) * 0.03;
    return 0.6 - 0.27 * sunk + (slope * 0.3 + relief * 0.011) * (1 - 0.5 * sunk) + grain;
  });
  if (!veins) return image;
  const colour = rgb(veins.colour);
  for (let at = 0; at < depths.length; at++) {
    const amount = depths[at] === -1 ? 0 : veins.amount(left + (at % WIDTH), (at / WIDTH) | 0);
    for (let channel = 0; amount > 0 && channel < 3; channel++) {
      const was = image.data[4 * at + channel] ?? 0;
      image.data[4 * at + channel] = was + (((colour >> (16 - 8 * channel)) & 255) - was) * amount;
    }
  }
  return image;
}

const CRUST = boulders(46, 1);

function shadeLava(job: StripJob): ImageData {
  const left = job.column * TILE - STRIP_BLEED;
  const [isLava, isRock] = [cellTest(job, Cell.lava), cellTest(job, Cell.rock)];
  const depths = depthMap(job, isLava, (c, r) => !isLava(c, r) && !isRock(c, r));
  return shade(depths, LAVA, (x, y, depth) => {
    const flow = noise((left + x) / 70, y / 40, 3, 4096);
    const crust = ease(-1.2, -0.2, CRUST(left + x + flow * 40, y * 1.5)) * ease(4, 50, depth);
    return 0.98 - 0.26 * ease(0, 16, depth) - crust * (0.9 - flow);
  });
}

function fillWith(brush: Brush, outline: Path2D, image: ImageData, left: number): void {
  const sheet = createCanvas(WIDTH, HEIGHT);
  sheet.putImageData(image, 0, 0);
  brush.isolated(() => {
    brush.context.clip(outline);
    brush.context.drawImage(sheet.canvas, left, 0);
  });
}

function paintLava(brush: Brush, job: StripJob, left: number): void {
  const isLava = cellTest(job, Cell.lava);
  const pool = new Path2D();
  eachCell(job, 1, (column, row) => {
    // It reaches under the rock beside it, whose outline wanders.
    if (isLava(column, row)) pool.roundRect(column * TILE - 6, row * TILE - 6, 72, 72, 6);
  });
  for (const width of [44, 30, 16]) brush.line(pool, fade(FLAME, 0.09), width);
  fillWith(brush, pool, shadeLava(job), left);
}

export function paintStrip(look: TerrainLook, job: StripJob): Painted {
  const context = createCanvas(WIDTH, HEIGHT);
  const brush = new Brush(context);
  const left = job.column * TILE - STRIP_BLEED;
  const ground = groundOf(job, look);
  const { outline } = ground;
  context.translate(-left, 0);
  brush.isolated(() => look.behind?.(brush, ground));
  if (job.cells.includes(Cell.lava)) paintLava(brush, job, left);
  // A shadow and a dark edge lift the rock off any backdrop.
  for (const width of [34, 22, 12]) brush.line(outline, fade(INK, 0.13), width);
  brush.line(outline, INK, 5);
  fillWith(brush, outline, shadeRock(job, look), left);
  brush.isolated(() => {
    context.clip(outline);
    brush.isolated(() => look.inside?.(brush, ground));
    brush.line(outline, fade(look.material.rim, 0.6), 4);
    context.translate(0.5, 1.5);
    brush.line(outline, look.material.rim, 2.4);
  });
  look.trim?.(brush, ground);
  return { picture: context.canvas.transferToImageBitmap(), detail: 1 };
}
