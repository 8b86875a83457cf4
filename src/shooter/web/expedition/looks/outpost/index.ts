// A moon base under a big planet.
import { circle, fade, INK, type SectorLook, WHITE } from '../toolkit/index.ts';
import { BACKDROP } from './backdrop.ts';
import { PICKET, PICKET_DECORATION } from './boss.ts';
import { CREATURES } from './creatures.ts';
import { TERRAIN } from './terrain.ts';

const ACCENT = '#7cc4ff';

export const LOOK: SectorLook = {
  accent: ACCENT,
  emblem(brush) {
    brush.fill(circle(16, -18, 17), fade(ACCENT, 0.55));
    brush.fill('M-28 22a24 24 0 0 1 48 0Z', INK);
    brush.neon('M-28 22a24 24 0 0 1 48 0M-4-2q-13 8-12 24M-4-2q13 8 12 24', ACCENT, 2.4);
    brush.line('M-38 23H38', WHITE, 3);
  },
  backdrop: BACKDROP,
  stars: true,
  terrain: TERRAIN,
  creatures: { ...CREATURES, ...PICKET },
  boss: PICKET_DECORATION,
};
