import { type Art, fill, glow, isolated, line, picture } from './brush.ts';
import { paintText } from './lettering.ts';
import { FLAME, fade, INK, WHITE } from './palette.ts';
import { paintShip, SHIP_ART } from './ships.ts';

/** The tag that floats above a ship. The viewer's own is solid and points at the ship. */
export function seatTag(seat: number, colour: string, own: boolean): Art {
  const badge = 'M-11-13H16V8L11 13H-16V-8Z';
  return picture(40, 52, (context) => {
    line(context, badge, INK, 5);
    fill(context, badge, own ? colour : fade(INK, 0.8));
    line(context, badge, own ? WHITE : colour, 2.2);
    if (own) fill(context, 'M-7 17H7L0 24Z', WHITE);
    paintText(context, String(seat), own ? INK : colour, 3.4);
  });
}

export function shipArt(skin: number, colour: string): Art {
  return picture(SHIP_ART.width, SHIP_ART.height, (context) => {
    context.translate(-SHIP_ART.width / 2, -SHIP_ART.height / 2);
    paintShip(context, skin, colour);
  });
}

/** A burnt ship, broken in two. */
export function wreck(skin: number): Art {
  const crack = 'M4-30L-3-12L5-5L-4 3L3 11L-5 30';
  return picture(SHIP_ART.width, SHIP_ART.height, (context) => {
    for (const side of [-1, 1]) {
      isolated(context, () => {
        context.translate(side * 2.5, 0);
        context.rotate(side * 0.12);
        context.clip(new Path2D(`${crack}H${side * 42}V-30Z`));
        shipArt(skin, '#3a3f55').paint(context);
      });
    }
    context.globalCompositeOperation = 'source-atop';
    fill(context, 'M-46-30H46V30H-46Z', fade(INK, 0.35));
    glow(context, -20, -9, 16, INK);
    glow(context, 0, 0, 18, FLAME);
  });
}
