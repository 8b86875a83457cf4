// The base's own defences.
import {
  BONE,
  BRASS,
  CRIMSON,
  type CreatureLook,
  circle,
  cutBox,
  eye,
  FLAME,
  fade,
  INK,
  IRON,
  ORCHID,
  RUST,
  SINEW,
  slab,
  stripes,
  swing,
  VENOM,
  WHITE,
} from '../toolkit/index.ts';

const YELLOW = '#ffd75e';
const PINK = '#ff5ad9';
const LIME = '#d8ff45';

export const CREATURES: Readonly<Record<string, CreatureLook>> = {
  swooper: {
    core: YELLOW,
    loopMs: 320,
    facing: 'aim',
    paint(brush, { phase }) {
      const beat = 1.5 * swing(phase);
      brush.glow(22, 0, 12 + beat, FLAME);
      brush.plates('M-14 0L-6-14H14L22-4V0Z', SINEW);
      brush.plates(`M-24-6Q-16-26 14 ${-24 + beat}L21-17L6-12L0-4Z`, RUST);
      brush.neons('M-12-15Q-4-21 8-20', YELLOW, 1);
      brush.plates('M-28 0L-14-7H4L12 0Z', IRON);
      eye(brush, -5, 0, 5, YELLOW);
    },
  },
  tagalong: {
    core: PINK,
    loopMs: 900,
    paint(brush, { phase }) {
      const lid = 2 * swing(phase);
      brush.plate(circle(0, 0, 24), SINEW);
      eye(brush, -7, 0, 12, PINK);
      brush.fill(circle(-11, 0, 4.5), INK);
      brush.plates(`M-25 ${-12 - lid}C-14-35 26-32 28 0H13C10-14-8-18-25 ${-12 - lid}Z`, ORCHID);
      brush.seams('M-4-26V-16M15-21L7-11');
      brush.neons('M18-12L21-5', PINK);
    },
  },
  hopper: {
    core: LIME,
    loopMs: 650,
    paint(brush, { phase }) {
      const kick = 2 * swing(phase);
      brush.plate(circle(0, 0, 21), SINEW);
      for (const side of [-1, 1]) {
        const leg = `M${side * 8} 2L${side * 27} -2L${side * (25 + kick)} 13L${side * 16} 25`;
        brush.plate(`${leg}H${side * 4}L${side * 14} 13Z`, IRON);
      }
      brush.plate('M-26 0C-28-36 28-36 26 0Q0-10-26 0Z', VENOM);
      brush.line('M-9-25Q-14-14-12-4M9-25Q14-14 12-4', VENOM.dark, 1.2);
      brush.neon('M0-22v9', LIME);
      eye(brush, 0, 4, 7, LIME);
    },
  },
  rocket: {
    core: FLAME,
    cels: 3,
    follows: 'warning',
    paint(brush, cel) {
      brush.glow(0, 38, 1 + 7 * cel.index, FLAME);
      brush.plate('M-12 4L-19 20V42L-10 34H10L19 42V20L12 4Z', CRIMSON);
      slab(brush, 'M-14 32V-18H14V32L8 38H-8Z', BONE, cel);
      slab(brush, 'M-14-16Q-14-34 0-43Q14-34 14-16Z', CRIMSON, { height: 120 });
      stripes(brush, cutBox(26, 9, 0, 0, 22), BRASS.light, 4);
      eye(brush, 0, -2, 4.5 + cel.index, FLAME);
    },
  },
  mortar: {
    core: FLAME,
    facing: 'fixed',
    paint(brush, cel) {
      slab(brush, 'M-32 16V0L-6-20H20L34-4V16Z', CRIMSON, cel);
      brush.isolated(() => {
        brush.context.translate(-8, -2);
        brush.context.rotate(-0.64);
        slab(brush, cutBox(26, 34, 3, 0, -4), IRON, cel);
        slab(brush, cutBox(32, 9, 2, 0, -19), BRASS, cel);
      });
      brush.plate('M-36 26V17l5-5h62l5 5V26Z', IRON);
      brush.neon('M-24 20h10M-5 20h10M14 20h10', FLAME, 1.2);
      eye(brush, 18, -2, 6, FLAME);
    },
  },
  'fuel-tank': {
    core: YELLOW,
    facing: 'fixed',
    paint(brush, cel) {
      brush.plate('M-34 30L-28 14H28L34 30Z', IRON);
      slab(brush, 'M-22-29H22a20 25 0 0 1 0 50H-22a20 25 0 0 1 0-50Z', RUST, cel);
      for (const x of [-23, 23]) stripes(brush, cutBox(9, 49, 0, x, -4), YELLOW, 4);
      brush.line('M-14-23H14', fade(WHITE, 0.5), 2);
      brush.fill('M0-20L16-4L0 12L-16-4Z', INK);
      brush.fill('M0-14Q9-3 5 3Q0 8-5 3Q-8-2-3-7L-1-3Z', YELLOW);
    },
  },
};
