import {
  type Art,
  ease,
  fade,
  fades,
  hash,
  INK,
  nebula,
  noise,
  type SectorLook,
  STRIP_WIDTH,
  shaded,
  strip,
  TURN,
} from '../toolkit/index.ts';

const ECLIPSE = shaded(1100, 1100, 0.6, (u, v, add) => {
  const [x, y] = [(u - 0.5) * 5, (v - 0.5) * 5];
  const distance = Math.hypot(x, y);
  if (distance > 2.5) return 0;
  const streamers = noise((Math.atan2(y, x) / TURN + 1) * 22, distance * 0.5, 4, 22);
  const corona = Math.exp(Math.min(0, 1 - distance) * (6.5 - 6 * streamers));
  const outside = ease(0.992, 1.004, distance);
  add([4, 7, 9], 1);
  add([78, 122, 100], outside);
  add([50, 44, 40], outside * corona ** 6);
  return 1 - outside + outside * corona * 0.8 * (1 - ease(1.7, 2.5, distance));
});

/** Each is about 200 long: a bow, a stern, and a hull picked to its ribs. */
const WRECKS = [
  'M-100 4L-40-14H-10V-22H24V-16H52L40-8L62-2L44 4L56 14L30 18H-60ZM50-14h34v2H50ZM48 9h46v2H48Z',
  'M-60-12L-10-16V-28H8V-50H24V-28H44V-18H88L100-12V-3H90V3H100V12L88 18H-46L-30 10L-66 4L-42-2ZM15-50v-18h2v18ZM-92-6h44v2h-44Z',
  `M-100 8L-70-14H-48L-56-2L-46 10H58L50-4L60-20H92L100 18H-76Z${[-36, -18, 0, 18, 36].map((x) => `M${x} 11q-10-20 4-${34 + (x % 4) * 4}q-7 16 1 ${34 + (x % 4) * 4}Z`).join('')}`,
];

/** Tumbled wrecks, about `scale` times their drawn size, lit from above. */
function wrecks(height: number, count: number, scale: number, wall: string, edge: string): Art {
  return strip(height, count, (brush, tile) => {
    const size = scale * (0.6 + 0.4 * hash(tile, count));
    const margin = 95 * size;
    const shape = WRECKS[tile % WRECKS.length] ?? '';
    brush.context.translate(
      STRIP_WIDTH / count / 2,
      -margin - (height - 2 * margin) * hash(tile, height),
    );
    brush.context.rotate((hash(tile, count + 1) - 0.5) * 1.1);
    brush.context.scale(hash(tile, 5) < 0.5 ? size : -size, size);
    brush.fill(shape, edge);
    brush.context.translate(0, 1.6 / size);
    brush.fill(shape, wall);
    brush.context.clip(new Path2D(shape));
    for (let x = -90; x < 100; x += 6) {
      if (hash(tile, x) > 0.45) brush.fill(`M${x} ${x % 4 ? -6 : 12}h3v1.4h-3Z`, fade(edge, 0.7));
      if (x % 30 === 0) brush.line(`M${x} -60V30`, fade(INK, 0.35), 0.7);
    }
  });
}

/** Dust that streaks past, to show the speed. */
const STREAKS = strip(1080, 24, (brush, tile) => {
  for (let streak = 0; streak < 2; streak++) {
    const length = 40 + 60 * hash(tile, streak + 4);
    const trail = brush.gradient([0, 0, length, 0], fades('#a6c8b4', [0.16, 0]));
    brush.fill(`M0 ${-1080 * hash(tile, streak)}h${length}v1.6H0Z`, trail);
  }
});

export const BACKDROP: SectorLook['backdrop'] = [
  { art: nebula([24, 64, 48], [52, 52, 36], [12, 24, 24], 47), x: 1280, y: 540, speed: 4 },
  { art: ECLIPSE, x: 1400, y: 430, speed: 5, every: 3000 },
  { art: wrecks(900, 26, 0.55, '#20322c', '#3c5a4c'), x: 0, y: 540, speed: 24 },
  { art: wrecks(1080, 9, 1.5, '#182724', '#436454'), x: 400, y: 540, speed: 62 },
  { art: wrecks(1300, 3, 3.6, '#101b1b', '#3a564a'), x: 900, y: 600, speed: 120 },
  { art: STREAKS, x: 0, y: 540, speed: 148 },
];
