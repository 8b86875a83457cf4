// The Sovereign: grey armour that nothing hurts, and red parts that can be shot off.
import {
  around,
  type BossDecoration,
  BRASS,
  type Brush,
  CRIMSON,
  type CreatureLook,
  circle,
  cutBox,
  eye,
  FLAME,
  fade,
  GUNMETAL,
  grille,
  hash,
  INK,
  IRON,
  mirrored,
  picture,
  pipe,
  placed,
  polygon,
  rivets,
  SINEW,
  slab,
  stripes,
  swing,
  WHITE,
  windows,
} from '../toolkit/index.ts';
import { FLAK_GUN, HANGAR, paintGunHouse, twinBarrels } from './creatures.ts';
import { ARMOUR, CABIN_LIGHT } from './terrain.ts';

const DRIVE = '#6fc4ff';
const REACTOR = '#5ff0ff';

function portholes(brush: Brush, from: number, to: number, y: number): void {
  for (let x = from; x < to; x += 54) {
    placed(brush, x, y, () =>
      windows(brush, 0, CABIN_LIGHT, { x, y, depth: 2, roll: (n) => hash(Math.round(x + y), n) }),
    );
  }
}

/** A tier of armour, plated and lit, with `fittings` clipped to it. */
function tier(fittings: (brush: Brush, right: number, bottom: number) => void): CreatureLook {
  return {
    core: DRIVE,
    paint(brush, cel) {
      const [right, bottom] = [cel.width / 2, cel.height / 2];
      const outline = `M${-right} ${26 - bottom}l26-26H${right - 8}l8 8V${bottom - 8}l-8 8H${8 - right}l-8-8Z`;
      slab(brush, outline, ARMOUR, { height: cel.height * 1.5 });
      brush.context.clip(new Path2D(outline));
      for (let y = -bottom, course = 0; y < bottom; y += 40, course++) {
        for (let x = -right - (course % 2) * 45; x < right; x += 90) {
          const panel = `M${x} ${y}h90v40h-90Z`;
          brush.fill(panel, fade(INK, 0.24 * hash(Math.round(x), course)));
          brush.line(panel, fade(INK, 0.45), 1.2);
          rivets(brush, ARMOUR, [[x + 7, y + 8]]);
        }
      }
      fittings(brush, right, bottom);
    },
  };
}

function drive(brush: Brush, right: number, y: number): void {
  slab(brush, cutBox(96, 48, 10, right - 48, y), GUNMETAL, { height: 130 });
  for (const x of [76, 62, 48]) brush.line(`M${right - x} ${y - 18}v36`, INK, 4);
  brush.neon(`M${right - 9} ${y - 15}v30`, DRIVE, 7);
}

const KEEL = tier((brush, right, bottom) => {
  brush.fill(`M${-right} ${bottom - 26}H${right}v12H${-right}Z`, '#7c3238');
  brush.fill(`M-220-16H${right}v38H-240Z`, fade(INK, 0.8));
  for (let x = -190; x < right - 100; x += 60) {
    placed(brush, x, 0, () => {
      pipe(brush, -11, 13, ARMOUR);
      pipe(brush, 8, 8, BRASS);
    });
  }
  portholes(brush, -190, right - 120, -36);
  stripes(brush, cutBox(26, 2 * bottom - 30, 0, 34 - right, 4), '#c9a650');
  for (const x of [-330, -300, -270])
    brush.fill(`M${x} 0l20-26h13l-20 26l20 26h-13Z`, fade(WHITE, 0.8));
  for (const y of [-28, 28]) drive(brush, right, y);
});

const DECK = tier((brush, right) => {
  brush.fill(`M${-right} -34H${right}v9H${-right}Z`, '#7c3238');
  portholes(brush, 60 - right, 40, -4);
  portholes(brush, 60 - right, 40, 18);
  for (const x of [90, 150]) placed(brush, x, 10, () => grille(brush, 48, 52, ARMOUR));
  brush.neon(`M${30 - right} 44H${right - 110}`, DRIVE, 1.6);
  drive(brush, right, 8);
});

