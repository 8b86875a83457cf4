// What a ship shows for as long as it has an upgrade: a field, a gauge, or a mark by its hull.
import { PIXEL } from '../../../sim/index.ts';
import { CAPACITOR_TIME } from '../../../sim/rulesets/expedition/upgrades/cannon.ts';
import { AURA_RADIUS, RALLY_TIME } from '../../../sim/rulesets/expedition/upgrades/crew.ts';
import { AEGIS_TIME } from '../../../sim/rulesets/expedition/upgrades/defence.ts';
import {
  ADRENALINE_TIME,
  SIEGE_TIME,
  STASIS_RADIUS,
} from '../../../sim/rulesets/expedition/upgrades/flight.ts';
import { POINT_BLANK_RANGE } from '../../../sim/rulesets/expedition/upgrades/impact.ts';
import { MAGNET_RADIUS } from '../../../sim/rulesets/expedition/upgrades/pod.ts';
import { picture, TURN, WHITE } from '../../art/index.ts';
import { type Point, towards } from '../../playfield/interpolation.ts';
import type { Scene } from '../../playfield/scene.ts';
import { dim, type Ink, type Strokes } from './strokes.ts';

/** One upgrade of one ship, in field pixels. */
export interface Worn {
  readonly at: Point;
  readonly pod: Point;
  /** 1 if the pod docks at the nose, and -1 at the tail. */
  readonly side: number;
  /** Where a tether would end. */
  readonly mate: Point;
  readonly meter: number;
  /** The number of the sector. */
  readonly sector: number;
  readonly ink: Ink;
  /** Stands still with reduced motion. */
  readonly clock: number;
}

type Aura = (worn: Worn) => void;

/** Upper halves, round the ship's centre. Each has its own place, so that any of them fit together. */
const MARKS: Readonly<Record<string, string>> = {
  ricochet: 'M24-17L31-27L37-21',
  lance: 'M26-8L48-4',
  splitter: 'M36-13H43L49-19M43-13L50-10',
  seekers: 'M-8-31H8L4-35',
  bombs: 'M-24-32H-14L-19-38Z',
  'chain-lightning': 'M12-24L17-33L19-27L24-35',
  flak: 'M14-14H22V-19H14Z',
  volatile: 'M-31-27L-38-33M-31-33L-38-27',
  stun: 'M-43-17V-25M-48-17V-25',
  eraser: 'M28-33L42-35L50-27',
  'quick-charge': 'M-6-10L-1-15L-6-20M1-10L6-15L1-20',
  overcharge: 'M-22-12Q-12-17-22-24',
  nova: 'M-2-38L1-43L4-38',
  siphon: 'M-44-8H-36M-40-12V-4',
};

