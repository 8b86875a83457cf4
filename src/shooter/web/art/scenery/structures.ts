import { type Art, type Brush, picture } from '../brush.ts';
import { hash } from '../noise.ts';
import { fade, INK, mix } from '../palette.ts';

// Scenery never collides, so it stays dim, and leaves the bright colours to enemies.

export interface Colours {
  readonly wall: string;
  readonly edge: string;
  readonly lamp: string;
}

export const STRIP_WIDTH = 2400;

/** A repeating strip of equal tiles. Each is painted up and to the right of its origin. */
export function strip(
  height: number,
  tiles: number,
  paintTile: (brush: Brush, tile: number) => void,
): Art {
  return picture(STRIP_WIDTH, height, (brush) => {
    for (let tile = -1; tile <= tiles; tile++) {
      brush.isolated(() => {
        brush.context.translate((tile / tiles - 0.5) * STRIP_WIDTH, height / 2);
        paintTile(brush, (tile + tiles) % tiles);
      });
    }
  });
}

/** A shipyard's towers, standing in haze. */
export function towers(height: number, tiles: number, colours: Colours, haze: string): Art {
  const spacing = STRIP_WIDTH / tiles;
  return strip(height, tiles, (brush, tile) => {
    const tall = (height - 50) * (0.22 + 0.78 * hash(tile, height) ** 2);
    const wide = spacing * (0.4 + 0.45 * hash(tile, 11));
    const wall = brush.gradient([0, -height * 0.55, 0, 0], [colours.wall, haze]);
    const deck = -height * (0.1 + 0.14 * hash(tile, 12));
    const shoulder = -tall * (0.55 + 0.25 * hash(tile, 13));
    const outline = `M0 0V${shoulder}l${wide * 0.2}-14V${12 - tall}l12-12H${wide * 0.7}`;
    brush.fill(`M0 ${deck}h${spacing + 1}v7H0Z M0-18h${spacing + 1}V0H0Z`, wall);
    paintTruss(brush, spacing, deck + 7, 12, colours.wall, 2);
    brush.fill(`${outline}V${shoulder * 0.9}L${wide} ${shoulder * 0.9 + 20}V0Z`, wall);
    brush.fill(`M${wide * 0.52} ${-tall}H${wide * 0.7}V0H${wide * 0.52}Z`, fade(INK, 0.22));
    brush.line(outline, colours.edge, 1.3);
    brush.line(`M${wide * 0.55} ${-tall}v-34m-7 16h14`, colours.wall, 2.5);
    brush.glow(wide * 0.55, -tall - 35, 6, colours.lamp);
    for (let floor = 24; floor < tall - 22; floor += 11) {
      for (let x = wide * 0.26; x < wide * 0.62; x += 8) {
        const lit = hash(tile * 97 + Math.round(x), floor);
        if (lit > 0.66) brush.fill(`M${x} ${-floor}h5v2h-5Z`, fade(colours.lamp, lit - 0.4));
      }
    }
  });
}

export function paintTruss(
  brush: Brush,
  length: number,
  top: number,
  depth: number,
  colour: string,
  weight: number,
): void {
  const spans = Math.round(length / depth / 2);
  const run = length / spans / 2;
  const zigzag = `l${run} ${depth}l${run} ${-depth}`.repeat(spans);
  brush.line(`M0 ${top}${zigzag}H0m0 ${depth}h${length}`, colour, weight);
}

/** The armoured back of a station, close by. */
export function hull(colours: Colours): Art {
  const span = STRIP_WIDTH / 8;
  return strip(120, 8, (brush, tile) => {
    const top = -48 - Math.round(hash(tile, 21) * 3) * 13;
    const end = 170 + 90 * hash(tile, 22);
    const armour = brush.gradient([0, top, 0, 0], [colours.wall, INK]);
    const roof = `M6-22L${-top - 16} ${top}H${end - 24}l24 24`;
    paintTruss(brush, span, -46, 24, mix(colours.wall, INK, 0.3), 5);
    if (tile % 3 === 1) {
      const mast = `M104 ${top}l8-14h28l8 14Z M122 ${top}v-28h4v28Z M131 ${top}v-21h3v21Z`;
      brush.fill(mast, colours.wall);
      brush.glow(124, top - 27, 6, colours.lamp);
    }
    brush.fill(`${roof}V0H6Z`, armour);
    brush.line(roof, colours.edge, 2);
    brush.line(`M${-top} ${top + 12}H${end - 30} M${end - 62} ${top + 2}v14l-12 12V0`, INK, 1.5);
    for (let vent = 0; vent < 4; vent++) {
      const colour = tile % 2 ? fade(colours.lamp, 0.55) : INK;
      brush.fill(`M${70 + vent * 12} ${top + 19}h6l-7 9h-6Z`, colour);
    }
    brush.fill(`M0-20h${span + 1}V0H0Z`, mix(colours.wall, INK, 0.7));
    brush.line(`M0-20h${span}`, fade(colours.edge, 0.6), 1.5);
    brush.line('M110-10h80', fade(colours.lamp, 0.14), 8);
    brush.line('M110-10h80', fade(colours.lamp, 0.7), 2);
  });
}
