import { useLayoutEffect, useRef } from 'preact/hooks';
import { paintShip, SHIP_ART } from './art/ships.ts';

/** Canvas pixels to one on the display. More than this turns jagged when the browser shrinks it. */
const OVERSAMPLING = 2;

export function ShipPicture({ skin, colour }: { skin: number; colour: string }) {
  const canvas = useRef<HTMLCanvasElement>(null);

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

  return <canvas ref={canvas} style={{ aspectRatio: `${SHIP_ART.width} / ${SHIP_ART.height}` }} />;
}
