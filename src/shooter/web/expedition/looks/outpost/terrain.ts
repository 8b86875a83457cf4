// Cratered moon rock, with the base dug into it.
import {
  craters,
  cutBox,
  fade,
  GUNMETAL,
  grille,
  INK,
  lamp,
  lumps,
  type Material,
  onBlocks,
  onFaces,
  paintTruss,
  pipe,
  rubble,
  slab,
  sum,
  type TerrainLook,
  windows,
} from '../toolkit/index.ts';

const MOON: Material = { rim: '#e6eeff', light: '#a3aecb', mid: '#59638a', dark: '#1b2040' };
const CARGO: Material = { rim: '#ffeccb', light: '#d2a56b', mid: '#96683f', dark: '#4d3223' };
const MAST = '#323e6c';
const LIGHTS = '#7cd4ff';

/** The base comes in stretches, with bare rock between. */
const isBuilt = (x: number) => Math.floor(x / 300) % 3 === 1;

export const TERRAIN: TerrainLook = {
  material: MOON,
  surface: sum(lumps(70, 12), craters(120, 8)),
  rough: 5,
  breakable: CARGO,
  behind(brush, ground) {
    onFaces(brush, ground, ({ x, side, flat, roll }) => {
      if (side !== 'floor' || !flat || !isBuilt(x)) return;
      brush.line('M-30-15h60M-15-15V4M15-15V4', MAST, 2);
      if (roll(0) < 0.2) brush.line('M0 0V-74M-9-54h18M-6-64h12M-12 0L0-40L12 0', MAST, 2.5);
      else if (roll(0) < 0.35) brush.line('M0 0V-30l-14-14M-20-26q24 4 24-24Z', MAST, 3);
    });
  },
  inside(brush, ground) {
    onBlocks(brush, ground, (block) => {
      if (block.depth !== 2 || !isBuilt(block.x)) return;
      slab(brush, cutBox(60, 44, 4), GUNMETAL, { height: 50 });
      if (block.roll(0) < 0.7) windows(brush, 0, '#ffd9a0', block);
      else grille(brush, 40, 24, GUNMETAL);
    });
    onFaces(brush, ground, (face) => {
      if (!isBuilt(face.x) || face.side === 'left' || face.side === 'right') return;
      brush.fill('M-30 14h60v26h-60Z', fade(INK, 0.7));
      brush.isolated(() => {
        brush.context.translate(-30, 0);
        paintTruss(brush, 60, 17, 14, GUNMETAL.light, 2);
      });
      pipe(brush, 34, 7, GUNMETAL);
    });
  },
  trim(brush, ground) {
    onFaces(brush, ground, (face) => {
      if (face.side === 'left' || face.side === 'right') return;
      if (isBuilt(face.x)) {
        slab(brush, cutBox(60, 19, 3, 0, 6), { ...MOON, dark: MOON.mid }, { height: 30 });
        if (face.roll(1) < 0.6) lamp(brush, 7, 24, LIGHTS);
      } else if (face.side === 'floor' && face.flat) rubble(brush, MOON, face);
    });
  },
};
