import { type Art, type Brush, picture } from './brush.ts';
import { INK, WHITE } from './palette.ts';

const BOWL = 'M0 16V0H8L10 2V7L8 9H0';
const RING = 'M2 0H8L10 2V14L8 16H2L0 14V2Z';

/** Stencil glyphs on a 10 by 16 grid, so that labels look alike on every system. */
const GLYPHS: Readonly<Record<string, string>> = {
  0: RING,
  1: 'M2 3L6 0V16',
  2: 'M0 2L2 0H8L10 2V6L0 13V16H10',
  3: 'M0 0H8L10 2V6L8 8H4H8L10 10V14L8 16H0',
  4: 'M3 0L0 11H10 M8 5V16',
  5: 'M10 0H0V7H8L10 9V14L8 16H0',
  6: 'M8 0H2L0 2V14L2 16H8L10 14V9L8 7H0',
  7: 'M0 0H10V3L4 16',
  8: 'M2 0H8L10 2V6L0 10V14L2 16H8L10 14V10L0 6V2Z',
  9: 'M2 16H8L10 14V2L8 0H2L0 2V7L2 9H10',
  A: 'M0 16V4L4 0H10V16 M0 10H10',
  B: 'M0 0H7L9 2V6L7 8H0H8L10 10V14L8 16H0Z',
  C: 'M10 0H2L0 2V14L2 16H10',
  D: 'M0 0H6L10 4V12L6 16H0Z',
  E: 'M10 0H0V16H10 M0 8H7',
  F: 'M10 0H0V16 M0 8H7',
  H: 'M0 0V16 M10 0V16 M0 8H10',
  I: 'M5 0V16 M1 0H9 M1 16H9',
  L: 'M0 0V16H10',
  M: 'M-.5 16V0L5 8L10.5 0V16',
  N: 'M0 16V0L10 16V0',
  O: RING,
  P: BOWL,
  R: `${BOWL} M5 9L10 16`,
  S: 'M10 0H2L0 2V6L2 8H8L10 10V14L8 16H0',
  T: 'M0 0H10 M5 0V16',
  U: 'M0 0V14L2 16H8L10 14V0',
  V: 'M0 0V6L5 16L10 6V0',
  W: 'M-.5 0V16L5 9L10.5 16V0',
  X: 'M0 0L10 16 M10 0L0 16',
  Y: 'M0 0L5 8L10 0 M5 8V16',
};

/** From one glyph to the next, in field pixels. */
export const LETTER_SPACING = 15;

/** Paints a line of capitals and digits, centred on the origin. */
export function paintText(brush: Brush, text: string, colour: string, weight: number): void {
  for (const [place, character] of [...text].entries()) {
    brush.isolated(() => {
      brush.context.transform(
        1,
        0,
        -0.14,
        1,
        (place - (text.length - 1) / 2) * LETTER_SPACING - 4,
        -8,
      );
      brush.line(GLYPHS[character] ?? '', colour, weight);
    });
  }
}

/** White text with a dark edge. */
export function label(text: string): Art {
  return picture(text.length * LETTER_SPACING + 5, 24, (brush) => {
    paintText(brush, text, INK, 6);
    paintText(brush, text, WHITE, 2.8);
  });
}
