// The Regent: a winged throne, with two eyes and a masked heart.
import {
  around,
  type BossDecoration,
  type CreatureLook,
  circle,
  cutBox,
  eye,
  fade,
  INK,
  mirrored,
  picture,
  polygon,
  slab,
  swing,
} from '../toolkit/index.ts';
import { EMBER, GILT, OBSIDIAN, REGAL, ROYAL, SILVER } from './palette.ts';

const HEART = '#ff6ad5';

export const REGENT: Record<string, CreatureLook> = {
  'regent-wing': {
    core: ROYAL,
    flips: true,
    paint(brush, cel) {
      slab(brush, cutBox(cel.width, cel.height, 14), OBSIDIAN, cel);
      for (let feather = 4; feather >= 0; feather--) {
        const x = feather * 52 - 150;
        const blade = `M${x}-60h50l42 120v45L${x + 22} 60Z`;
        slab(brush, blade, feather % 2 ? REGAL : SILVER, { height: 300 });
        brush.line(`M${x + 26}-50l46 124`, fade(INK, 0.5), 2);
      }
      slab(brush, 'M-150-105H150v34L110-46H-120L-150-70Z', OBSIDIAN, { height: 400 });
      brush.line('M-146-68l28 22H110l36-23', GILT.light, 6);
      for (const x of [-70, 0, 70]) {
        brush.fill(cutBox(50, 24, 6, x, -78), INK);
        brush.neon(`M${x - 16}-78h32`, EMBER, 2.4);
      }
    },
  },
  'regent-throne': {
    core: ROYAL,
    paint(brush, cel) {
      slab(brush, cutBox(cel.width, cel.height, 18), OBSIDIAN, cel);
      mirrored(brush, () => {
        for (const y of [175, 120, 62]) {
          slab(
            brush,
            `M-140 ${y - 30}H60L140 ${y + 4}L110 ${y + 32}H-140Z`,
            y === 120 ? REGAL : OBSIDIAN,
            { height: 700 },
          );
          brush.line(`M-90 ${y - 22}H56l62 26`, GILT.mid, 4);
          brush.neon(`M-40 ${y + 12}H60`, ROYAL, 2);
        }
      });
      const crown = 'M-110-104L30-118L-6-66L96-52L20-18L136 0L20 18L96 52L-6 66L30 118L-110 104Z';
      slab(brush, crown, GILT, { height: 260 });
      for (const y of [-62, 0, 62])
        slab(brush, cutBox(30, 30, 14, y ? -40 : -20, y), REGAL, { height: 200 });
    },
  },
  'regent-battery': {
    core: EMBER,
    cels: 3,
    follows: 'warning',
    paint(brush, cel) {
      for (const y of [-28, 0, 28]) {
        slab(brush, cutBox(110, 24, 3, -20, y), SILVER, cel);
        slab(brush, cutBox(14, 28, 3, -68, y), GILT, cel);
        brush.neon(`M-8 ${y}h${-12 - 18 * cel.index}`, EMBER, 2);
      }
      slab(brush, 'M-4-26L12-42H75V42H12L-4 26Z', REGAL, cel);
      eye(brush, 36, 0, 14, EMBER);
    },
  },
  'regent-eye': {
    core: EMBER,
    closes: true,
    paint(brush, cel) {
      slab(brush, polygon(14, 53, 0, 46), GILT, cel);
      eye(brush, 0, 0, 36, EMBER);
      brush.fill('M-6-26Q8 0-6 26Q-20 0-6-26Z', INK);
      const lid = cel.closed ? 2 : 56;
      mirrored(brush, () =>
        slab(brush, `M-42 0Q0 ${lid} 42 0A42 42 0 0 1 -42 0Z`, SILVER, { height: 120 }),
      );
    },
  },
  'regent-mask': {
    core: ROYAL,
    closes: true,
    paint(brush, cel) {
      slab(brush, 'M42-95H-26L-42-70V70L-26 95H42Z', SILVER, cel);
      mirrored(brush, () => {
        slab(brush, 'M42 95H-26L-42 70L-8 78L42 56Z', GILT, { height: 400 });
        brush.fill('M-34 14L24 26L30 48L-18 38Z', INK);
        brush.neon('M-22 24L20 35', cel.closed ? OBSIDIAN.light : HEART, 4);
      });
      slab(brush, 'M-42 0L-10-10H42V10H-10Z', REGAL, { height: 30 });
    },
  },
  'regent-heart': {
    core: HEART,
    loopMs: 800,
    cels: 4,
    closes: true,
    paint(brush, cel) {
      slab(brush, circle(0, 0, 85), REGAL, cel);
      eye(brush, 0, 0, cel.closed ? 40 : 56 + 4 * swing(cel.phase), HEART);
      around(brush, 10, 0.5, () => {
        slab(brush, `M84-18v36L${cel.closed ? 16 : 56} 0Z`, cel.closed ? OBSIDIAN : GILT, cel);
      });
    },
  },
};

export const REGENT_DECORATION: BossDecoration = {
  aura: picture(1000, 1000, (brush) => {
    brush.context.globalAlpha = 0.5;
    brush.glow(0, 0, 490, '#8a2fa8');
    around(brush, 24, 0, () => brush.fill('M200-12L480 0L200 12Z', fade(GILT.light, 0.25)));
  }),
  spin: 0.015,
  tethers: [{ to: 'regent-eye', from: 'boss', style: 'arc', colour: ROYAL, width: 5 }],
};
