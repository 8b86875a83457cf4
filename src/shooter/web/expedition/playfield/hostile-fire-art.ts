// Every hostile shot is a white core in a dark rim, so that one of the two stands out against anything,
// and each kind has a shape of its own. Nothing else on the field is drawn this way.
import { EnemyShot } from '../../../sim/model/kinds.ts';
import { type Art, circle, picture } from '../../art/brush.ts';
import { fade, INK, WHITE } from '../../art/palette.ts';
import { polygon } from '../looks/toolkit/bodies.ts';

const RIM = 3.5;

/** They fly right. */
const SHAPES = {
  [EnemyShot.bolt]: {
    size: 52,
    body: 'M14 0Q10-8.5 1-8.5Q-8-8-20 0Q-8 8 1 8.5Q10 8.5 14 0Z',
    core: 'M10 0Q7-5 1-5Q-4-5-11 0Q-4 5 1 5Q7 5 10 0Z',
  },
  [EnemyShot.orb]: { size: 52, body: circle(0, 0, 13), core: circle(0, 0, 8.5) },
  [EnemyShot.shell]: {
    size: 80,
    body: polygon(8, 29, 0, 20),
    core: polygon(4, 17),
  },
  [EnemyShot.bomb]: {
    size: 64,
    body: 'M-9-9L-23-14L-18 0L-23 14L-9 9A14 14 0 1 0-9-9Z',
    core: 'M-6-3.5H-1.5V-9H5.5V-3.5H11V3.5H5.5V9H-1.5V3.5H-6Z',
  },
};

/** By `EnemyShot`. */
export function hostileShots(danger: string): Map<number, Art> {
  return new Map(
    Object.entries(SHAPES).map(([kind, { size, body, core }]) => [
      Number(kind),
      picture(size, size, (brush) => {
        brush.glow(0, 0, size / 2, danger);
        brush.line(body, fade(danger, 0.35), 2 * RIM + 4);
        brush.line(body, INK, 2 * RIM);
        brush.fill(body, danger);
        brush.fill(core, WHITE);
      }),
    ]),
  );
}
