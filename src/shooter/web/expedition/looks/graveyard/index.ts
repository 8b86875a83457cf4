// A dead fleet, adrift under an eclipse.
import { fade, type SectorLook, WHITE } from '../toolkit/index.ts';
import { BACKDROP } from './backdrop.ts';
import { REVENANT, REVENANT_DECORATION } from './boss.ts';
import { CREATURES } from './creatures.ts';
import { TERRAIN } from './terrain.ts';

const ACCENT = '#a6e8b8';

export const LOOK: SectorLook = {
  accent: ACCENT,
  emblem(brush) {
    const halves = 'M-40 18L-14-10L-2-14L-8-4L0 0L-6 10ZM10-18L34-24L40-2L8 10L14 0L6-6Z';
    brush.fill(halves, fade(ACCENT, 0.3));
    brush.neon(halves, ACCENT, 2.2);
    brush.line('M-2 22l5 4M14 20l6-2M2-28l4-4M-30 32h18M4 36h24', WHITE, 2.4);
  },
  backdrop: BACKDROP,
  stars: true,
  terrain: TERRAIN,
  creatures: { ...CREATURES, ...REVENANT },
  boss: REVENANT_DECORATION,
};
