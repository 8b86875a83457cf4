// The Picket: a wall of a ship, with two cannons, and a shutter over its core.
import {
  around,
  type BossDecoration,
  BRASS,
  CRIMSON,
  type CreatureLook,
  circle,
  cutBox,
  eye,
  FLAME,
  grille,
  INK,
  IRON,
  mirrored,
  picture,
  pipe,
  rivets,
  SINEW,
  slab,
  stripes,
  swing,
} from '../toolkit/index.ts';

const REACTOR = '#5ff0ff';

const HULL: CreatureLook = {
  core: FLAME,
  paint(brush, cel) {
    const [right, bottom] = [cel.width / 2, cel.height / 2];
    slab(brush, cutBox(cel.width, cel.height, 22), SINEW, cel);
    mirrored(brush, () => {
      for (const y of [bottom * 0.2, bottom * 0.55]) {
        slab(brush, cutBox(50, 62, 10, right - 25, y), IRON, cel);
        brush.neon(`M${right - 7} ${y - 18}v36`, FLAME, 4);
      }
      for (let x = 60 - right; x < right - 50; x += 60) {
        brush.isolated(() => {
          brush.context.translate(x, 0);
          pipe(brush, 12, 12, IRON);
          pipe(brush, 32, 8, BRASS);
        });
      }
      const wing = `M${-right} 84l26-26H${right - 86}l30 30V${bottom - 92}H${-right}Z`;
      slab(brush, wing, IRON, { height: cel.height });
      const cap = `M${-right} ${bottom - 86}H${right - 40}l40 24v40l-22 22H${22 - right}l-22-22Z`;
      slab(brush, cap, CRIMSON, { height: 3 * cel.height });
      brush.isolated(() => {
        brush.context.translate(0, bottom - 44);
        for (const x of [48, -6, -60]) {
          slab(brush, `M${x - 34} 0l24-30h66l-22 30l22 30h-66Z`, CRIMSON, { height: 56 });
          brush.neon(`M${x - 2} -13l-10 13l10 13`, FLAME, 1.6);
        }
      });
      stripes(brush, cutBox(14, bottom - 190, 0, 12 - right, bottom / 2 - 3), BRASS.light);
      brush.neon(`M${40 - right} 76H${right - 96}l18 18`, FLAME, 2);
      rivets(
        brush,
        CRIMSON,
        [-90, -50, 20, 40, 84].map((x) => [x, bottom - 7]),
      );
      brush.context.translate(-14, (bottom - 4) / 2);
      slab(brush, cutBox(120, 50, 10), IRON, { height: 50 });
      brush.glow(0, 0, 44, FLAME);
      grille(brush, 96, 30, IRON);
    });
    slab(brush, cutBox(74, 70, 18, 22, 0), CRIMSON, { height: 90 });
    brush.line('M4-16v32M18-20v40', INK, 8);
    brush.neon('M4-16v32M18-20v40', FLAME, 2.6);
  },
};

const CANNON: CreatureLook = {
  core: FLAME,
  cels: 4,
  follows: 'warning',
  paint(brush, cel) {
    const [right, bottom] = [cel.width / 2, cel.height / 2];
    slab(brush, cutBox(cel.width - 24, cel.height - 24, 6), SINEW, cel);
    mirrored(brush, () => {
      slab(brush, cutBox(right, 24, 3, -right / 2, bottom - 18), IRON, { height: 140 });
      slab(brush, cutBox(20, 32, 4, 10 - right, bottom - 18), BRASS, { height: 140 });
      for (let coil = 0; coil <= cel.index; coil++) {
        brush.neon(`M${-20 - coil * 9} ${bottom - 26}v16`, FLAME, 2);
      }
    });
    slab(brush, cutBox(right + 12, cel.height, 16, right / 2 - 6, 0), CRIMSON, cel);
    brush.seams(`M10-${bottom}l12 16H${right}`);
    eye(brush, right / 2 - 8, 0, 11 + cel.index, FLAME);
  },
};

const SHUTTER: CreatureLook = {
  core: '#ffd75e',
  paint(brush, cel) {
    const slat = cel.height / 4;
    for (const place of [-1.5, -0.5, 0.5, 1.5]) {
      slab(brush, cutBox(cel.width, slat, 6, 0, place * slat), BRASS, cel);
      stripes(brush, cutBox(12, slat - 14, 0, 12 - cel.width / 2, place * slat), BRASS.rim, 5);
      rivets(brush, BRASS, [[cel.width / 2 - 10, place * slat]]);
    }
    eye(brush, 0, 0, 9, '#ffd75e');
  },
};

const CORE: CreatureLook = {
  core: REACTOR,
  loopMs: 900,
  closes: true,
  paint(brush, cel) {
    const radius = cel.width / 2;
    slab(brush, circle(0, 0, radius), IRON, cel);
    eye(brush, 0, 0, radius * (0.56 + 0.03 * swing(cel.phase)), REACTOR);
    around(brush, 8, cel.closed ? 0 : cel.phase, () => {
      const tip = cel.closed ? 9 : radius * 0.66;
      brush.plate(`M${radius - 4} -17v34L${tip} 3v-6Z`, cel.closed ? IRON : CRIMSON);
      brush.neon(`M${radius - 10} -6v12`, REACTOR, 1.4);
    });
  },
};

export const PICKET = {
  'picket-hull': HULL,
  'picket-cannon': CANNON,
  'picket-shutter': SHUTTER,
  'picket-core': CORE,
};

export const PICKET_DECORATION: BossDecoration = {
  tethers: [
    { from: 'picket-core', to: 'picket-shutter', style: 'beam', colour: REACTOR, width: 40 },
  ],
  aura: picture(900, 700, (brush) => {
    brush.context.globalAlpha = 0.4;
    brush.glow(110, 0, 340, '#a03050');
    brush.context.globalAlpha = 0.8;
    brush.context.scale(3, 1);
    for (const y of [-132, -48, 48, 132]) brush.glow(88, y, 36, FLAME);
  }),
};
