import {
  type Art,
  backlit,
  type Context,
  fill,
  glow,
  isolated,
  line,
  neon,
  picture,
} from '../brush.ts';
import { hash } from '../noise.ts';
import { FLAME, INK } from '../palette.ts';

/** Bosses are drawn at half size and enlarged, so their outlines are bolder than an enemy's. */
const ZOOM = 2;

/** A piece of a boss. Its size and its painter are in half-size units. */
export function piece(width: number, height: number, paint: Art['paint']): Art {
  return picture(width * ZOOM, height * ZOOM, (context) => {
    context.scale(ZOOM, ZOOM);
    paint(context);
  });
}

/** The piece that can be hit: 75 by 60 units, and the only one outlined with light. */
export function core(colour: string, paint: Art['paint']): Art {
  const size = { width: 86, height: 70 };
  return piece(size.width, size.height, (context) => backlit(context, colour, { ...size, paint }));
}

/** Cuts a path out of what has been painted. */
export function punch(context: Context, path: string): void {
  isolated(context, () => {
    context.globalCompositeOperation = 'destination-out';
    fill(context, path, INK);
  });
}

function paintScar(context: Context, scar: number, { width, height }: Art): void {
  context.rotate(scar * 2.4 + 0.6);
  context.translate(Math.min(width, height) * (0.3 + 0.12 * hash(scar, 81)), 0);
  glow(context, 0, 0, 34, INK);
  context.rotate(hash(scar, 82) * 2);
  const crack = 'M-22-5l9 5l6-5l7 6l9-2l5 7l9 1M0 1l-3 9l5 7M9-1l4-10';
  line(context, crack, INK, 4.5);
  neon(context, crack, FLAME, 1.5);
}

/** A piece as it looks in each of the three phases: whole, cracked, and burning. */
export function damageStates(art: Art): readonly [Art, Art, Art] {
  const scarred = (scars: number): Art => ({
    ...art,
    paint(context) {
      isolated(context, () => art.paint(context));
      context.globalCompositeOperation = 'source-atop';
      for (let scar = 0; scar < scars; scar++) {
        isolated(context, () => paintScar(context, scar, art));
      }
    },
  });
  return [art, scarred(3), scarred(6)];
}
