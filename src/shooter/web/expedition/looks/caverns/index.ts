// Crystal caves. What is cold in colour is scenery, and what is warm is alive.
import {
  facets,
  lumps,
  onBlocks,
  onFaces,
  type SectorLook,
  shards,
  sum,
  type TerrainLook,
  threads,
} from '../toolkit/index.ts';
import { BACKDROP } from './backdrop.ts';
import { WORM, WORM_DECORATION } from './boss.ts';
import { CREATURES } from './creatures.ts';

const ACCENT = '#55f0dc';

const TERRAIN: TerrainLook = {
  material: { rim: '#c6fff4', light: '#5f9fb4', mid: '#31587c', dark: '#131f42' },
  surface: sum(facets(74, 20), lumps(40, 4)),
  rough: 6,
  veins: { colour: ACCENT, amount: threads(210) },
  breakable: { rim: '#fbeaff', light: '#c9a2f0', mid: '#8a62c4', dark: '#46307e' },
  inside(brush, ground) {
    onBlocks(brush, ground, (block) => {
      if (block.depth === 1 || block.roll(0) > 0.13) return;
      brush.context.globalAlpha = 0.35;
      brush.glow(0, 0, 64, '#8f7cff');
      brush.context.globalAlpha = 0.9;
      shards(brush, 22, 54, '#8f7cff', block);
    });
  },
  trim(brush, ground) {
    onFaces(brush, ground, (face) => {
      if (face.roll(0) < 0.3) shards(brush, 30, 38, face.roll(1) < 0.7 ? ACCENT : '#7fb2ff', face);
    });
  },
};

export const LOOK: SectorLook = {
  accent: ACCENT,
  emblem(brush) {
    brush.neon('M-9 30L-13-18 0-36 13-18 9 30ZM0-36V30', ACCENT, 2.2);
    brush.neon('M-12 30L-31 4-31-12-17-4M12 30L30 10 32-4 17 2M-26 31H26', ACCENT, 2);
  },
  backdrop: BACKDROP,
  terrain: TERRAIN,
  creatures: { ...CREATURES, ...WORM },
  boss: WORM_DECORATION,
};
