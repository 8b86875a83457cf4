// Rusted hulls, holed and torn open at their ends.
import {
  type Block,
  type Brush,
  fade,
  fades,
  INK,
  lumps,
  type Material,
  onBlocks,
  onFaces,
  plating,
  sum,
  type TerrainLook,
  TURN,
  windows,
} from '../toolkit/index.ts';

const HULL: Material = { rim: '#f0f4dc', light: '#929a88', mid: '#505a54', dark: '#1a2022' };
const SHEET: Material = { rim: '#f4f8ff', light: '#c0d0ec', mid: '#7c90bc', dark: '#404c74' };
const GIRDER = '#3c4640';

/** A shell hole, with the frames showing through. */
function breach(brush: Brush, { roll }: Block): void {
  const corners = Array.from({ length: 12 }, (_, corner) => {
    const reach = (corner % 2 ? 13 : 20) + 9 * roll(corner + 3);
    return `${Math.cos((corner * TURN) / 12) * reach * 1.3} ${Math.sin((corner * TURN) / 12) * reach * 0.8}`;
  });
  const hole = `M${corners.join('L')}Z`;
  brush.orb(0, 0, 46, fades(INK, [0.8, 0.5, 0]));
  brush.line(hole, fade(HULL.light, 0.8), 2.5);
  brush.fill(hole, '#0d0a0c');
  brush.context.clip(new Path2D(hole));
  if (roll(1) < 0.4) brush.glow(4, 16, 26, '#58c890');
  brush.line('M-18-30v60M0-30v60M18-30v60M-40 2h80', HULL.mid, 3);
}

export const TERRAIN: TerrainLook = {
  material: HULL,
  surface: sum(plating(210, 90), lumps(110, 9)),
  rough: 3,
  corners: 'cut',
  breakable: SHEET,
  behind(brush, ground) {
    onFaces(brush, ground, ({ side, roll }) => {
      if (side === 'right' || side === 'left') {
        for (const x of [-18, 0, 18]) {
          const length = (side === 'right' ? 56 : 22) * (0.3 + roll(x + 20));
          brush.line(
            `M${x} 6V${-length * 0.7}l${(roll(x + 21) - 0.5) * 24} ${-length * 0.3}`,
            GIRDER,
            3.5,
          );
        }
        brush.line('M-18-10H18', GIRDER, 2);
      } else if (roll(0) < 0.18) brush.line('M0 4V-30l18-20M-8-20H8', GIRDER, 2.5);
      else if (roll(0) < 0.34) brush.line('M-22 2q10-40 44-18t30-14', GIRDER, 1.6);
    });
  },
  inside(brush, ground) {
    onFaces(brush, ground, ({ side, roll }) => {
      if (side !== 'floor' && side !== 'ceiling') return;
      // What is left of the fleet's paint.
      if (roll(3) < 0.75)
        brush.fill(
          `M-30 14h${40 + 20 * Math.min(1, 2 * roll(4))}l-5 12H-30Z`,
          fade('#c9a650', 0.6),
        );
    });
    onBlocks(brush, ground, (block) => {
      const { roll, y } = block;
      if (roll(7) < 0.28)
        brush.orb(roll(5) * 40 - 20, roll(6) * 40 - 20, 70, fades('#96481c', [0.6, 0.3, 0]));
      const streak = brush.gradient([0, -20, 0, 40], fades('#8a3a16', [0.5, 0]));
      brush.fill(`M${roll(8) * 44 - 26} -20h${4 + 8 * roll(9)}v60h${-4 - 8 * roll(9)}Z`, streak);
      if (roll(0) < (block.depth === 1 ? 0.06 : 0.14)) breach(brush, block);
      else if (Math.floor(y / 60) % 2 === 0 && roll(0) > 0.5)
        windows(brush, 6, roll(2) < 0.2 ? '#7fd8a8' : '#33443f', block);
    });
  },
};
