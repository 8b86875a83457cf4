import type { Art } from './brush.ts';
import { nebula, ringedPlanet } from './heavens.ts';
import { hull, towers } from './structures.ts';

/** One plane of the background. */
export interface Scenery {
  readonly art: Art;
  /** Where its centre starts, in field pixels. */
  readonly x: number;
  readonly y: number;
  /** Pixels a second, leftwards. Nearer planes move faster. */
  readonly speed: number;
  /** The distance between repeats. Without one, the art repeats edge to edge. */
  readonly every?: number;
}

/** A background: an opaque sky, then drifting stars, then the planes from far to near. */
export interface Stage {
  readonly sky: Scenery;
  readonly planes: readonly Scenery[];
}

const FAR = { wall: '#16204c', edge: '#212e64', lamp: '#4a6cc0' };
const MIDDLE = { wall: '#0d1331', edge: '#2a3c7c', lamp: '#62b4ff' };
const NEAR = { wall: '#1a2450', edge: '#4560ab', lamp: '#3fa9e8' };

export const SHIPYARD: Stage = {
  sky: { art: nebula([10, 66, 112], [74, 30, 122]), x: 1280, y: 540, speed: 5 },
  planes: [
    { art: ringedPlanet([58, 104, 178], [112, 176, 255]), x: 1440, y: 330, speed: 9, every: 3000 },
    { art: towers(330, 30, FAR, '#263c7e'), x: 0, y: 915, speed: 28 },
    { art: towers(270, 13, MIDDLE, '#101940'), x: 0, y: 945, speed: 64 },
    { art: hull(NEAR), x: 0, y: 1020, speed: 150 },
  ],
};
