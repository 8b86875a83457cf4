import { useLayoutEffect, useRef } from 'preact/hooks';
import { seatColour } from '../art/palette.ts';
import { paintShip, SHIP_ART } from '../art/ships.ts';

/** Enough for the largest ship in a menu on a dense display. */
const SCALE = 4;

/** Gives an element and all within it a seat's colour as their accent. */
export const seatAccent = (seat: number) => ({ '--accent': seatColour(seat) });

/** `skin` counts from 1, as on the wire. */
export function Ship({ skin, seat }: { skin: number; seat: number }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return;
    context.setTransform(SCALE, 0, 0, SCALE, 0, 0);
    context.clearRect(0, 0, SHIP_ART.width, SHIP_ART.height);
    paintShip(context, skin - 1, seatColour(seat));
  }, [skin, seat]);
  return (
    <span class="ship" style={seatAccent(seat)} aria-hidden="true">
      <canvas ref={canvas} width={SHIP_ART.width * SCALE} height={SHIP_ART.height * SCALE} />
    </span>
  );
}
