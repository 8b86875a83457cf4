import {
  type CreatureLook,
  circle,
  cutBox,
  eye,
  INK,
  mirrored,
  picture,
  slab,
  swing,
} from '../toolkit/index.ts';
import { EMBER, GILT, OBSIDIAN, REGAL, SILVER } from './palette.ts';

export const CREATURES: Record<string, CreatureLook> = {
  guard: {
    core: EMBER,
    loopMs: 500,
    paint(brush, { phase }) {
      brush.glow(26, 0, 12 + 2 * swing(phase), EMBER);
      brush.plates('M-22 10L-30 30L8 32L30 26L22 8Z', REGAL);
      brush.plates('M-30 0L-20 17H14L28 0Z', SILVER);
      brush.line('M-20 0H2M-8-10v20', INK, 6);
      brush.neon('M-20 0H2M-8-10v20', EMBER, 2);
      brush.neons('M-22 26H10', GILT.light);
    },
  },
  lancer: {
    core: EMBER,
    cels: 3,
    follows: 'warning',
    paint(brush, { index }) {
      brush.fill(cutBox(90, 22, 4), OBSIDIAN.dark);
      brush.plates('M-52 6L-44 21L10 24L52 22L44 6Z', SILVER);
      brush.plates('M2 0L12 18H44L52 0Z', REGAL);
      brush.neons('M-40 14H4', GILT.light);
      brush.neon(`M4 0h${-16 - 18 * index}`, EMBER, 3);
      eye(brush, 22, 0, 6, EMBER);
    },
  },
  seeker: {
    core: EMBER,
    facing: 'aim',
    paint(brush) {
      brush.glow(16, 0, 12, EMBER);
      brush.plates('M-8 6L2 18L14 13L10 4Z', REGAL);
      brush.plates('M-19 0L-10 11H10L14 0Z', SILVER);
      eye(brush, -6, 0, 3.5, EMBER);
    },
  },
  silo: {
    core: EMBER,
    cels: 3,
    follows: 'warning',
    paint(brush, cel) {
      slab(brush, 'M-38 30V-10L-18-30H28L38-20V30Z', REGAL, cel);
      for (const x of [-18, 2, 22]) {
        brush.line(`M${x + 4} 6l-8-20`, INK, 13);
        brush.neon(`M${x + 3} 3l${-2 * cel.index - 2} ${-5 * cel.index - 5}`, EMBER, 3);
      }
      slab(brush, cutBox(76, 15, 3, 0, 22.5), GILT, cel);
    },
  },
  bastion: {
    core: EMBER,
    barrel: picture(140, 40, (brush) => {
      slab(brush, cutBox(62, 26, 3, 31, 0), SILVER, { height: 30 });
      slab(brush, cutBox(12, 34, 3, 58, 0), GILT, { height: 36 });
    }),
    paint(brush, cel) {
      slab(brush, 'M-54 42V-34h16v-8h20v8h36v-8h20v8h16V42Z', REGAL, cel);
      slab(brush, cutBox(108, 18, 3, 0, 33), GILT, cel);
      slab(brush, circle(0, -2, 27), SILVER, cel);
      mirrored(brush, () => brush.line('M-42 8v8M42 8v8', INK, 5));
      eye(brush, 0, -2, 13, EMBER);
    },
  },
};
