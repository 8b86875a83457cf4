// The ship's guns and fighters, all in the fleet's red.
import {
  type Art,
  BRASS,
  type Brush,
  type Cel,
  CRIMSON,
  type CreatureLook,
  circle,
  cutBox,
  eye,
  FLAME,
  fade,
  fades,
  GUNMETAL,
  INK,
  IRON,
  lamp,
  mirrored,
  picture,
  placed,
  polygon,
  rivets,
  STEEL,
  slab,
  stripes,
  swing,
  TURN,
  WHITE,
} from '../toolkit/index.ts';

/** Two heavy barrels, which reach `length` from the pivot. */
export const twinBarrels = (length: number, bore: number): Art =>
  picture(2 * length + 8, 4 * bore, (brush) => {
    mirrored(brush, () => {
      slab(brush, cutBox(length, bore, 2, length / 2, bore * 0.75), STEEL, { height: 3 * bore });
      slab(brush, cutBox(12, bore + 5, 2, length - 6, bore * 0.75), IRON, { height: 3 * bore });
    });
  });

/** A sloped gun house on a ring, which lights up as it is about to fire. */
export function paintGunHouse(brush: Brush, cel: Cel): void {
  const [right, bottom] = [cel.width / 2, cel.height / 2];
  slab(brush, cutBox(cel.width, 22, 5, 0, bottom - 11), IRON, cel);
  stripes(brush, cutBox(cel.width - 20, 8, 0, 0, bottom - 9), BRASS.light, 6);
  const house = `M${4 - right} ${bottom - 20}V${22 - bottom}L${30 - right} ${-bottom}H${right - 14}l12 14V${bottom - 20}Z`;
  slab(brush, house, CRIMSON, cel);
  brush.line(
    `M${36 - right} ${2 - bottom}V${bottom - 22}M${right - 30} ${2 - bottom}V${bottom - 22}`,
    fade(INK, 0.55),
    1.6,
  );
  brush.fill(`M${right - 25} ${4 - bottom}h7V${bottom - 24}h-7Z`, fade(WHITE, 0.75));
  rivets(brush, CRIMSON, [
    [14 - right, bottom - 28],
    [26 - right, bottom - 28],
    [right - 9, bottom - 28],
  ]);
  slab(brush, circle(0, -8, 19), IRON, { height: 60 });
  eye(brush, 0, -8, 7 + 6 * cel.phase, FLAME);
}

export const FLAK_GUN: CreatureLook = {
  core: '#ffd75e',
  cels: 4,
  follows: 'warning',
  paint(brush, cel) {
    brush.context.scale(cel.width / 68, cel.height / 60);
    slab(brush, 'M-34 30l8-18H28l6 18Z', IRON, cel);
    placed(brush, 2, -3, () => {
      brush.context.rotate(0.6);
      for (const y of [-11, 0, 11]) brush.plate(cutBox(42, 8, 2, -14, y), STEEL);
      brush.plate(cutBox(7, 34, 2, -24, 0), BRASS);
    });
    slab(brush, cutBox(42, 44, 11, 12, -3), CRIMSON, cel);
    eye(brush, 12, -4, 6 + cel.index, '#ffd75e');
  },
};

export const HANGAR: CreatureLook = {
  core: FLAME,
  cels: 5,
  follows: 'warning',
  paint(brush, cel) {
    const [right, bottom] = [cel.width / 2, cel.height / 2];
    slab(
      brush,
      `M${-right} ${bottom}V${18 - bottom}l18-18H${right - 18}l18 18V${bottom}Z`,
      CRIMSON,
      cel,
    );
    const half = right - 26;
    const mouth = cutBox(2 * half, cel.height - 26, 5, 0, 4);
    brush.line(mouth, INK, 4);
    brush.fill(mouth, brush.gradient([0, -bottom, 0, bottom], ['#3a1608', '#ffb060']));
    brush.fill('M0-10l6 12l15 8v5H-21v-5l15-8Z', INK);
    const leaf = half * (0.8 - 0.75 * cel.phase);
    for (const side of [-1, 1]) {
      const door = cutBox(leaf, cel.height - 26, 2, side * (half - leaf / 2), 4);
      slab(brush, door, IRON, cel);
      stripes(brush, cutBox(7, cel.height - 28, 0, side * (half - leaf + 3), 4), BRASS.light, 5);
      brush.neon(`M${side * (right - 12)} -6V${bottom - 10}`, FLAME, 2.4);
    }
    brush.fill(`M-26 ${5 - bottom}h52v5h-52Z`, fade(WHITE, 0.75));
  },
};

const SIGNAL = '#6ff0d8';

export const CREATURES: Readonly<Record<string, CreatureLook>> = {
  battery: {
    core: FLAME,
    cels: 4,
    follows: 'warning',
    paint: paintGunHouse,
    barrel: twinBarrels(100, 11),
  },
  'flak-gun': FLAK_GUN,
  hangar: HANGAR,
  'flak-shell': {
    core: '#ffd75e',
    cels: 5,
    follows: 'warning',
    facing: 'travel',
    paint(brush, { index }) {
      brush.plate(polygon(8, 19, 0, 13), BRASS);
      brush.plate(circle(0, 0, 12), CRIMSON);
      eye(brush, 0, 0, 4 + 2 * index, '#ffd75e');
    },
  },
  radar: {
    core: SIGNAL,
    loopMs: 1600,
    cels: 10,
    paint(brush, cel) {
      slab(brush, 'M-32 54l6-22H26l6 22Z', STEEL, cel);
      slab(brush, 'M-24 32L-12-12H12L24 32Z', GUNMETAL, cel);
      brush.line('M-20 28L15 12L-12-4M20 28L-15 12L12-4', STEEL.mid, 2);
      slab(brush, circle(0, -22, 31), STEEL, { height: 130 });
      brush.fill(circle(0, -22, 25), '#06231f');
      brush.line(circle(0, -22, 16) + circle(0, -22, 7), fade(SIGNAL, 0.5), 1);
      placed(brush, 0, -22, () => {
        brush.context.rotate(cel.phase * TURN);
        brush.fill(
          'M0 0H25A25 25 0 0 0 12-22Z',
          brush.gradient([14, 0, 8, -18], fades(SIGNAL, [0.8, 0])),
        );
        brush.neon('M0 0H24', SIGNAL, 1.6);
      });
      lamp(brush, 44, 30, SIGNAL);
    },
  },
  fighter: {
    core: FLAME,
    loopMs: 300,
    cels: 3,
    facing: 'travel',
    paint(brush, { phase }) {
      brush.glow(20, 0, 12 + 2 * swing(phase), FLAME);
      brush.plates('M-6-3L-19-15L-4-23L12-22L19-12L14-2Z', CRIMSON);
      brush.plates('M-24 0L-8-7H18V0Z', STEEL);
      brush.neons('M-10-16L8-18', FLAME, 1.2);
      eye(brush, -4, 0, 3.5, FLAME);
    },
  },
  interceptor: {
    core: FLAME,
    loopMs: 300,
    cels: 3,
    paint(brush, { phase }) {
      for (const y of [-11, 11]) brush.glow(32, y, 11 + 2 * swing(phase), FLAME);
      brush.plates('M-30-14L-2-20H30L34-15L24-4H-2L-8-12Z', CRIMSON);
      brush.plates('M-36 0L-14-7L26-8L32 0Z', STEEL);
      brush.plates('M12-15H33V-8H12Z', IRON);
      brush.seams('M2-19v13');
      brush.neon('M-20 0H-6', FLAME, 2.6);
    },
  },
};
