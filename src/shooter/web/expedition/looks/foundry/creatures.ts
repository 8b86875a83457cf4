import {
  around,
  BRASS,
  CRIMSON,
  type CreatureLook,
  circle,
  cutBox,
  FLAME,
  fade,
  INK,
  IRON,
  mirrored,
  polygon,
  RUST,
  rivets,
  SINEW,
  STEEL,
  slab,
  stripes,
  swing,
  WHITE,
} from '../toolkit/index.ts';

/** From the hottest. */
export const MOLTEN = [WHITE, '#ffe27a', FLAME, '#c2321e'];
const ARC = '#9fe8ff';

const RIVET: CreatureLook = {
  core: FLAME,
  loopMs: 300,
  paint(brush, cel) {
    slab(brush, cutBox(34, 26, 3, 9, 0), IRON, cel);
    for (let x = -4 + 7 * cel.phase; x < 21; x += 7) brush.line(`M${x} -13l4 26`, BRASS.light, 2.4);
    brush.plates('M12-12l8-8h6v8Z', RUST);
    slab(brush, 'M-4-20V20H-10Q-26 16-26 0T-10-20Z', RUST, cel);
    brush.neon('M-16-7V7', '#ffe27a', 3);
  },
};

const WELDER: CreatureLook = {
  core: ARC,
  follows: 'warning',
  cels: 4,
  paint(brush, cel) {
    mirrored(brush, () => {
      slab(brush, cutBox(40, 18, 7, 16, 21), CRIMSON, { height: 90 });
      brush.line('M4 22H-18L-32 8', INK, 9);
      brush.line('M4 22H-18L-32 8', BRASS.light, 5);
      brush.plate(circle(-18, 22, 6), IRON);
    });
    slab(brush, cutBox(50, 38, 11, 5, 0), BRASS, cel);
    stripes(brush, cutBox(10, 26, 0, 20, 0), BRASS.rim, 4);
    brush.fill(cutBox(22, 20, 4, -5, 0), INK);
    brush.neon('M-9-5V5M-1-5V5', ARC, 2);
    brush.neon('M-32-8l-3 5 5 5-2 6', ARC, 1 + cel.index);
  },
};

const SAW: CreatureLook = {
  core: FLAME,
  facing: 'spin',
  loopMs: 900,
  cels: 1,
  paint(brush, cel) {
    around(brush, 14, 0, () => brush.plate('M36-10L53-9Q48 4 38 11Z', STEEL));
    slab(brush, circle(0, 0, 41), { ...STEEL, light: STEEL.mid, mid: STEEL.dark }, cel);
    brush.line(circle(0, 0, 39), FLAME, 2);
    around(brush, 5, 0, () => brush.line('M22 0q9 4 9 15', fade(INK, 0.8), 3));
    stripes(brush, circle(0, 0, 19), BRASS.light, 6);
    brush.plate(polygon(6, 9), IRON);
  },
};

/** Painted standing, so its mouth is at the top. */
const LADLE: CreatureLook = {
  core: FLAME,
  follows: 'warning',
  cels: 4,
  paint(brush, cel) {
    slab(brush, 'M-44 34V-8h10V22H34V-8h10V34Z', IRON, cel);
    slab(brush, 'M-44-34H36V-22Q34 20 14 22H-14Q-32 20-34-22Z', RUST, cel);
    stripes(brush, cutBox(62, 9, 0, 0, -6), BRASS.light, 5);
    brush.fill('M-40-33H33v7H-32Z', brush.gradient([0, -36, 0, -24], MOLTEN));
    brush.glow(-16, -26, 10 + 4 * cel.index, '#ffe27a');
    for (const x of [-36, 36]) brush.plate(circle(x, -4, 7), BRASS);
    rivets(brush, RUST, [
      [-14, 10],
      [0, 12],
      [14, 10],
    ]);
  },
};

const SLAG: CreatureLook = {
  core: FLAME,
  loopMs: 700,
  paint(brush, { phase }) {
    brush.line(circle(0, 0, 29), INK, 3);
    brush.orb(0, 0, 29, MOLTEN);
    around(brush, 6, phase, () => {
      brush.plate(`M${17 + 2 * swing(phase)} -5L27-13 32 0 27 12 19 8Z`, SINEW);
    });
    brush.fill('M-13-7l10 4-9 4ZM11-7L1-3l9 4Z', INK);
  },
};

export const CREATURES = { rivet: RIVET, welder: WELDER, saw: SAW, ladle: LADLE, slag: SLAG };
