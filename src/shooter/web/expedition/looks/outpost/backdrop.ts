import {
  type Art,
  ease,
  fade,
  HIGH_INK,
  hash,
  nebula,
  noise,
  type Rgb,
  type SectorLook,
  STRIP_WIDTH,
  shaded,
  strip,
} from '../toolkit/index.ts';

const AIR: Rgb = [84, 150, 240];

/** A world of seas and cloud, lit from the upper left. */
const PLANET = shaded(1000, 1000, 0.8, (u, v, add) => {
  const [x, y] = [(u - 0.5) * 2.2, (v - 0.5) * 2.2];
  const distance = Math.hypot(x, y);
  const sunward = ease(-0.6, 1, -x * 0.8 - y * 0.6);
  if (distance >= 1) {
    add(AIR, 1);
    return (1 - ease(0.96, 1.1, distance)) ** 2 * (0.06 + 0.8 * sunward);
  }
  const depth = Math.sqrt(1 - distance * distance);
  const [across, down] = [(x * 4) / (1 + depth) + 9, (y * 4) / (1 + depth) + 9];
  const day = ease(-0.2, 1, -x * 0.75 - y * 0.5 + depth * 0.25);
  const height = noise(across, down, 5);
  const land = ease(0.52, 0.54, height);
  const wind = noise(across + 20, down, 2) * 1.6;
  const cloud = ease(0.5, 0.72, noise(across * 0.9 + wind, down * 2.2 + wind + 30, 5));
  add(HIGH_INK, 0.75);
  add([12, 52, 112], day * (1 - land) * (1 - cloud) * (0.5 + height));
  add([44, 78, 66], day * land * (1 - cloud) * (1.7 - height * 1.3));
  add([104, 124, 156], day * cloud);
  add(AIR, (1 - depth) ** 3 * (0.05 + sunward * 0.7));
  return 1 - ease(0.995, 1, distance) * (0.96 - 0.5 * sunward);
});

/** A range of hills that sinks into haze. Its ends join. */
function ridge(height: number, peaks: number, lit: Rgb, haze: Rgb): Art {
  return shaded(STRIP_WIDTH, height, 0.6, (u, v, add) => {
    const crest = 1.15 - 1.35 * noise(u * peaks, height, 5, peaks);
    if (v < crest - 0.01) return 0;
    const fold = (at: number) => noise(at * peaks * 3 + v, v * 2.5 + height, 4, peaks * 3);
    const slope = ease(-0.03, 0.05, fold(u + 0.002) - fold(u));
    add(haze, 1);
    add(lit, (0.15 + 0.85 * slope) * (1 - ease(0, 0.6, v - crest)));
    return ease(crest - 0.01, crest, v);
  });
}

const DOMES = strip(170, 8, (brush, tile) => {
  const radius = 40 + 50 * hash(tile, 4);
  const x = 100 + 90 * hash(tile, 5);
  const dome = `M${x - radius} -40a${radius} ${radius * 0.85} 0 0 1 ${2 * radius} 0Z`;
  brush.fill(dome, brush.gradient([x - radius, -120, x + radius, -20], ['#25396e', '#0e1533']));
  for (const rib of [-0.7, -0.25, 0.25, 0.7]) {
    const foot = x + rib * radius;
    brush.line(
      `M${x} ${-40 - radius * 0.85}Q${foot} ${-40 - radius * 0.7} ${foot} -40`,
      '#0e1533',
      2,
    );
  }
  brush.line(`M30-40v${-50 - 60 * hash(tile, 6)}m-8 14h16m-13 10h10`, '#16204a', 3);
  brush.fill('M0-42h301V0H0Z', '#0d132e');
  for (let pane = 0; pane < 24; pane++) {
    const glow = hash(tile, pane + 9);
    if (glow > 0.5) brush.fill(`M${pane * 12} -33h6v3h-6Z`, fade('#6cb4ff', glow - 0.4));
  }
});

export const BACKDROP: SectorLook['backdrop'] = [
  { art: nebula([8, 40, 84], [38, 24, 84], HIGH_INK, 5), x: 1280, y: 540, speed: 3 },
  { art: PLANET, x: 1420, y: 470, speed: 4, every: 3000 },
  { art: ridge(420, 7, [20, 27, 48], [17, 24, 56]), x: 0, y: 870, speed: 16 },
  { art: ridge(300, 10, [18, 23, 40], [12, 17, 42]), x: 0, y: 930, speed: 34 },
  { art: DOMES, x: 0, y: 995, speed: 60 },
];
