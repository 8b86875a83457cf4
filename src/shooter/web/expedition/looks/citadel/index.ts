// A black fortress under an eclipsed sun.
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
  type SectorLook,
  STRIP_WIDTH,
  slab,
  strip,
  type TerrainLook,
} from '../toolkit/index.ts';
import { REGENT, REGENT_DECORATION } from './boss.ts';
import { CREATURES } from './creatures.ts';
import { EMBER, GILT, OBSIDIAN, ROYAL, SILVER } from './palette.ts';

const BLACK_SUN = picture(1060, 1060, (brush) => {
  brush.glow(0, 0, 530, '#6a2c58');
  around(brush, 56, 0, (n) => {
    const reach = 330 + 190 * hash(n, 2);
    brush.fill(
      `M230-13L${reach} 0L230 13Z`,
      brush.gradient([230, 0, reach, 0], [fade('#b0703c', 0.4), fade('#b0703c', 0)]),
    );
  });
  brush.orb(0, 0, 256, [
    '#b0703c',
    '#b0703c',
    '#b0703c',
    '#b0703c',
    '#b0703c',
    '#b0703c',
    '#b0703c',
    '#b0703c',
    fade('#b0703c', 0),
  ]);
  brush.fill(circle(4, 3, 232), '#08040f');
});

const spires = (height: number, count: number, stone: string, edge: string) =>
  strip(height, count, (brush, tower) => {
    const top = -height * (0.45 + 0.55 * hash(tower, height));
    const keep = `M8 0V${top + 190}l8-60 8 60h8V${top + 120}L54 ${top}l22 120v70h8l8-60 8 60V0Z`;
    brush.fill(keep, brush.gradient([8, 0, 100, 0], [edge, stone, stone]));
    brush.fill(`M0 0V-70H${STRIP_WIDTH / count + 1}V0Z`, stone);
    for (let y = top + 150; y < -40; y += 56) {
      if (hash(tower, y) > 0.4) brush.fill(`M51 ${y}v-18l3-6 3 6v18Z`, fade(EMBER, 0.28));
    }
  });

const TERRAIN: TerrainLook = {
  material: OBSIDIAN,
  surface: plating(60, 30),
  rough: 0,
  corners: 'cut',
  breakable: SILVER,
  inside(brush, ground) {
    onBlocks(brush, ground, ({ depth, roll }) => {
      if (depth === 1) return;
      const lancet = 'M-11 24V-6Q-11-19 0-26Q11-19 11-6V24Z';
      brush.line(lancet, OBSIDIAN.light, 5);
      brush.fill(lancet, INK);
      brush.fill(
        lancet,
        brush.gradient([0, 24, 0, -26], [fade(EMBER, 0.7 * roll(0)), fade(ROYAL, 0.2)]),
      );
      brush.line('M0 24V-24M-11 2h22', INK, 2.5);
    });
  },
  trim(brush, ground) {
    onFaces(brush, ground, ({ flat }) => {
      for (const x of flat ? [-15, 15] : [0])
        slab(brush, `M${x - 12} 0h24v10l-12 12-12-12Z`, OBSIDIAN, { height: 70 });
      brush.line(flat ? 'M-30 3h60' : 'M-18 3h36', GILT.light, 3);
    });
  },
};

export const LOOK: SectorLook = {
  accent: ROYAL,
  emblem(brush) {
    const crown = 'M-28 22L-36-18L-16 0L0-32L16 0L36-18L28 22Z';
    brush.fill(crown, INK);
    brush.neon(crown, ROYAL, 2.4);
    brush.line('M-27 31h54', GILT.light, 4);
  },
  backdrop: [
    { art: nebula([40, 10, 58], [64, 14, 36], [22, 8, 30], 57), x: 1280, y: 540, speed: 3 },
    { art: BLACK_SUN, x: 1250, y: 450, speed: 3, every: 3200 },
    { art: spires(620, 16, '#1a0e2a', '#2a163c'), x: 0, y: 770, speed: 20 },
    { art: spires(440, 9, '#0d0718', '#1e1030'), x: 300, y: 860, speed: 55 },
  ],
  stars: true,
  terrain: TERRAIN,
  creatures: { ...CREATURES, ...REGENT },
  boss: REGENT_DECORATION,
};
