import {
  type Art,
  ease,
  fade,
  hash,
  noise,
  type Rgb,
  type SectorLook,
  STRIP_WIDTH,
  shaded,
  strip,
} from '../toolkit/index.ts';

/** Belts of cloud, wound round one great storm. Its left and right edges join. */
const SKY = shaded(2560, 1080, 0.35, (u, v, add) => {
  const [dx, dy] = [(u - 0.52) * 2.37, (v - 0.42) * 1.7];
  const distance = Math.hypot(dx, dy);
  const pull = 1 - ease(0, 0.85, distance);
  const twist = pull * pull * 6;
  const x = (0.52 + (dx * Math.cos(twist) - dy * Math.sin(twist)) / 2.37) * 6 + 6;
  const y = 0.42 + (dx * Math.sin(twist) + dy * Math.cos(twist)) / 1.7;
  const eddy = noise(x * 2, y * 7 + 20, 4, 12) - 0.5;
  const belt = ease(0.25, 0.75, noise(x / 2, y * 9 + eddy * 1.3 + 40, 4, 3));
  const calm = ease(0.02, 0.2, distance);
  add([9, 20, 30], 1);
  add([14, 42, 50], belt * calm);
  add([58, 40, 6], belt * belt * calm * (0.2 + pull) * 0.8);
  add([6, 12, 14], eddy * 2 + 0.5);
  return 1;
});

/** A bank of billowing cloud, lit from above. Its ends join. */
function bank(height: number, heads: number, lit: Rgb, shade: Rgb): Art {
  const billow = (x: number, y: number) => {
    let total = 0;
    for (let zoom = 1; zoom <= 8; zoom *= 2) {
      total += Math.abs(noise(x * zoom, y * zoom + height, 1, heads * zoom) - 0.5) / zoom;
    }
    return total;
  };
  return shaded(STRIP_WIDTH, height, 0.4, (u, v, add) => {
    const [x, y] = [u * heads, (v * height * heads) / STRIP_WIDTH];
    const here = billow(x, y);
    const density = v * 1.25 + here * 0.75 - 0.78;
    if (density < 0) return 0;
    const facing = ease(-0.06, 0.08, here - billow(x, y - 0.07));
    add(shade, 1);
    add(lit, (0.25 + 0.75 * facing) * Math.exp(-density * 3.4));
    return ease(0, 0.05, density) * ease(0, 0.08, v);
  });
}

const FAR_ROCKS = strip(520, 9, (brush, tile) => {
  const scale = 0.4 + hash(tile, 2);
  brush.context.translate(130, -110 - 360 * hash(tile, 3));
  brush.context.scale(tile % 2 ? scale : -scale, scale);
  brush.fill(
    'M-52 0l14-7l40-3l44 5l8 7l-14 18l-12 4l-10 30l-12 16l-12-30l-14-6l-8 10l-10-26Z',
    '#10242c',
  );
  brush.line('M-52 0l14-7l40-3l44 5', '#2a4448', 2);
});

const RAIN = strip(1080, 60, (brush, tile) => {
  for (let drop = 0; drop < 4; drop++) {
    const y = -90 - 980 * hash(tile, drop);
    brush.line(`M${40 * hash(tile, drop + 9)} ${y}l-34 60`, fade('#9fd0d8', 0.07), 1.4);
  }
});

export const BACKDROP: SectorLook['backdrop'] = [
  { art: SKY, x: 1280, y: 540, speed: 5 },
  { art: bank(520, 9, [52, 54, 36], [15, 34, 42]), x: 0, y: 820, speed: 18 },
  { art: FAR_ROCKS, x: 0, y: 520, speed: 30 },
  { art: bank(330, 8, [22, 38, 42], [9, 20, 29]), x: 700, y: 165, speed: 48, hanging: true },
  { art: bank(360, 7, [32, 48, 48], [9, 21, 30]), x: 300, y: 900, speed: 64 },
  { art: RAIN, x: 0, y: 540, speed: 88 },
];