function aurasOf({ atlas, layers }: Scene, strokes: Strokes): Record<string, Aura> {
  const half = (path: string) =>
    picture(112, 50, (brush) => {
      brush.context.translate(0, 25);
      brush.neon(path, WHITE, 1.3);
    });
  function mark(path: string): Aura {
    const texture = atlas.add(half(path));
    return ({ at: { x, y }, ink }) => {
      for (const side of [-1, 1]) {
        layers.light.put(texture, x, y - side * 25, 1, side).shade(ink.opacity, ink.tint);
      }
    };
  }
  /** Mirrored above and below the ship. */
  function pair({ x, y }: Point, line: readonly [number, number, number, number], ink: Ink): void {
    const [x0, y0, x1, y1] = line;
    for (const side of [-1, 1]) {
      strokes.neon({ x: x + x0, y: y + side * y0 }, { x: x + x1, y: y + side * y1 }, 1.6, ink);
    }
  }
  return {
    ...Object.fromEntries(Object.entries(MARKS).map(([id, path]) => [id, mark(path)])),
    'tail-gun': ({ at, side, ink }) => pair(at, [-side * 34, 11, -side * 60, 13], ink),
    'point-blank'({ at, ink }) {
      const edge = { count: 96, fill: 0.55, width: 3, share: 1 / 12, turn: TURN / 4 - TURN / 24 };
      strokes.ring(at, POINT_BLANK_RANGE / PIXEL, edge, dim(ink, 0.45));
    },
    capacitor({ at: { x, y }, meter, ink }) {
      for (let cell = 0; cell < 6; cell++) {
        const [left, lit] = [x - 30 + cell * 10, (cell + 0.5) / 6 <= meter / CAPACITOR_TIME];
        const [from, to] = [
          { x: left, y: y + 52 },
          { x: left + 7, y: y + 52 },
        ];
        strokes.line(from, to, 7, dim(ink, lit ? 1 : 0.25));
      }
    },
    mirror({ pod, side, ink }) {
      for (const edge of [-1, 1]) {
        const [tip, end] = [pod.x + side * 48, pod.x + side * 28];
        strokes.neon({ x: tip, y: pod.y }, { x: end, y: pod.y + edge * 38 }, 2, ink);
      }
    },
    magnet({ pod, ink, clock }) {
      for (const offset of [0.15, 0.65]) {
        const phase = (clock / 1100 + offset) % 1;
        const radius = (MAGNET_RADIUS / PIXEL) * (1 - 0.7 * phase);
        const faint = dim(ink, 0.55 * Math.sin((phase * TURN) / 2));
        strokes.ring(pod, radius, { count: 16, fill: 0.5, width: 2.5 }, faint);
      }
    },
    storm({ pod, ink, clock }) {
      for (let fork = 0; fork < 3; fork++) {
        const angle = clock / 400 + (fork * TURN) / 3;
        const [from, to] = [towards(pod, angle, 42), towards(pod, angle + 1.2, 46)];
        strokes.arc(from, to, 10, 1.2, dim(ink, 0.8), clock);
      }
    },
    wrecker({ pod, ink, clock }) {
      for (let spike = 0; spike < 8; spike++) {
        const angle = clock / 600 + (spike * TURN) / 8;
        strokes.streak(towards(pod, angle, 58), towards(pod, angle, 26), 13, ink);
      }
    },
    afterburner: ({ at, ink }) =>
      strokes.streak({ x: at.x - 150, y: at.y }, { x: at.x - 30, y: at.y }, 34, dim(ink, 0.6)),
    siege({ at, meter, ink }) {
      const set = meter / SIEGE_TIME;
      const [x, y] = [78 - 22 * set, 66 - 20 * set];
      for (const side of [-1, 1]) {
        pair(at, [side * x, y, side * (x - 16), y], dim(ink, 0.15 + 0.75 * set));
        pair(at, [side * x, y, side * x, y - 16], dim(ink, 0.15 + 0.75 * set));
      }
    },
    adrenaline({ at, meter, ink, clock }) {
      const rush = Math.min(1, (3 * meter) / ADRENALINE_TIME);
      const dashes = {
        count: 14,
        fill: 0.35,
        width: 2 + 3 * rush,
        turn: (rush > 0 ? clock : 0) / 160,
      };
      strokes.ring(at, 70, dashes, dim(ink, 0.3 + 0.6 * rush));
      strokes.glow(at, 100, dim(ink, 0.45 * rush));
    },
    stasis({ at, ink, clock, meter }) {
      const radius = STASIS_RADIUS / PIXEL;
      if (meter === 0) strokes.wave(at, radius, dim(ink, 0.2));
      const ticks = { count: 12, fill: 0.03, width: 14, turn: clock / 4000 };
      strokes.ring(at, radius - 10, ticks, dim(ink, meter === 0 ? 0.55 : 0.2));
    },
    aegis({ at, meter, ink }) {
      if (meter === 0) {
        strokes.ring(at, 62, { count: 6, fill: 0.88, width: 3.5 }, dim(ink, 0.85));
        strokes.wave(at, 56, dim(ink, 0.3));
      } else {
        const gauge = { count: 30, fill: 0.4, width: 3, share: 1 - meter / AEGIS_TIME };
        strokes.ring(at, 58, gauge, dim(ink, 0.4));
      }
    },
    phoenix({ at: { x, y }, meter, sector, ink }) {
      if (meter === sector) return;
      for (const side of [-1, 1]) {
        for (let feather = 0; feather < 3; feather++) {
          const tip = { x: x - 52 - 16 * feather, y: y + side * (66 - 15 * feather) };
          strokes.streak(tip, { x: x - 8, y: y + side * 16 }, 12, dim(ink, 0.8));
        }
      }
    },
    tether({ at, mate, ink, clock }) {
      strokes.line(at, mate, 2, dim(ink, 0.6));
      strokes.arc(at, mate, 10, 1.6, dim(ink, 0.75), clock);
    },
    'repair-aura'({ at, ink, clock }) {
      const dashes = { count: 40, fill: 0.3, width: 3, turn: clock / 9000 };
      strokes.ring(at, AURA_RADIUS / PIXEL, dashes, dim(ink, 0.3));
    },
    rally({ at, meter, ink }) {
      for (let stripe = 0; stripe < 3; stripe++) {
        const lit = meter > (stripe * RALLY_TIME) / 3;
        const x = -62 - 14 * stripe;
        pair(at, [x, 22, x - 12, 38], dim(ink, lit ? 1 : 0.18));
      }
      const reach = { count: 40, fill: 0.12, width: 10, turn: TURN / 80 };
      if (meter > 0) strokes.ring(at, AURA_RADIUS / PIXEL, reach, dim(ink, 0.25));
    },
  };
}

export function createAuras(scene: Scene, strokes: Strokes) {
  const auras = aurasOf(scene, strokes);
  return { draw: (upgrade: string, worn: Worn): void => auras[upgrade]?.(worn) };
}
