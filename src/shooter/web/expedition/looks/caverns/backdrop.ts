import {
  type Art,
  ease,
  fade,
  hash,
  mix,
  noise,
  type Rgb,
  type SectorLook,
  STRIP_WIDTH,
  shaded,
  strip,
} from '../toolkit/index.ts';

/** Mist over an underground lake, with daylight falling through cracks. */
const MIST = shaded(2560, 1080, 0.25, (u, v, add) => {
  const shafts = ease(0.5, 0.8, noise((u + v * 0.08) * 16, 3, 2, 16));
  add([5, 10, 22], 1);
  add([6, 36, 50], ease(0, 0.6, v) * (0.3 + noise(u * 6, v * 4, 4, 6)));
  add([16, 40, 50], shafts * (1 - ease(0.1, 0.95, v)));
  return 1;
});

/** Dripstone that hangs, stands and meets in columns. Its ends join. */
function dripstone(count: number, reach: number, dark: Rgb, lit: Rgb): Art {
  const thickness = (u: number, v: number) =>
    noise(u * count, v * 0.7 + count, 3, count) * 0.8 +
    noise(u * count * 6, v * 1.5, 2, count * 6) * 0.2;
  return shaded(STRIP_WIDTH, 1080, 0.4, (u, v, add) => {
    const here = thickness(u, v);
    const depth = here + Math.abs(v - 0.5) ** 1.6 * 1.15 - 1 + reach;
    if (depth < 0) return 0;
    add(dark, 1);
    add(lit, ease(0, 0.03, thickness(u + 0.002, v) - here) * (1 - ease(0, 0.2, depth)));
    return ease(0, 0.008, depth);
  });
}

const crystals = (height: number, tiles: number, colour: string): Art =>
  strip(height, tiles, (brush, tile) => {
    const glow = mix(colour, '#081420', 0.4);
    brush.context.translate(160 * hash(tile, height), 20);
    for (let n = 0; n < 6; n++) {
      const tall = height * (0.3 + 0.7 * hash(tile, n + height)) * (0.5 + 0.5 * hash(tile, 2));
      const half = 8 + tall / 11;
      const side = (way: number) => `M0 0H${way * half}V${half * 1.6 - tall}L0 ${-tall}Z`;
      brush.isolated(() => {
        brush.context.rotate((hash(tile, n + 20) - 0.5) * 1.3);
        brush.fill(side(-1), brush.gradient([0, 0, 0, -tall], ['#08141f', colour]));
        brush.fill(side(1), brush.gradient([0, 0, 0, -tall], ['#060e18', glow]));
        brush.line(`M0 ${-tall / 3}V${-tall}`, fade(colour, 0.7), 1.5);
      });
    }
  });

export const BACKDROP: SectorLook['backdrop'] = [
  { art: MIST, x: 1280, y: 540, speed: 5 },
  { art: dripstone(14, 0.36, [9, 27, 42], [6, 18, 22]), x: 0, y: 540, speed: 18 },
  { art: crystals(620, 5, '#17465c'), x: 0, y: 770, speed: 32 },
  { art: dripstone(9, 0.27, [6, 14, 27], [8, 22, 30]), x: 0, y: 540, speed: 52 },
  { art: crystals(400, 6, '#2a2a62'), x: 0, y: 200, speed: 72, hanging: true },
];
