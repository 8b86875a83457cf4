// Wind-carved stone, held up by the charge in its veins.
import {
  boulders,
  circle,
  INK,
  lumps,
  type Material,
  mix,
  onFaces,
  strata,
  sum,
  type TerrainLook,
  threads,
  WHITE,
} from '../toolkit/index.ts';

const STONE: Material = { rim: '#fff3d0', light: '#bdb096', mid: '#736a68', dark: '#282634' };
const ICE: Material = { rim: WHITE, light: '#cdeefa', mid: '#7fb4d0', dark: '#3f6a8c' };
const MOSS = '#4fa890';

export const TERRAIN: TerrainLook = {
  material: STONE,
  surface: sum(boulders(74, 3.5), strata(70, 4), lumps(60, 14)),
  rough: 6,
  veins: { colour: '#7fe8ff', amount: threads(170) },
  breakable: ICE,
  behind(brush, ground) {
    // Roots and grass all stream the same way in the gale.
    for (const { x, y, side, roll } of ground.faces) {
      if (side === 'left' || side === 'right') continue;
      for (let strand = 0; strand < 5; strand++) {
        const length = side === 'floor' ? -10 - 14 * roll(strand) : 12 + 56 * roll(strand) ** 2;
        const blade = `M${x - 24 + strand * 12} ${y}q0 ${length * 0.7} ${-Math.abs(length) * 0.6} ${length}`;
        brush.line(blade, side === 'floor' ? '#2f6a60' : '#35463f', 1.8);
      }
    }
  },
  inside(brush, ground) {
    onFaces(brush, ground, ({ side, roll }) => {
      if (side !== 'floor') return;
      for (let tuft = 0; tuft < 6; tuft++) {
        brush.fill(
          circle(tuft * 10 - 25, 4, 7 + 8 * roll(tuft + 9)),
          mix(MOSS, INK, 0.35 * roll(tuft)),
        );
      }
    });
  },
};
