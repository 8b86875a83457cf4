import { type Art, picture } from './brush.ts';
import { paintText } from './lettering.ts';
import { FLAME, fade, INK, WHITE } from './palette.ts';
import { paintShip, SHIP_ART } from './ships.ts';

/** The tag that floats above a ship. The viewer's own is solid and points at the ship. */
export function seatTag(seat: number, colour: string, own: boolean): Art {
  const badge = 'M-11-13H16V8L11 13H-16V-8Z';
  return picture(40, 52, (brush) => {
    brush.line(badge, INK, 5);
    brush.fill(badge, own ? colour : fade(INK, 0.8));
    brush.line(badge, own ? WHITE : colour, 2.2);
    if (own) brush.fill('M-7 17H7L0 24Z', WHITE);
    paintText(brush, String(seat), own ? INK : colour, 3.4);
  });
}

export function shipArt(skin: number, colour: string): Art {
  return picture(SHIP_ART.width, SHIP_ART.height, ({ context }) => {
    context.translate(-SHIP_ART.width / 2, -SHIP_ART.height / 2);
    paintShip(context, skin, colour);
  });
}

/** A burnt ship, broken in two. */
export function wreck(skin: number): Art {
  const crack = 'M4-30L-3-12L5-5L-4 3L3 11L-5 30';
  return picture(SHIP_ART.width, SHIP_ART.height, (brush) => {
    for (const side of [-1, 1]) {
      brush.isolated(() => {
        brush.context.translate(side * 2.5, 0);
        brush.context.rotate(side * 0.12);
        brush.context.clip(new Path2D(`${crack}H${side * 42}V-30Z`));
        shipArt(skin, '#3a3f55').paint(brush);
      });
    }
    brush.context.globalCompositeOperation = 'source-atop';
    brush.fill('M-46-30H46V30H-46Z', fade(INK, 0.35));
    brush.glow(-20, -9, 16, INK);
    brush.glow(0, 0, 18, FLAME);
  });
}
