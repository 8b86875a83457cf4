// An ironworks: cold steel in front of smoke and embers.
import {
  BRASS,
  cutBox,
  FLAME,
  GUNMETAL,
  grille,
  INK,
  lamp,
  type Material,
  onBlocks,
  onFaces,
  pipe,
  plating,
  RUST,
  rivets,
  type SectorLook,
  slab,
  stripes,
  type TerrainLook,
} from '../toolkit/index.ts';
import { BACKDROP } from './backdrop.ts';
import { FORGE, FORGE_DECORATION } from './boss.ts';
import { CREATURES } from './creatures.ts';

const ACCENT = '#ffa640';
const CAST_IRON: Material = { rim: '#ffe6c4', light: '#93908f', mid: '#55535e', dark: '#23212c' };

const TERRAIN: TerrainLook = {
  material: CAST_IRON,
  surface: plating(120, 60),
  rough: 0,
  corners: 'cut',
  breakable: RUST,
  inside(brush, ground) {
    onBlocks(brush, ground, ({ x, y, depth, roll }) => {
      if (depth === 1) return;
      if (Math.floor(y / 60) % 2 === 0) {
        pipe(brush, -16, 16, RUST);
        pipe(brush, 6, 9, GUNMETAL);
      } else if (Math.floor(x / 120) % 3 === 0) {
        brush.fill(cutBox(46, 34, 4), brush.gradient([0, -17, 0, 17], ['#5a1c10', FLAME]));
        brush.line('M-14-17v34M0-17v34M14-17v34', INK, 7);
      } else if (roll(0) < 0.3) grille(brush, 42, 30, CAST_IRON);
    });
  },
  trim(brush, ground) {
    onFaces(brush, ground, ({ x, side, flat }) => {
      if (!flat || side === 'left') stripes(brush, cutBox(44, 10, 0, 0, 10), BRASS.light, 6);
      else if (side !== 'right') {
        slab(brush, cutBox(60, 18, 2, 0, 10), CAST_IRON, { height: 30 });
        if (Math.floor(x / 60) % 4 === 0) lamp(brush, 10, 28, ACCENT);
        else
          rivets(brush, CAST_IRON, [
            [-18, 10],
            [18, 10],
          ]);
      }
    });
  },
};

export const LOOK: SectorLook = {
  accent: ACCENT,
  emblem(brush) {
    brush.neon('M-36 0H30V9Q12 10 12 20L22 30H-18L-8 20Q-8 12-18 11Q-30 10-36 0Z', ACCENT, 2.2);
    brush.neon('M-14-30L2-36 10-14-6-8ZM7-23L32-32M-16-8l-9-6', ACCENT, 2.2);
  },
  backdrop: BACKDROP,
  terrain: TERRAIN,
  creatures: { ...CREATURES, ...FORGE },
  boss: FORGE_DECORATION,
};
