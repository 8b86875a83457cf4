// Scavengers, plated like bone, and what they have left among the wrecks.
import {
  around,
  BRASS,
  CRIMSON,
  type CreatureLook,
  circle,
  cutBox,
  eye,
  FLAME,
  fade,
  hash,
  INK,
  IRON,
  type Material,
  mirrored,
  RUST,
  rivets,
  SINEW,
  STEEL,
  slab,
  stripes,
  swing,
  TURN,
  WHITE,
} from '../toolkit/index.ts';

export const IVORY: Material = { rim: WHITE, light: '#ece6d0', mid: '#a8a08c', dark: '#54504c' };
export const WISP = '#9dff6b';
const JUNK: Material = { rim: '#f0f6ff', light: '#94a2b4', mid: '#5a6478', dark: '#2a3040' };

/** A torn lump that fills a circle. */
function lump(radius: number, corners: number): string {
  const points = Array.from({ length: corners }, (_, corner) => {
    const [angle, reach] = [
      (corner * TURN) / corners,
      radius * (0.84 + 0.22 * hash(corner, corners)),
    ];
    return `${Math.cos(angle) * reach} ${Math.sin(angle) * reach}`;
  });
  return `M${points.join('L')}Z`;
}

export const CREATURES: Readonly<Record<string, CreatureLook>> = {
  jackal: {
    core: WISP,
    cels: 4,
    follows: 'warning',
    paint(brush, { index }) {
      const gape = 2 + index * 2;
      brush.glow(36, 0, 11 + 2 * index, WISP);
      brush.plate(cutBox(52, 22, 6, 10, 0), SINEW);
      brush.plates('M4-8L22-22H40L30-13L36-5Z', CRIMSON);
      brush.plates(`M-40 ${-gape}L-32-16L-8-21L12-14L16-5H-8l-4-4l-4 6l-5-6l-4 6l-5-6Z`, IVORY);
      brush.neons('M-16-14l10-1', WISP, 1.8);
      eye(brush, 2, 0, 4 + index, WISP);
    },
  },
  raider: {
    core: WISP,
    loopMs: 300,
    cels: 3,
    paint(brush, { phase }) {
      brush.glow(28, 0, 12 + 2 * swing(phase), WISP);
      brush.plates('M-28-13Q0-25 32-17L14-11L20-3H-2Q-8-13-28-13Z', CRIMSON);
      brush.plates('M-32 0L-14-8L10-9L26-4V0Z', IVORY);
      brush.seams('M2-8v8M9-8v8M16-6v6');
      eye(brush, -11, 0, 3.5, WISP);
    },
  },
  mine: {
    core: FLAME,
    cels: 6,
    follows: 'warning',
    facing: 'fixed',
    paint(brush, cel) {
      around(brush, 8, 0, () => brush.plate('M14-5L27-2V2L14 5Z', cel.index > 0 ? BRASS : IVORY));
      slab(brush, circle(0, 0, 19), CRIMSON, { height: 40 });
      brush.line(circle(0, 0, 13), fade(INK, 0.6), 1.5);
      eye(brush, 0, 0, 5 + 2.2 * cel.index, FLAME);
    },
  },
  hulk: {
    core: WISP,
    loopMs: 700,
    cels: 4,
    paint(brush, cel) {
      slab(brush, cutBox(118, 76, 12, 8, 0), SINEW, cel);
      mirrored(brush, () => {
        slab(brush, 'M-44 20H30L44 32H75L64 52H-44Z', CRIMSON, { height: 190 });
        for (const x of [-22, -4, 14]) brush.plate(`M${x} 6l8 0l5 40h-8Z`, IVORY);
      });
      slab(brush, 'M-36-52H-62Q-88 0-62 52H-36Q-50 0-36-52Z', STEEL, cel);
      brush.line('M-69-20H-46M-69 20H-46', fade(INK, 0.6), 2);
      rivets(brush, STEEL, [
        [-52, -38],
        [-59, 0],
        [-52, 38],
      ]);
      // The bare reactor shows where to shoot.
      eye(brush, 52, 0, 19 + 1.5 * swing(cel.phase), WISP);
    },
  },
  scrap: {
    core: FLAME,
    facing: 'spin',
    loopMs: 6000,
    cels: 1,
    paint(brush, cel) {
      const outline = lump(cel.width / 2, 13);
      slab(brush, outline, JUNK, cel);
      brush.context.clip(new Path2D(outline));
      stripes(brush, 'M-60-34L60-22V-10L-60-22Z', BRASS.light);
      slab(brush, cutBox(50, 36, 6, -24, 22), RUST, cel);
      slab(brush, circle(20, 12, 19), IRON, cel);
      brush.fill(circle(20, 12, 11), INK);
      rivets(brush, RUST, [
        [-36, 12],
        [-22, 12],
        [-8, 12],
      ]);
      brush.line('M4-52L-4-24L4-6L-4 16L6 52', INK, 4);
      brush.neon('M4-52L-4-24L4-6L-4 16L6 52', FLAME, 1.2);
    },
  },
  'scrap-shard': {
    core: FLAME,
    facing: 'spin',
    loopMs: 900,
    cels: 1,
    paint(brush, cel) {
      slab(brush, lump(cel.width / 2 + 1, 6), JUNK, cel);
      brush.neon('M-12-9L-2 0L-6 12', FLAME, 1.6);
    },
  },
};
