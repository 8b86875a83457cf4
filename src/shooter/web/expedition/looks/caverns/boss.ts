// The Geode Worm. Amber can be shot off, and grey cannot.
import {
  around,
  BONE,
  type BossDecoration,
  type Brush,
  type Cel,
  CRIMSON,
  type CreatureLook,
  circle,
  eye,
  fade,
  INK,
  IRON,
  type Material,
  mirrored,
  picture,
  SINEW,
  slab,
} from '../toolkit/index.ts';
import { AMBER, gem, spike } from './gems.ts';

/** Overlapping bands with a swept spine at each side. It leaves the brush scaled to a radius of 60. */
function segment(brush: Brush, { width }: Cel, shell: Material, spines: Material): void {
  const size = { height: 120 };
  brush.context.scale(width / 120, width / 120);
  slab(brush, circle(0, 0, 57), SINEW, size);
  for (const [back, half] of [
    [66, 40],
    [42, 54],
    [12, 57],
    [-12, 38],
  ] as const) {
    const edge = back - 26;
    const band = `M${edge} ${-half}Q${back + 14} 0 ${edge} ${half}Q${edge - 20} ${half - 6} ${Math.max(-58, edge - 44)} 0Q${edge - 20} ${6 - half} ${edge} ${-half}Z`;
    slab(brush, band, shell, size);
  }
  mirrored(brush, () => {
    for (const [x, y, turn] of [
      [10, 36, 0.6],
      [-18, 40, 0.75],
    ] as const) {
      brush.isolated(() => {
        brush.context.translate(x, y);
        brush.context.rotate(turn);
        spike(brush, 29, 8, spines);
      });
    }
  });
}

const CRYSTAL: CreatureLook = {
  core: AMBER.light,
  facing: 'aim',
  paint(brush, cel) {
    segment(brush, cel, CRIMSON, AMBER);
    brush.glow(0, 0, 58, AMBER.light);
    around(brush, 6, 0.5, () => spike(brush, 42, 11, AMBER));
    gem(brush, 6, 27, AMBER);
  },
};

const PLATE: CreatureLook = {
  core: BONE.mid,
  facing: 'aim',
  paint(brush, cel) {
    segment(brush, cel, IRON, BONE);
    for (const x of [22, -4, -30]) brush.plates(`M${x - 12} 0l8-11L${x + 26} 0Z`, BONE);
  },
};

const TAIL: CreatureLook = {
  core: AMBER.light,
  facing: 'aim',
  paint(brush, cel) {
    slab(brush, circle(-6, 0, 40), CRIMSON, cel);
    for (const turn of [-1.7, 1.7, -1.1, 1.1, -0.55, 0.55, 0]) {
      brush.isolated(() => {
        brush.context.rotate(turn);
        spike(brush, 52 - 2 * Math.abs(turn), 12, AMBER);
      });
    }
    gem(brush, 5, 19, AMBER);
  },
};

const HEAD: CreatureLook = {
  core: '#ff9a4d',
  facing: 'aim',
  closes: true,
  follows: 'warning',
  cels: 3,
  paint(brush, cel) {
    const gape = cel.closed ? 2 + 3 * cel.index : 26 + 5 * cel.index;
    const shell = cel.closed ? IRON : CRIMSON;
    slab(brush, circle(4, 0, 82), SINEW, cel);
    brush.orb(-30, 0, 52, [AMBER.light, CRIMSON.light, CRIMSON.dark, INK]);
    if (!cel.closed) eye(brush, -30, 0, 17 + 3 * cel.index, AMBER.light);
    mirrored(brush, () => {
      for (let x = -78; x < -14; x += 14) {
        const root = gape + 14;
        brush.plate(`M${x} ${root}l5-${x < -70 ? 24 : 19} 8 ${x < -70 ? 24 : 19}Z`, BONE);
      }
      const jaw = `M${gape / 5 - 91} ${gape - 4}Q-82 62-30 80Q20 92 54 66L10 8Q-20 ${gape + 14}-76 ${gape + 12}Z`;
      slab(brush, jaw, cel.closed ? BONE : CRIMSON, { height: 260 });
      brush.line('M-62 56l14-10M-42 70l12-16M-18 78l8-16', fade(INK, 0.6), 2.4);
      slab(brush, 'M-16 0Q-8 36-26 48Q20 76 70 58Q92 30 88 0Z', shell, { height: 170 });
      brush.line('M34 4q10 28-2 58M60 4q8 26-2 52', fade(INK, 0.55), 2.4);
      brush.fill('M-12 26L26 34 18 52-4 44Z', INK);
      brush.fill('M-7 30L21 37 16 47-2 41Z', AMBER.light);
      brush.glow(8, 39, 22, '#ff9a4d');
      brush.context.translate(24, 52);
      brush.context.rotate(0.35);
      spike(brush, 42, 11, cel.closed ? BONE : AMBER);
    });
    for (const x of [52, 26, 4]) brush.plates(`M${x - 14} 0l10-13L${x + 32} 0Z`, BONE);
  },
};

export const WORM = {
  'worm-head': HEAD,
  'worm-collar': PLATE,
  'worm-plate': PLATE,
  'worm-crystal': CRYSTAL,
  'worm-tail': TAIL,
};

export const WORM_DECORATION: BossDecoration = {
  aura: picture(560, 560, (brush) => {
    brush.context.globalAlpha = 0.35;
    brush.glow(0, 0, 270, AMBER.mid);
  }),
};
