import {
  around,
  circle,
  ease,
  fade,
  fades,
  hash,
  noise,
  paintTruss,
  picture,
  type SectorLook,
  shaded,
  strip,
} from '../toolkit/index.ts';

const EMBER = '#c8601c';

/** Smoke, lit from the furnaces below. */
const SMOKE = shaded(2560, 1080, 0.25, (u, v, add) => {
  const billow = noise(u * 8 + noise(u * 8, v * 4 + 9, 2, 8), v * 4, 4, 8);
  add([12, 9, 14], 1);
  add([30, 18, 14], ease(0.35, 0.75, billow));
  add([66, 27, 6], ease(0.25, 1.1, v) * (0.5 + billow * 0.8));
  return 1;
});

const STACKS = strip(860, 9, (brush, tile) => {
  const top = -380 - 440 * hash(tile, 1);
  const wall = brush.gradient([0, -800, 0, 0], ['#150f13', '#1d1212', '#3a1c0f']);
  brush.fill(`M20 0L38 ${top}h40L96 0ZM32 ${top}h52v16H32Z`, wall);
  const shoulder = top * 0.55;
  brush.fill(`M110 0V${shoulder}l34-70v-50h50v50l34 70V0Z`, wall);
  brush.line(`M168 ${shoulder - 116}v-34H70M228 ${shoulder + 60}h70`, '#1a1112', 13);
  for (let slit = 0; slit < 5; slit++) {
    const glow = fade(EMBER, 0.1 + 0.3 * hash(tile, slit + 4));
    brush.fill(`M${124 + slit * 20} ${shoulder + 24}h8v34h-8Z`, glow);
  }
});

const WHEEL = picture(760, 760, (brush) => {
  const metal = '#120d11';
  around(brush, 28, 0, () => brush.fill('M330-22L372-13V13L330 22Z', metal));
  around(brush, 6, 0.2, () => brush.fill('M0-30L300-16V16L0 30Z', metal));
  brush.line(circle(0, 0, 310), metal, 56);
  brush.fill(circle(0, 0, 78), metal);
  for (const radius of [44, 292]) brush.line(circle(0, 0, radius), '#2c1913', 3);
});

/** A gantry, with crucibles on chains. */
const GANTRY = strip(1080, 4, (brush, tile) => {
  const metal = '#0d0a0f';
  const drop = -760 + 260 * hash(tile, 7);
  paintTruss(brush, 600, -900, 50, metal, 8);
  brush.line(`M300-850V${drop - 60}L250 ${drop}M300 ${drop - 60}L350 ${drop}`, metal, 6);
  if (tile % 2 === 0) {
    const stream = brush.gradient([0, drop, 0, 0], fades(EMBER, [0.4, 0.2, 0.08]));
    brush.fill(`M236 ${drop}q-12 30-12 120V0h12Z`, stream);
  }
  brush.fill(`M232 ${drop}H360q0 110-40 116H280q-36-6-38-100Z`, metal);
  brush.line(`M238 ${drop}H356`, fade(EMBER, 0.45), 4);
});

const PIPEWORK = strip(260, 8, (brush, tile) => {
  const top = -150 - 80 * hash(tile, 3);
  const bend = `M40 0V${top + 40}q0-40 40-40h90q40 0 40 40V0M0-110H300`;
  brush.line(bend, '#2e1a12', 30);
  brush.context.translate(0, -2);
  brush.line(bend, '#100b0f', 27);
  brush.line(`M125 ${top - 18}v36M260-128v36`, '#1c1214', 10);
});

export const BACKDROP: SectorLook['backdrop'] = [
  { art: SMOKE, x: 1280, y: 540, speed: 6 },
  { art: STACKS, x: 0, y: 650, speed: 16 },
  { art: WHEEL, x: 1300, y: 760, speed: 30, every: 1700 },
  { art: GANTRY, x: 0, y: 540, speed: 50 },
  { art: PIPEWORK, x: 0, y: 950, speed: 76 },
];
