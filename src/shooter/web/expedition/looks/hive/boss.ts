// The Queen, from above. What glows green is soft.
import {
  BONE,
  type BossDecoration,
  BRASS,
  CRIMSON,
  type CreatureLook,
  circle,
  eye,
  fade,
  INK,
  type Material,
  mirrored,
  picture,
  SINEW,
  slab,
  swing,
} from '../toolkit/index.ts';
import { BILE, embryo, globe, JELLY, wing } from './flesh.ts';

const CHITIN: Material = { rim: '#e6d0ff', light: '#7a58b0', mid: '#402a70', dark: '#1c1238' };

const HEAD: CreatureLook = {
  core: '#ff6a4d',
  facing: 'aim',
  follows: 'warning',
  cels: 3,
  paint(brush, cel) {
    slab(brush, circle(0, 0, 76), SINEW, cel);
    mirrored(brush, () => {
      slab(brush, 'M10 0L8 60 40 74 40 52 68 48 56 28 82 17 68 0Z', BRASS, { height: 200 });
      brush.plate('M-66 22L-84 6-70 6Z', BONE);
    });
    const mask = 'M-78-10Q-66-64-10-78Q34-64 46 0Q34 64-10 78Q-66 64-78 10Z';
    slab(brush, mask, CHITIN, cel);
    mirrored(brush, () => {
      const socket = 'M-60 20Q-52 60-4 66Q10 34-60 20Z';
      brush.line(socket, INK, 6);
      brush.fill(socket, brush.gradient([-50, 20, -10, 66], ['#fff0b0', '#ff6a4d', '#8a1830']));
      brush.isolated(() => {
        brush.context.clip(new Path2D(socket));
        for (let x = -90; x < 20; x += 9) {
          brush.line(`M${x} 16l30 54M${x + 30} 16l-30 54`, fade(INK, 0.35), 1);
        }
      });
      brush.line('M-66 12Q0 20 18 50', BRASS.light, 3);
    });
    brush.plates('M-50 0L-6-14 40 0Z', BRASS);
    eye(brush, -4, 0, 7 + 3 * cel.index, '#ff6a4d');
  },
};

const THORAX: CreatureLook = {
  core: CHITIN.light,
  facing: 'aim',
  loopMs: 260,
  cels: 3,
  paint(brush, cel) {
    slab(brush, circle(0, 0, 122), SINEW, cel);
    mirrored(brush, () => {
      for (const turn of [0.5, 1.05, 1.6, 2.15]) {
        brush.isolated(() => {
          brush.context.rotate(turn);
          slab(brush, 'M60-14L118-20 127-4 118 26 108 2 60 12Z', BRASS, { height: 70 });
        });
      }
    });
    for (const [x, half] of [
      [64, 62],
      [34, 92],
      [-10, 104],
      [-50, 84],
    ] as const) {
      const band = `M${x - 30} ${-half}L${x + 22} ${-half}Q${x + 20} -30 ${x + 56} 0Q${x + 20} 30 ${x + 22} ${half}L${x - 30} ${half}Q${x - 90} 0 ${x - 30} ${-half}Z`;
      slab(brush, band, CHITIN, cel);
      brush.neons(`M${x + 12} ${12 - half}Q${x + 12} -34 ${x + 34} -12`, '#b07cff', 1.6);
      brush.plates(`M${x - 14} 0l14-13L${x + 50} 0Z`, BRASS);
    }
    mirrored(brush, () => {
      wing(brush, -50, 30, 152, 0.33 + 0.05 * swing(cel.phase));
      wing(brush, -50, 34, 100, 0.85 - 0.07 * swing(cel.phase));
      slab(brush, circle(-50, 32, 12), BRASS, { height: 120 });
    });
  },
};

const ABDOMEN: CreatureLook = {
  core: BILE,
  facing: 'aim',
  loopMs: 1200,
  cels: 4,
  paint(brush, cel) {
    brush.plates('M100-16L120 0H100Z', BONE);
    globe(brush, 0, 0, 113, JELLY);
    brush.isolated(() => {
      brush.context.clip(new Path2D(circle(0, 0, 113)));
      for (const [x, y] of [
        [-10, -60],
        [-10, 60],
        [36, -52],
        [36, 52],
        [76, -30],
        [76, 30],
      ] as const) {
        brush.isolated(() => {
          brush.context.translate(x, y);
          brush.context.rotate(x + y + 0.2 * swing(cel.phase));
          embryo(brush, 9);
        });
      }
      for (const x of [-14, 30]) {
        brush.line(`M${x - 20} -116Q${x + 76} 0 ${x - 20} 116`, fade(JELLY.dark, 0.55), 4);
      }
      mirrored(brush, () => {
        for (const x of [30, -16, -62]) {
          const rib = `M${x - 40} 118Q${x + 40} 110 ${x + 34} ${62 + x / 8}Q${x + 14} 92 ${x - 40} 92Z`;
          slab(brush, rib, CHITIN, { height: 400 });
        }
      });
      slab(brush, 'M-116-100H-60Q-10 0-60 100H-116Z', CHITIN, cel);
    });
    brush.glow(30, 0, 52 + 8 * swing(cel.phase), '#f6ffd0');
  },
};

const SAC: CreatureLook = {
  core: BILE,
  facing: 'aim',
  flips: true,
  follows: 'warning',
  cels: 3,
  paint(brush, cel) {
    slab(brush, circle(0, 0, 49), CRIMSON, cel);
    for (const [x, y] of [
      [-24, -14],
      [24, -14],
      [0, -28],
      [-22, 22],
      [22, 22],
      [0, 4],
    ] as const) {
      brush.isolated(() => {
        brush.context.translate(x, y);
        globe(brush, 0, 0, 21 + cel.index, JELLY);
        brush.context.rotate(x);
        embryo(brush, 7);
      });
    }
  },
};

const JAW: CreatureLook = {
  core: '#ff6a4d',
  facing: 'aim',
  flips: true,
  follows: 'warning',
  cels: 3,
  paint(brush, cel) {
    for (const x of [-18, -5, 8]) brush.plate(`M${x - 6} 0L${x - 4} -36 ${x + 12} -4Z`, BONE);
    slab(brush, 'M36-22Q50 28 6 42Q-58 34-33-30Q-30 2-6-6Q10-14 16-32Z', CRIMSON, cel);
    brush.line('M-34 4Q-26 30 6 34', CRIMSON.rim, 2);
    eye(brush, 12, 12, 8 + 2 * cel.index, BILE);
  },
};

export const QUEEN = {
  'queen-head': HEAD,
  'queen-thorax': THORAX,
  'queen-abdomen': ABDOMEN,
  'queen-sac': SAC,
  'queen-jaw': JAW,
};

export const QUEEN_DECORATION: BossDecoration = {
  aura: picture(900, 900, (brush) => {
    brush.context.globalAlpha = 0.3;
    brush.glow(0, 0, 440, '#7a9a28');
  }),
};
