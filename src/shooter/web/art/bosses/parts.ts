import { type Art, type Brush, picture } from '../brush.ts';
import { hash } from '../noise.ts';
import { FLAME, INK } from '../palette.ts';

/** Bosses are drawn at half size and enlarged, so their outlines are bolder than an enemy's. */
const ZOOM = 2;

/** A piece of a boss. Its size and its painter are in half-size units. */
export function piece(width: number, height: number, paint: Art['paint']): Art {
  return picture(width * ZOOM, height * ZOOM, (brush) => {
    brush.context.scale(ZOOM, ZOOM);
    paint(brush);
  });
}

/** The piece that can be hit: 75 by 60 units, and the only one outlined with light. */
export function core(colour: string, paint: Art['paint']): Art {
  const size = { width: 86, height: 70 };
  return piece(size.width, size.height, (brush) => brush.backlit(colour, { ...size, paint }));
}

/** Cuts a path out of what has been painted. */
export function punch(brush: Brush, path: string): void {
  brush.isolated(() => {
    brush.context.globalCompositeOperation = 'destination-out';
    brush.fill(path, INK);
  });
}

function paintScar(brush: Brush, scar: number, { width, height }: Art): void {
  brush.context.rotate(scar * 2.4 + 0.6);
  brush.context.translate(Math.min(width, height) * (0.3 + 0.12 * hash(scar, 81)), 0);
  brush.glow(0, 0, 34, INK);
  brush.context.rotate(hash(scar, 82) * 2);
  const crack = 'M-22-5l9 5l6-5l7 6l9-2l5 7l9 1M0 1l-3 9l5 7M9-1l4-10';
  brush.line(crack, INK, 4.5);
  brush.neon(crack, FLAME, 1.5);
}

/** A piece as it looks in each of the three phases: whole, cracked, and burning. */
export function damageStates(art: Art): readonly [Art, Art, Art] {
  const scarred = (scars: number): Art => ({
    ...art,
    paint(brush) {
      brush.isolated(() => art.paint(brush));
      brush.context.globalCompositeOperation = 'source-atop';
      for (let scar = 0; scar < scars; scar++) {
        brush.isolated(() => paintScar(brush, scar, art));
      }
    },
  });
  return [art, scarred(3), scarred(6)];
}
