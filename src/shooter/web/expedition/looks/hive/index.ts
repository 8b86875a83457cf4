// A living nest: walls of flesh, plugged with golden comb.
import {
  comb,
  fade,
  INK,
  lumps,
  type Material,
  onBlocks,
  onFaces,
  polygon,
  type SectorLook,
  slab,
  sum,
  type TerrainLook,
  threads,
} from '../toolkit/index.ts';
import { BACKDROP } from './backdrop.ts';
import { QUEEN, QUEEN_DECORATION } from './boss.ts';
import { CREATURES } from './creatures.ts';
import { BILE, oval } from './flesh.ts';

const BOIL: Material = { rim: '#ffe6f0', light: '#f0a8c0', mid: '#d884a8', dark: '#8a4470' };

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
    onFaces(brush, ground, ({ roll }) => {
      if (roll(7) > 0.3) return;
      for (let boil = 0; boil < 3; boil++) {
        const [x, y] = [(roll(boil + 8) - 0.5) * 34, 8 + 14 * roll(boil + 11)];
        slab(brush, oval(x, y, 11 - 2 * boil, 8 - boil), BOIL, { height: 50 });
      }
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
