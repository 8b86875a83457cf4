// An ancient machine of jade, gold and light.
import {
  around,
  circle,
  fade,
  hash,
  INK,
  nebula,
  onBlocks,
  onFaces,
  picture,
  plating,
  polygon,
  type SectorLook,
  STRIP_WIDTH,
  strip,
  type TerrainLook,
  WHITE,
} from '../toolkit/index.ts';
import { CREATURES, LENS_DECORATION } from './creatures.ts';
import { GLASS, GOLD, JADE, LIGHT, SPECTRUM } from './palette.ts';

/** The rings of an orrery, with a white ray that it splits. */
const ORRERY = picture(1900, 1060, (brush) => {
  brush.glow(0, 0, 420, '#0f4650');
  brush.fill(
    'M-950-60L0-7V7L-950-34Z',
    brush.gradient([-950, 0, 0, 0], [fade(WHITE, 0), fade(WHITE, 0.12)]),
  );
  for (const [band, colour] of SPECTRUM.entries()) {
    const ray = `M0 0L950 ${band * 70 - 60}v70Z`;
    brush.fill(ray, brush.gradient([0, 0, 950, 0], [fade(colour, 0.2), fade(colour, 0)]));
  }
  for (const [index, radius] of [190, 300, 390, 500].entries()) {
    brush.line(circle(0, 0, radius), '#123844', 22 - 4 * index);
    brush.line(circle(0, 0, radius + 14), '#1b4a52', 2);
    around(brush, 12 * (index + 1), 0.5, (n) => {
      brush.line(`M${radius - 22} 0h${n % 3 ? 10 : 44}`, '#1b4a52', 4);
    });
  }
  brush.fill(polygon(3, 130, -0.25), brush.gradient([-90, -90, 90, 90], ['#2b6c72', '#0f2f3c']));
});

const arcade = (height: number, bays: number, stone: string, edge: string) =>
  strip(height, bays, (brush, bay) => {
    const top = -height * (0.55 + 0.4 * hash(bay, height));
    brush.fill(
      `M20 0V${top + 60}l30-60 30 60V0Z`,
      brush.gradient([20, 0, 80, 0], [edge, stone, stone]),
    );
    brush.line(`M50 ${top + 80}V-70`, edge, 3);
    brush.fill(`M0 0V-46H${STRIP_WIDTH / bays + 1}V0Z`, stone);
  });

const TERRAIN: TerrainLook = {
  material: JADE,
  surface: plating(120, 60),
  rough: 0,
  corners: 'cut',
  breakable: GLASS,
  inside(brush, ground) {
    onBlocks(brush, ground, ({ depth, roll }) => {
      if (depth === 1 || roll(0) > 0.6) return;
      const glyph = polygon(3 + Math.floor(roll(1) * 3), 15, -0.25);
      brush.line(glyph, fade(INK, 0.7), 6);
      brush.line(glyph, fade(LIGHT, 0.25 + 0.4 * roll(2)), 2);
    });
    onFaces(brush, ground, ({ flat }) => {
      if (!flat) return;
      brush.line('M-30 34h12V21H2v13h28', fade(INK, 0.6), 5);
      brush.line('M-30 33h12V20H2v13h28', GOLD.mid, 2.5);
    });
  },
  trim(brush, ground) {
    onFaces(brush, ground, ({ flat, roll }) => {
      const half = flat ? 30 : 18;
      brush.fill(
        `M${-half} 3H${half}v7H${-half}Z`,
        brush.gradient([0, 3, 0, 10], [GOLD.light, GOLD.dark]),
      );
      if (roll(0) < 0.3) brush.plate('M0 0l9 8-9 8-9-8Z', GLASS);
    });
  },
};

export const LOOK: SectorLook = {
  accent: LIGHT,
  emblem(brush) {
    brush.line('M-42 8L-10-2', WHITE, 3);
    for (const [band, colour] of SPECTRUM.entries())
      brush.line(`M10-2L42 ${band * 7 - 8}`, colour, 3);
    brush.fill(polygon(3, 28, -0.25), INK);
    brush.neon(polygon(3, 28, -0.25), LIGHT, 2.4);
  },
  backdrop: [
    { art: nebula([4, 44, 52], [22, 18, 58], [5, 18, 28], 41), x: 1280, y: 540, speed: 3 },
    { art: ORRERY, x: 1200, y: 500, speed: 6, every: 3200 },
    { art: arcade(420, 12, '#0a222d', '#123640'), x: 0, y: 870, speed: 22 },
    { art: arcade(420, 12, '#0a222d', '#123640'), x: 700, y: 210, speed: 22, hanging: true },
    { art: arcade(300, 6, '#06151e', '#0f2c36'), x: 0, y: 930, speed: 50 },
  ],
  terrain: TERRAIN,
  creatures: CREATURES,
  boss: LENS_DECORATION,
};
