import type { Art } from '../brush.ts';
import { asteroids, furnaces, gantry, slag } from './foundry.ts';
import { ribs, spires, spores } from './hive.ts';
import { brokenMoon, dyingStar, HIGH_INK, nebula, ringedPlanet } from './sky.ts';
import { hull, towers } from './structures.ts';

/** One plane of the background. */
export interface Scenery<Picture = Art> {
  readonly art: Picture;
  /** Where its centre starts, in field pixels. */
  readonly x: number;
  readonly y: number;
  /** Pixels a second, leftwards. Nearer planes move faster. */
  readonly speed: number;
  /** The distance between repeats. Without one, the art repeats edge to edge. */
  readonly every?: number;
  /** Drawn upside down, as a ceiling. */
  readonly hanging?: boolean;
}

/** A background: an opaque sky, then the planes from far to near. */
type Stage = readonly Scenery[];

const FAR = { wall: '#16204c', edge: '#212e64', lamp: '#4a6cc0' };
const MIDDLE = { wall: '#0d1331', edge: '#2a3c7c', lamp: '#62b4ff' };
const NEAR = { wall: '#1a2450', edge: '#4560ab', lamp: '#3fa9e8' };

const SHIPYARD: Stage = [
  { art: nebula([10, 66, 112], [74, 30, 122], HIGH_INK, 0), x: 1280, y: 540, speed: 5 },
  { art: ringedPlanet([58, 104, 178], [112, 176, 255]), x: 1440, y: 330, speed: 9, every: 3000 },
  { art: towers(330, 30, FAR, '#263c7e'), x: 0, y: 915, speed: 28 },
  { art: towers(270, 13, MIDDLE, '#101940'), x: 0, y: 945, speed: 64 },
  { art: hull(NEAR), x: 0, y: 1020, speed: 150 },
];

const SMOKY = { wall: '#2a170f', edge: '#4a2a14', lamp: '#b8641c' };
const SOOTY = { wall: '#170e0c', edge: '#5e3516', lamp: '#e88f28' };

const FOUNDRY: Stage = [
  { art: nebula([96, 54, 4], [60, 28, 2], [36, 18, 6], 11), x: 700, y: 540, speed: 5 },
  { art: brokenMoon([104, 72, 52], [214, 112, 24]), x: 1150, y: 400, speed: 6, every: 2700 },
  { art: asteroids(300, 34, 30, [92, 58, 34]), x: 0, y: 560, speed: 22 },
  { art: furnaces(340, 15, SMOKY, '#6a3410'), x: 0, y: 910, speed: 36 },
  { art: furnaces(270, 7, SOOTY, '#2c150a'), x: 300, y: 945, speed: 72 },
  { art: gantry(SOOTY), x: 0, y: 100, speed: 104 },
  { art: slag(SOOTY), x: 0, y: 1025, speed: 160 },
];

const MISTY = { wall: '#0b2a26', edge: '#16463a', lamp: '#3c9a6c' };
const CHITIN = { wall: '#061618', edge: '#1f5c48', lamp: '#7fd67a' };
const BONE = { wall: '#12302c', edge: '#3c8468', lamp: '#6fe0b0' };

const HIVE: Stage = [
  { art: nebula([6, 78, 62], [46, 74, 14], [5, 28, 26], 23), x: 100, y: 540, speed: 5 },
  { art: dyingStar([150, 132, 52], [40, 150, 124]), x: 1500, y: 430, speed: 7, every: 2800 },
  { art: spires(380, 22, MISTY, '#14503e'), x: 0, y: 890, speed: 28 },
  { art: spores(BONE), x: 0, y: 640, speed: 46 },
  { art: spires(230, 15, CHITIN, '#0a2622'), x: 500, y: 115, speed: 66, hanging: true },
  { art: spires(290, 9, CHITIN, '#0a2622'), x: 0, y: 935, speed: 66 },
  { art: ribs(BONE), x: 0, y: 1015, speed: 150 },
];

/** In the order of `stageOf`. */
export const STAGES: readonly Stage[] = [SHIPYARD, FOUNDRY, HIVE];
