import { type Art, type Context, fill, glow, isolated, line } from './brush.ts';
import { FLAME, fade, INK, WHITE } from './palette.ts';
import { paintShip, SHIP_ART } from './ships.ts';

/** Stencil digits on a 10 by 16 grid, so that numbers look alike on every system. */
const DIGIT_PATHS = [
  'M2 0H8L10 2V14L8 16H2L0 14V2Z',
  'M2 3L6 0V16',
  'M0 2L2 0H8L10 2V6L0 13V16H10',
  'M0 0H8L10 2V6L8 8H4H8L10 10V14L8 16H0',
  'M3 0L0 11H10 M8 5V16',
  'M10 0H0V7H8L10 9V14L8 16H0',
  'M8 0H2L0 2V14L2 16H8L10 14V9L8 7H0',
  'M0 0H10V3L4 16',
  'M2 0H8L10 2V6L0 10V14L2 16H8L10 14V10L0 6V2Z',
  'M2 16H8L10 14V2L8 0H2L0 2V7L2 9H10',
];

function paintDigit(context: Context, digit: number, colour: string, weight: number): void {
  isolated(context, () => {
    context.transform(1, 0, -0.14, 1, -4, -8);
    line(context, DIGIT_PATHS[digit] ?? '', colour, weight);
  });
}

export const DIGITS: readonly Art[] = DIGIT_PATHS.map((_, digit) => ({
  width: 20,
  height: 24,
  paint(context) {
    paintDigit(context, digit, INK, 6);
    paintDigit(context, digit, WHITE, 2.8);
  },
}));

/** The tag that floats above a ship. The viewer's own is solid and points at the ship. */
export function seatTag(seat: number, colour: string, own: boolean): Art {
  const badge = 'M-11-13H16V8L11 13H-16V-8Z';
  return {
    width: 40,
    height: 52,
    paint(context) {
      line(context, badge, INK, 5);
      fill(context, badge, own ? colour : fade(INK, 0.8));
      line(context, badge, own ? WHITE : colour, 2.2);
      if (own) fill(context, 'M-7 17H7L0 24Z', WHITE);
      paintDigit(context, seat, own ? INK : colour, 3.4);
    },
  };
}

/** A burnt ship, broken in two. */
export function wreck(skin: number): Art {
  const crack = 'M4-30L-3-12L5-5L-4 3L3 11L-5 30';
  return {
    ...SHIP_ART,
    paint(context) {
      for (const side of [-1, 1]) {
        isolated(context, () => {
          context.translate(side * 2.5, 0);
          context.rotate(side * 0.12);
          context.clip(new Path2D(`${crack}H${side * 42}V-30Z`));
          context.translate(-SHIP_ART.width / 2, -SHIP_ART.height / 2);
          paintShip(context, skin, '#3a3f55');
        });
      }
      context.globalCompositeOperation = 'source-atop';
      fill(context, 'M-46-30H46V30H-46Z', fade(INK, 0.35));
      glow(context, -20, -9, 16, INK);
      glow(context, 0, 0, 18, FLAME);
    },
  };
}
