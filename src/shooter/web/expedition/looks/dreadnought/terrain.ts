// Armour plate, with the lit decks of the ship inside it.
import {
  BRASS,
  fade,
  grille,
  hash,
  INK,
  lamp,
  type Material,
  onBlocks,
  onFaces,
  pipe,
  plating,
  stripes,
  type TerrainLook,
  windows,
} from '../toolkit/index.ts';

export const ARMOUR: Material = {
  rim: '#eef8ff',
  light: '#9db0bd',
  mid: '#566878',
  dark: '#1e2935',
};
export const CABIN_LIGHT = '#ffd08a';
const BULKHEAD: Material = { rim: '#fff0c8', light: '#d8b262', mid: '#9a7438', dark: '#4f3a20' };
const RAIL = '#3a4a5c';

export const TERRAIN: TerrainLook = {
  material: ARMOUR,
  surface: plating(120, 60),
  rough: 0,
  corners: 'cut',
  breakable: BULKHEAD,
  behind(brush, ground) {
    onFaces(brush, ground, ({ side, flat, roll }) => {
      if (!flat || side === 'left' || side === 'right') return;
      if (side === 'floor') brush.line('M-30-14h60M-30-7h60M-20-14V2M10-14V2', RAIL, 1.5);
      if (roll(0) < 0.14) brush.line('M0 0V-66M-10-48h20M-6-58h12M8 0V-34', RAIL, 2.2);
    });
  },
  inside(brush, ground) {
    onBlocks(brush, ground, (block) => {
      if (block.depth === 1) return;
      const fitting = hash(Math.floor(block.x / 180), Math.floor(block.y / 60));
      if (fitting < 0.45) {
        windows(brush, -10, CABIN_LIGHT, block);
        if (fitting < 0.25)
          windows(brush, 8, CABIN_LIGHT, { ...block, roll: (n) => block.roll(n + 9) });
      } else if (fitting < 0.65) {
        brush.fill('M-30-18h60v36h-60Z', fade(INK, 0.7));
        pipe(brush, -13, 11, ARMOUR);
        pipe(brush, 4, 8, BRASS);
      } else if (fitting < 0.8) grille(brush, 44, 30, ARMOUR);
    });
    onFaces(brush, ground, (face) => {
      if (face.side === 'left') stripes(brush, 'M-30 8h60v11h-60Z', '#c9a650', 7.5);
      if (face.side === 'left' || face.side === 'right') return;
      brush.fill('M-30 22h60v9h-60Z', '#7c3238');
      brush.line('M-30 32h60', fade(INK, 0.6), 1.5);
      if (face.flat && face.roll(2) < 0.4) windows(brush, 45, CABIN_LIGHT, face);
    });
  },
  trim(brush, ground) {
    onFaces(brush, ground, ({ x, side, flat }) => {
      if (flat && (side === 'floor' || side === 'ceiling') && Math.floor(x / 60) % 2 === 0) {
        lamp(brush, 12, 22, '#bfe6ff');
      }
    });
  },
};
