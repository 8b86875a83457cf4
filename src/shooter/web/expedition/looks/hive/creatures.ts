import {
  around,
  BONE,
  BRASS,
  type Brush,
  type Cel,
  CRIMSON,
  type CreatureLook,
  enamel,
  eye,
  INK,
  type Material,
  mirrored,
  RUST,
  SINEW,
  slab,
  swing,
  VENOM,
} from '../toolkit/index.ts';
import { BILE, embryo, globe, JELLY, oval, wing } from './flesh.ts';

/** Workers and wasps are one shape, drawn at 80 by 56. */
function insect(brush: Brush, cel: Cel, shell: Material, bands: Material): void {
  const size = { height: 40 };
  brush.context.scale(cel.width / 80, cel.height / 56);
  brush.line('M-14 6l-8 12 4 9M-6 8l-2 12 6 7M0 6l7 13 8 8', BONE.mid, 2.6);
  brush.plate('M30 10L43 24 26 20Z', BONE);
  const belly = oval(17, 6, 23, 21);
  slab(brush, belly, bands, size);
  brush.isolated(() => {
    brush.context.clip(new Path2D(belly));
    brush.line('M10-16q6 22-2 44M22-16q6 22-2 44M34-16q6 22-2 44', INK, 5);
  });
  slab(brush, oval(-9, 0, 17, 19), shell, size);
  brush.plate('M-34 6L-41 18-27 11Z', BONE);
  slab(brush, oval(-27, 0, 14, 16), shell, size);
  brush.line('M-30-10q-2-14-10-15', BONE.light, 1.6);
  eye(brush, -31, -1, 5.5, BILE);
  wing(brush, -8, -10, 44, -0.3 + 0.12 * swing(cel.phase));
  wing(brush, -10, -10, 26, -0.85 - 0.2 * swing(cel.phase));
}

const WORKER: CreatureLook = {
  core: BILE,
  loopMs: 180,
  cels: 4,
  paint: (brush, cel) => insect(brush, cel, BONE, enamel('#e8ffb0')),
};

const WASP: CreatureLook = {
  ...WORKER,
  core: '#ffd75e',
  paint: (brush, cel) => insect(brush, cel, CRIMSON, enamel('#ffd23c')),
};

const LARVA: CreatureLook = {
  core: BILE,
  facing: 'aim',
  loopMs: 400,
  paint(brush, { phase }) {
    for (const [x, radius] of [
      [15, 8],
      [7, 13],
      [-4, 17],
    ] as const) {
      slab(brush, oval(x, (x / 4) * swing(phase), radius * 0.85, radius), JELLY, { height: 40 });
    }
    brush.plates('M-12-10L-23-3-12-3Z', CRIMSON);
    eye(brush, -8, 0, 4, '#ff6a4d');
  },
};

const EGG: CreatureLook = {
  core: BILE,
  follows: 'warning',
  cels: 5,
  paint(brush, { index }) {
    globe(brush, 0, -1, 29 + index * 0.7, JELLY);
    embryo(brush, 10 + index);
    const cup = 'M-17 32Q-32 22-32 2L-20 16-12 9 0 20 12 9 20 16 32 2Q32 22 17 32Z';
    slab(brush, cup, CRIMSON, { height: 90 });
    const cracks = ['M0-30l-4 9 6 6', 'l-8 8M2-15l10 3', 'l7-7M-4-21l-12 3', 'l-5 10M12-12l3 12'];
    brush.line(cracks.slice(0, index).join(''), INK, 2.4);
  },
};

const BURROWER: CreatureLook = {
  core: '#ff9a4d',
  loopMs: 480,
  paint(brush, cel) {
    for (let ring = 5; ring >= 0; ring--) {
      const [x, y] = [ring * 13 - 20, 2 * swing(cel.phase + ring / 5)];
      const half = 27 - ring * ring * 0.4;
      slab(brush, oval(x, y, 11, half), ring % 2 ? RUST : CRIMSON, cel);
    }
    brush.fill(oval(-34, 0, 10, 20), INK);
    eye(brush, -32, 0, 7, BILE);
    mirrored(brush, () => {
      const tip = 7 + 5 * swing(cel.phase);
      brush.plate(`M-24 27Q-52 28-56 ${tip}Q-44 18-28 12Z`, BONE);
    });
  },
};

const POLYP: CreatureLook = {
  core: '#ffd75e',
  follows: 'warning',
  cels: 4,
  paint(brush, cel) {
    slab(brush, 'M-32 36Q-14 26-18 0H18Q14 26 32 36Z', VENOM, cel);
    brush.line('M-14 34Q-6 22-8 8M14 34Q6 22 8 8', SINEW.dark, 2);
    brush.context.translate(0, -8);
    around(brush, 9, 0.25, () => brush.plate('M12-9Q28-12 33 0Q26 10 12 9Z', RUST));
    brush.fill(oval(0, 0, 18, 18), INK);
    eye(brush, 0, 0, 7 + 2 * cel.index, '#ffd75e');
    around(brush, 9, 0.75, () => brush.plate(`M19-4V4L${9 + 2 * cel.index} 0Z`, BONE));
  },
};

const BLISTER: CreatureLook = {
  core: '#7fe8ff',
  loopMs: 900,
  paint(brush, { phase }) {
    around(brush, 8, 0, () => brush.plate('M24-9L37 0 24 9Z', BRASS));
    globe(brush, 0, 0, 28 + 1.5 * swing(phase), enamel('#58d8f0'));
    around(brush, 8, 0, () => brush.line('M9 0H19', '#0d4a66', 3));
  },
};

export const CREATURES = {
  worker: WORKER,
  wasp: WASP,
  larva: LARVA,
  egg: EGG,
  burrower: BURROWER,
  polyp: POLYP,
  blister: BLISTER,
};
