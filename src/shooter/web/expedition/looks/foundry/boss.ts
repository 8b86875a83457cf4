// The Forge: a blast furnace with a pile driver at each shoulder. Red can be shot off.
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
  fade,
  grille,
  INK,
  IRON,
  mirrored,
  picture,
  pipe,
  polygon,
  RUST,
  rivets,
  SINEW,
  STEEL,
  slab,
  stripes,
  swing,
} from '../toolkit/index.ts';
import { MOLTEN } from './creatures.ts';

const BODY: CreatureLook = {
  core: FLAME,
  paint(brush, cel) {
    slab(brush, cutBox(cel.width, cel.height, 14), SINEW, cel);
    mirrored(brush, () => {
      for (const x of [70, 104, 138]) {
        brush.isolated(() => {
          brush.context.translate(x, 30);
          brush.context.rotate(Math.PI / 2);
          for (let length = 0; length < 5; length++) {
            pipe(brush, -11, 22, x === 104 ? BRASS : IRON);
            brush.context.translate(60, 0);
          }
        });
      }
      slab(brush, 'M-170 0H30L50 30V170L10 214H-170Z', IRON, { height: 520 });
      for (let x = -70; x < 30; x += 24) {
        const slot = cutBox(13, 74, 4, x, 150);
        brush.line(slot, INK, 5);
        brush.fill(slot, brush.gradient([0, 200, 0, 110], MOLTEN));
      }
      brush.glow(-22, 160, 80, FLAME);
      stripes(brush, cutBox(18, 110, 0, -156, 154), BRASS.light);
      slab(brush, 'M-170 222H20l30-30h40l80 70v74l-14 14H-156l-14-14Z', IRON, { height: 1100 });
      slab(brush, cutBox(96, 76, 12, -122, 270), BRASS, { height: 1100 });
      brush.line('M-146 238v64M-122 238v64M-98 238v64', fade(INK, 0.65), 4);
      brush.neon('M-160 326H130', FLAME, 3);
      rivets(
        brush,
        IRON,
        [-140, -90, -40, 10, 60, 110].map((x) => [x, 340]),
      );
      brush.context.translate(-16, 270);
      grille(brush, 84, 60, RUST);
      brush.context.translate(108, -4);
      slab(brush, polygon(12, 50, 0, 40), BRASS, { height: 100 });
      brush.fill(circle(0, 0, 28), INK);
      around(brush, 5, 0, () => brush.plate('M0-5H30V5H0Z', RUST));
      brush.plate(polygon(6, 11), IRON);
    });
    brush.isolated(() => {
      brush.context.clip(new Path2D(cutBox(cel.width, cel.height, 14)));
      brush.context.translate(-140, 0);
      around(brush, 14, 0.5, () => slab(brush, 'M92-20L126-27V27L92 20Z', RUST, { height: 70 }));
    });
    slab(brush, circle(66, 0, 44), BRASS, { height: 90 });
    brush.orb(66, 0, 34, ['#fff0c8', '#d9b070']);
    brush.context.translate(66, 0);
    around(brush, 12, 0, (n) => brush.line('M25 0h6', n > 8 ? CRIMSON.light : INK, 3));
    brush.line('M-5 5L18-19', INK, 4);
  },
};

const FURNACE: CreatureLook = {
  core: '#ffc24d',
  loopMs: 900,
  paint(brush, cel) {
    const radius = cel.width / 2;
    slab(brush, circle(0, 0, radius), CRIMSON, cel);
    brush.line(circle(0, 0, radius - 18), INK, 6);
    brush.orb(0, 0, radius - 18, MOLTEN);
    around(brush, 7, cel.phase, () =>
      brush.fill('M18 0Q44-26 70-6Q46-12 18 0Z', fade('#c2321e', 0.6)),
    );
    brush.glow(0, 0, 46 + 6 * swing(cel.phase), '#fff3c8');
    around(brush, 12, 0.5, () => brush.plate(`M${radius - 3} -9v18L${radius - 30} 0Z`, IRON));
  },
};

const DOOR: CreatureLook = {
  core: FLAME,
  flips: true,
  paint(brush, cel) {
    slab(brush, 'M-55-50H55V50H-31L-55 26Z', IRON, cel);
    stripes(brush, cutBox(104, 16, 0, 0, -39), BRASS.light);
    for (const x of [-30, -6, 18, 40]) {
      brush.line(`M${x} -16v36`, INK, 10);
      brush.neon(`M${x} -14v32`, FLAME, 2.4);
    }
    rivets(brush, IRON, [
      [-24, 39],
      [8, 39],
      [42, 39],
    ]);
  },
};

const ROD: CreatureLook = {
  core: FLAME,
  paint(brush, { width, height }) {
    const shine = [STEEL.dark, STEEL.light, STEEL.mid, STEEL.dark, SINEW.dark];
    brush.line(cutBox(width, height - 4, 0), INK, 3);
    brush.fill(cutBox(width, height - 4, 0), brush.gradient([0, -18, 0, 18], shine));
    for (let x = 30 - width / 2; x < width / 2; x += 125) {
      slab(brush, cutBox(22, height + 2, 4, x, 0), BRASS, { height });
    }
  },
};

const HAMMER: CreatureLook = {
  core: FLAME,
  follows: 'warning',
  cels: 4,
  paint(brush, cel) {
    slab(brush, cutBox(60, cel.height - 16, 18, 50, 0), IRON, cel);
    slab(brush, cutBox(104, cel.height, 12, 2, 0), CRIMSON, cel);
    stripes(brush, cutBox(18, cel.height - 14, 0, -30, 0), BRASS.light);
    slab(brush, cutBox(38, cel.height, 9, -61, 0), { ...STEEL, light: STEEL.mid }, cel);
    const heat = [
      fade('#ffe27a', 0.25 + cel.index / 4),
      fade(FLAME, cel.index / 5),
      fade(FLAME, 0),
    ];
    brush.fill(cutBox(38, cel.height, 9, -61, 0), brush.gradient([-80, 0, -42, 0], heat));
    mirrored(brush, () => {
      brush.line('M-14 40H30l22-16', fade(INK, 0.6), 2.4);
      rivets(brush, CRIMSON, [
        [-6, 56],
        [16, 56],
        [38, 56],
      ]);
    });
    slab(brush, circle(14, 0, 27), BRASS, { height: 54 });
    eye(brush, 14, 0, 14 + 2 * cel.index, FLAME);
  },
};

const SPOUT: CreatureLook = {
  core: FLAME,
  flips: true,
  follows: 'warning',
  cels: 3,
  paint(brush, cel) {
    for (const y of [-16, 16]) {
      slab(brush, cutBox(60, 22, 3, -22, y), IRON, cel);
      slab(brush, cutBox(14, 30, 3, -48, y), BRASS, cel);
      brush.neon(`M-34 ${y}h${6 + 8 * cel.index}`, FLAME, 2);
    }
    slab(brush, 'M-14-35H55V14L34 35H-6L-14 26Z', CRIMSON, cel);
    eye(brush, 20, 0, 10 + 2 * cel.index, FLAME);
  },
};

export const FORGE = {
  'forge-body': BODY,
  'forge-furnace': FURNACE,
  'forge-door': DOOR,
  'forge-rod': ROD,
  'forge-hammer': HAMMER,
  'forge-spout': SPOUT,
};

export const FORGE_DECORATION: BossDecoration = {
  aura: picture(1000, 1000, (brush) => {
    brush.context.globalAlpha = 0.4;
    brush.glow(-30, 0, 460, '#d0501c');
  }),
};