const TOWER = tier((brush, right, bottom) => {
  for (const y of [-66, 70]) portholes(brush, 56 - right, right - 20, y);
  stripes(brush, cutBox(12, 2 * bottom - 70, 0, 14 - right, 6), '#c9a650');
  slab(brush, polygon(8, 54, 1 / 16), GUNMETAL, { height: 110 });
  brush.fill(circle(0, 0, 38), INK);
  around(brush, 3, 0.5, () => brush.plate('M8-7L33-14V14L8 7Z', BRASS));
  eye(brush, 0, 0, 9, FLAME);
  placed(brush, right - 28, 0, () => grille(brush, 30, 84, ARMOUR));
});

const BRIDGE: CreatureLook = {
  core: REACTOR,
  closes: true,
  loopMs: 1200,
  cels: 4,
  paint(brush, cel) {
    const [right, bottom] = [cel.width / 2, cel.height / 2];
    slab(
      brush,
      `M${-right} ${24 - bottom}l34-24H${right - 20}l20 20V${bottom - 14}l-14 14H${30 - right}l-30-36Z`,
      CRIMSON,
      cel,
    );
    brush.fill(`M${right - 46} ${3 - bottom}h10V${bottom - 3}h-10Z`, fade(WHITE, 0.75));
    portholes(brush, 76 - right, 70, bottom - 18);
    brush.line(`M${44 - right} ${14 - bottom}H${right - 60}`, BRASS.light, 3);
    const glass = `M${8 - right} -26H22l12 22l-12 24H${20 - right}l-12-14Z`;
    brush.line(glass, INK, 6);
    if (cel.closed) {
      slab(brush, glass, ARMOUR, { height: 60 });
      for (const y of [-14, 8]) brush.line(`M${16 - right} ${y}H22`, fade(INK, 0.7), 2);
      brush.neon(`M${18 - right} -3H22`, REACTOR, 1.4);
    } else {
      brush.glow(-60, -3, 64 + 6 * swing(cel.phase), REACTOR);
      brush.fill(glass, brush.gradient([0, -26, 0, 20], [WHITE, REACTOR, '#1a7fa8']));
      for (let x = 38 - right; x < 20; x += 28) brush.line(`M${x} -26l5 46`, INK, 3);
    }
    slab(brush, circle(68, -4, 24), IRON, { height: 60 });
    eye(brush, 68, -4, cel.closed ? 7 : 14 + swing(cel.phase), REACTOR);
  },
};

const LANCE: CreatureLook = {
  core: FLAME,
  cels: 5,
  follows: 'warning',
  paint(brush, cel) {
    const [right, bottom] = [cel.width / 2, cel.height / 2];
    slab(brush, cutBox(cel.width - 14, 48, 6, 7, 0), SINEW, cel);
    for (let coil = 0; coil <= cel.index; coil++)
      brush.neon(`M${-6 - coil * 9} -15v30`, FLAME, 2.6);
    mirrored(brush, () => {
      slab(brush, `M${-right} 18H0l14-10H${right}V${bottom}H${26 - right}l-26-18Z`, CRIMSON, {
        height: 170,
      });
      brush.fill(`M${right - 18} 12h7V${bottom - 3}h-7Z`, fade(WHITE, 0.75));
      brush.neon(`M${8 - right} 24H-4`, FLAME, 1.6);
    });
    eye(brush, 16, 0, 10 + cel.index, FLAME);
  },
};

/** Painted hanging, as the keel's gun is. Those on deck are above the boss's point, and so are flipped. */
const GUN: CreatureLook = {
  core: FLAME,
  cels: 4,
  follows: 'warning',
  flips: true,
  paint(brush, cel) {
    brush.context.scale(1, -1);
    paintGunHouse(brush, cel);
  },
  barrel: twinBarrels(132, 15),
};

export const SOVEREIGN = {
  'sovereign-keel': KEEL,
  'sovereign-deck': DECK,
  'sovereign-tower': TOWER,
  'sovereign-bridge': BRIDGE,
  'sovereign-lance': LANCE,
  'sovereign-gun': GUN,
  'sovereign-flak': FLAK_GUN,
  'sovereign-bay': {
    ...HANGAR,
    paint(brush, cel) {
      brush.context.scale(1, -1);
      HANGAR.paint(brush, cel);
    },
  },
} satisfies Record<string, CreatureLook>;

export const SOVEREIGN_DECORATION: BossDecoration = {
  aura: picture(1000, 900, (brush) => {
    brush.context.globalAlpha = 0.3;
    brush.glow(100, -30, 400, '#3a6a9a');
    brush.context.globalAlpha = 1;
    for (const y of [-22, 62, 118]) brush.glow(462, y, 38, DRIVE);
  }),
};
