// Floating rock in the storm belt of a gas giant.
import { fade, type SectorLook } from '../toolkit/index.ts';
import { BACKDROP } from './backdrop.ts';
import { MAELSTROM, MAELSTROM_DECORATION } from './boss.ts';
import { CREATURES } from './creatures.ts';
import { TERRAIN } from './terrain.ts';

const ACCENT = '#ffe66b';

export const LOOK: SectorLook = {
  accent: ACCENT,
  emblem(brush) {
    const cloud = 'M-24 4a13 13 0 0 1 0-26a19 19 0 0 1 35-4a15 15 0 1 1 10 30Z';
    brush.fill(cloud, fade('#7fd0d8', 0.35));
    brush.neon(cloud, '#7fd0d8', 2.2);
    brush.fill('M2-12L-14 16H-3L-8 40L16 8H4L12-12Z', ACCENT);
  },
  backdrop: BACKDROP,
  terrain: TERRAIN,
  creatures: { ...CREATURES, ...MAELSTROM },
  boss: MAELSTROM_DECORATION,
};
