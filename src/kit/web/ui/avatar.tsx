import { useLayoutEffect, useRef } from 'preact/hooks';
import { seatColour } from '../../../shooter/web/art/palette.ts';
import { paintShip, SHIP_ART } from '../../../shooter/web/art/ships.ts';
import { settings } from '../state/settings.ts';

/** Canvas pixels to one on the display. More than this turns jagged when the browser shrinks it. */
const OVERSAMPLING = 2;

const colourOf = (seat: number) => seatColour(seat, settings().colourBlind);

/** Gives an element and all within it a seat's colour as their accent. */
export const seatAccent = (seat: number) => ({ '--accent': colourOf(seat) });

/** `skin` counts from 1, as on the wire. */
export function Ship({ skin, seat }: { skin: number; seat: number }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const colour = colourOf(seat);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return;
    const picture = context.canvas;
    const observer = new ResizeObserver(() => {
      const scale = (picture.clientWidth * devicePixelRatio * OVERSAMPLING) / SHIP_ART.width;
      picture.width = SHIP_ART.width * scale;
      picture.height = SHIP_ART.height * scale;
      context.scale(scale, scale);
      paintShip(context, skin - 1, colour);
    });
    observer.observe(picture);
    return () => observer.disconnect();
  }, [skin, colour]);
  return (
    <span class="ship" style={seatAccent(seat)} aria-hidden="true">
      <canvas ref={canvas} style={{ aspectRatio: `${SHIP_ART.width} / ${SHIP_ART.height}` }} />
    </span>
  );
}
