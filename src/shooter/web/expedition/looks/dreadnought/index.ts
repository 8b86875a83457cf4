// The deck of a warship, with its towers behind and its fleet beyond.
import { fade, type SectorLook, WHITE } from '../toolkit/index.ts';
import { BACKDROP } from './backdrop.ts';
import { SOVEREIGN, SOVEREIGN_DECORATION } from './boss.ts';
import { CREATURES } from './creatures.ts';
import { TERRAIN } from './terrain.ts';

const ACCENT = '#c9d8e6';

export const LOOK: SectorLook = {
  accent: ACCENT,
  emblem(brush) {
    const ship = 'M-41 10H-14V0H6V-14H14V-24H26V-14H30V0H40V22H-26Z';
    brush.fill(ship, fade(ACCENT, 0.3));
    brush.neon(ship, ACCENT, 2.2);
    brush.line('M-20 7l-14-9M-2-3l-16-10M20-24v-11', WHITE, 3);
  },
  backdrop: BACKDROP,
  stars: true,
  terrain: TERRAIN,
  creatures: { ...CREATURES, ...SOVEREIGN },
  boss: SOVEREIGN_DECORATION,
};
