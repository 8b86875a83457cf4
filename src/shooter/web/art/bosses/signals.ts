import { type Art, circle, fill, line, neon, orb, ramp, TURN } from '../brush.ts';
import { fade, WHITE } from '../palette.ts';

/** White marks that warn of a boss's attack. Each points right, and is tinted as it is drawn. */
export const SIGNALS = {
  /** A thin slice of a sector, with its point at the left edge. */
  slice: {
    width: 256,
    height: 64,
    paint(context) {
      const tones = [1, 0.8, 0.55, 0].map((opacity) => fade(WHITE, opacity));
      const light = ramp(context.createLinearGradient(-128, 0, 128, 0), tones);
      fill(context, 'M-128 0L128-32V32Z', light);
    },
  },
  ray: {
    width: 128,
    height: 16,
    paint(context) {
      const tones = [WHITE, WHITE, WHITE, fade(WHITE, 0)];
      fill(context, 'M-64-4H64V4H-64Z', ramp(context.createLinearGradient(-64, 0, 64, 0), tones));
    },
  },
  band: { width: 64, height: 64, paint: (context) => fill(context, 'M-32-32H32V32H-32Z', WHITE) },
  chevron: {
    width: 48,
    height: 72,
    paint: (context) => fill(context, 'M-22-34H-4L22 0L-4 34H-22L4 0Z', WHITE),
  },
  ring: {
    width: 208,
    height: 208,
    paint: (context) => neon(context, circle(0, 0, 98), WHITE, 2),
  },
  portal: {
    width: 112,
    height: 112,
    paint(context) {
      orb(
        context,
        0,
        0,
        54,
        [0, 0.1, 0.5, 0].map((opacity) => fade(WHITE, opacity)),
      );
      for (let arm = 0; arm < 6; arm++) {
        context.rotate(TURN / 6);
        line(context, 'M10 0Q34-8 36 30', WHITE, 2.4);
      }
    },
  },
} satisfies Record<string, Art>;
