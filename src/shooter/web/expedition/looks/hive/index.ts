// A living nest: walls of flesh, plugged with golden comb.
import {
  BONE,
  comb,
  fade,
  INK,
  lumps,
  onBlocks,
  onFaces,
  polygon,
  type SectorLook,
  sum,
  type TerrainLook,
  threads,
} from '../toolkit/index.ts';
import { BACKDROP } from './backdrop.ts';
import { QUEEN, QUEEN_DECORATION } from './boss.ts';
import { CREATURES } from './creatures.ts';
import { BILE, oval } from './flesh.ts';

const TERRAIN: TerrainLook = {
  material: { rim: '#ffd6e6', light: '#a8648c', mid: '#66335e', dark: '#27132f' },
  surface: sum(comb(52, -11, 0.7), lumps(110, 12)),
  rough: 6,
  veins: { colour: '#9acc3c', amount: threads(170, 0.01) },
  breakable: { rim: '#fff0b8', light: '#d9a840', mid: '#9a6a22', dark: '#4a2e16' },
  behind(brush, ground) {
    onFaces(brush, ground, ({ roll }) => {
      for (let hair = 0; hair < 3; hair++) {
        const [x, tall] = [(roll(hair) - 0.5) * 56, 12 + 26 * roll(hair + 3)];
        brush.line(`M${x} 4q-8 ${-tall / 2} 5 ${-tall}`, '#3a2140', 2.5);
      }
    });
  },
  inside(brush, ground) {
    onBlocks(brush, ground, ({ depth, roll }) => {
      if (depth === 1 || roll(0) > 0.16) return;
      brush.context.rotate(roll(1) * 3);
      brush.line(oval(0, 0, 22, 13), fade('#c888a8', 0.6), 6);
      brush.fill(oval(0, 0, 21, 12), brush.gradient([0, -12, 0, 12], [INK, '#5a7a24']));
    });
  },
  trim(brush, ground) {
    onFaces(brush, ground, ({ flat, roll }) => {
      if (!flat || roll(7) > 0.4) return;
      for (const x of [-15, 9])
        brush.plate(`M${x - 6} 24Q${x - 8} 4 ${x + 5} -6Q${x + 1} 10 ${x + 7} 24Z`, BONE);
    });
  },
};

export const LOOK: SectorLook = {
  accent: BILE,
  emblem(brush) {
    for (const [x, y] of [
      [0, -19],
      [-18, 12],
      [18, 12],
    ] as const) {
      brush.isolated(() => {
        brush.context.translate(x, y);
        brush.fill(polygon(6, 17, 0.25), fade(BILE, y < 0 ? 0.6 : 0.15));
        brush.neon(polygon(6, 17, 0.25), BILE, 2);
      });
    }
  },
  backdrop: BACKDROP,
  terrain: TERRAIN,
  creatures: { ...CREATURES, ...QUEEN },
  boss: QUEEN_DECORATION,
};
