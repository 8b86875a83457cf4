import { type Art, circle, picture, TURN } from '../brush.ts';
import { fade, fades, WHITE } from '../palette.ts';

/** White marks that warn of a boss's attack. Each points right, and is tinted as it is drawn. */
export const SIGNALS = {
  /** A thin slice of a sector, with its point at the left edge. */
  slice: picture(256, 64, (brush) => {
    const tones = fades(WHITE, [1, 0.8, 0.55, 0]);
    const light = brush.gradient([-128, 0, 128, 0], tones);
    brush.fill('M-128 0L128-32V32Z', light);
  }),
  ray: picture(128, 16, (brush) => {
    const tones = [WHITE, WHITE, WHITE, fade(WHITE, 0)];
    brush.fill('M-64-4H64V4H-64Z', brush.gradient([-64, 0, 64, 0], tones));
  }),
  band: picture(64, 64, (brush) => brush.fill('M-32-32H32V32H-32Z', WHITE)),
  chevron: picture(48, 72, (brush) => brush.fill('M-22-34H-4L22 0L-4 34H-22L4 0Z', WHITE)),
  ring: picture(208, 208, (brush) => brush.neon(circle(0, 0, 98), WHITE, 2)),
  portal: picture(112, 112, (brush) => {
    brush.orb(0, 0, 54, fades(WHITE, [0, 0.1, 0.5, 0]));
    for (let arm = 0; arm < 6; arm++) {
      brush.context.rotate(TURN / 6);
      brush.line('M10 0Q34-8 36 30', WHITE, 2.4);
    }
  }),
} satisfies Record<string, Art>;
