// The Revenant flies to the right, as the crew does: engines at the left, and fangs at the right.
import {
  around,
  type BossDecoration,
  CRIMSON,
  type CreatureLook,
  circle,
  cutBox,
  eye,
  FLAME,
  fade,
  grille,
  INK,
  IRON,
  picture,
  placed,
  rivets,
  SINEW,
  slab,
  swing,
  VENOM,
  WHITE,
} from '../toolkit/index.ts';
import { IVORY, WISP } from './creatures.ts';

/** Each is painted as the lower of its pair, with its outer side down. */
const WING: CreatureLook = {
  core: WISP,
  flips: true,
  paint(brush, cel) {
    const [right, bottom] = [cel.width / 2, cel.height / 2];
    slab(brush, cutBox(cel.width, cel.height - 8, 10, 0, -4), SINEW, cel);
    brush.neon(`M${14 - right} -18H${right - 14}`, WISP, 3);
    for (let x = 12 - right; x < right - 20; x += 30) {
      slab(brush, `M${x} 10q-2-30 16-48h13q-16 20-13 48Z`, IVORY, { height: 120 });
    }
    const blade = `M${-right} 2L-40-4L60 2L${right} -10V14L${right - 50} ${bottom}H${-right}l10-16Z`;
    slab(brush, blade, IVORY, cel);
    brush.fill(`M${20 - right} 18H80l-14 9H${14 - right}Z`, CRIMSON.mid);
    brush.line('M-70 0l8 14l-6 22M20 1l-6 12l8 24M84-1l6 14', fade(INK, 0.55), 1.5);
    rivets(brush, IVORY, [
      [-110, 10],
      [-30, 8],
      [50, 10],
      [118, 6],
    ]);
  },
};

/** Three blades, swept back. */
const FIN: CreatureLook = {
  core: WISP,
  flips: true,
  paint(brush, cel) {
    const [right, bottom] = [cel.width / 2, cel.height / 2];
    slab(brush, `M${14 - right} ${-bottom}H${right}L${right - 50} 14H${-right}Z`, SINEW, cel);
    for (const x of [right - 4, right - 66, right - 128]) {
      const blade = `M${x} ${-bottom}Q${x + 2} ${bottom} ${x - 90} ${bottom}Q${x - 46} 6 ${x - 48} ${-bottom}Z`;
      slab(brush, blade, IVORY, cel);
      brush.neon(`M${x - 22} ${8 - bottom}q-4 22-24 32`, WISP, 1.6);
    }
  },
};

const ENGINE: CreatureLook = {
  core: WISP,
  flips: true,
  loopMs: 360,
  cels: 4,
  paint(brush, cel) {
    const [right, bottom] = [cel.width / 2, cel.height / 2];
    slab(
      brush,
      `M${-right + 4} ${-bottom}L-10 ${16 - bottom}V${bottom - 16}L${-right + 4} ${bottom}Z`,
      IRON,
      cel,
    );
    for (const y of [-20, 0, 20])
      brush.line(`M${12 - right} ${y * 1.3}L-14 ${y}`, fade(INK, 0.6), 2);
    slab(brush, cutBox(right + 20, cel.height, 16, right / 2 - 10, 0), CRIMSON, cel);
    placed(brush, 18, 0, () => grille(brush, 42, 44, VENOM));
    brush.glow(18, 0, 24, WISP);
    brush.neon(`M${5 - right} ${10 - bottom}V${bottom - 10}`, WISP, 5 + swing(cel.phase));
  },
};

const CANNON: CreatureLook = {
  core: FLAME,
  flips: true,
  cels: 4,
  follows: 'warning',
  paint(brush, cel) {
    const [right, bottom] = [cel.width / 2, cel.height / 2];
    slab(brush, cutBox(cel.width - 14, 26, 4, -4, -4), IRON, cel);
    for (let coil = 0; coil <= cel.index; coil++)
      brush.neon(`M${12 + coil * 11} -13v18`, FLAME, 2.4);
    slab(
      brush,
      `M-20 ${bottom}V10H30Q54 6 ${right} ${-bottom}Q${right + 6} 24 30 ${bottom}Z`,
      IVORY,
      cel,
    );
    slab(brush, `M-20 ${-bottom}H44L22-16H-20Z`, IVORY, { height: 120 });
    slab(brush, cutBox(right + 2, cel.height, 13, 1 - right / 2, 0), CRIMSON, cel);
    eye(brush, -right / 2, 0, 9 + cel.index, FLAME);
  },
};

/** A skull in a ring of ribs. */
const CORE: CreatureLook = {
  core: WISP,
  loopMs: 1000,
  paint(brush, cel) {
    const radius = cel.width / 2;
    slab(brush, circle(0, 0, radius - 2), SINEW, cel);
    brush.orb(0, 0, radius - 8, [WHITE, WISP, '#3f9a3c', '#12301c']);
    around(brush, 14, cel.phase, () =>
      brush.plate(`M${radius} -12V12L${radius - 22} 7l8-8Z`, CRIMSON),
    );
    slab(brush, 'M-24 30H24L20 52L0 57L-20 52Z', IVORY, { height: 150 });
    slab(brush, 'M-44-8C-50-68 50-68 44-8L46 12L28 22L25 38H-25L-28 22L-46 12Z', IVORY, {
      height: 130,
    });
    for (const side of [-1, 1]) {
      brush.fill(`M${side * 6} -4L${side * 36} -20Q${side * 42} 8 ${side * 20} 9Z`, INK);
      brush.glow(side * 23, -3, 17 + 3 * swing(cel.phase), WISP);
      brush.neon(`M${side * 16} -1L${side * 30} -8`, WISP, 3.4);
    }
    brush.fill('M0 8l7 15H-7Z', INK);
    brush.line('M-24 38H24M-16 30v16M-6 30v18M6 30v18M16 30v16M8-52l-6 14l7 8l-4 10', INK, 1.8);
  },
};

export const REVENANT = {
  'revenant-wing': WING,
  'revenant-fin': FIN,
  'revenant-engine': ENGINE,
  'revenant-cannon': CANNON,
  'revenant-core': CORE,
};

export const REVENANT_DECORATION: BossDecoration = {
  aura: picture(1000, 640, (brush) => {
    brush.context.globalAlpha = 0.35;
    brush.glow(0, 0, 310, '#3f9a5c');
    brush.context.globalAlpha = 0.5;
    brush.context.scale(4, 1);
    for (const y of [-108, 108]) brush.glow(-56, y, 58, WISP);
  }),
};
