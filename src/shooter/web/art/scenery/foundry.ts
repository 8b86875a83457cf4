import { type Art, type Brush, circle } from '../brush.ts';
import { ease, hash, noise } from '../noise.ts';
import { fade, mix } from '../palette.ts';
import { type Rgb, shadePixels } from '../pixels.ts';
import { type Colours, paintTruss, STRIP_WIDTH, strip } from './structures.ts';

const SOOT = '#0a0607';

/** A belt of cratered rocks, none over `radius`. */
export function asteroids(height: number, count: number, radius: number, rock: Rgb): Art {
  return strip(height, count, (brush, tile) => {
    const span = 2.6 * radius * (0.2 + 0.8 * hash(tile, 61) ** 3) + 6;
    brush.context.translate(0, -span - (height - 2 * span) * hash(tile, 62));
    shadePixels(brush, { width: span * 1.3, height: span }, 1, (u, v, add) => {
      const lumps = noise(u * 3 + tile, v * 3 + tile * 7, 3);
      const relief = lumps - noise(u * 3 + tile + 0.12, v * 3 + tile * 7 - 0.12, 3);
      add(rock, 0.16 + 0.8 * ease(-0.3, 0.6, u - v + relief * 2.4));
      return 1 - ease(0.6, 0.62, Math.hypot(u - 0.5, v - 0.5) + lumps * 0.45);
    });
  });
}

function paintChimney(brush: Brush, x: number, tall: number, colours: Colours): void {
  for (let puff = 0; puff < 4; puff++) {
    brush.glow(x + puff * puff * 4, -tall - puff * 13, 16 + puff * 5, colours.edge);
  }
  brush.glow(x, -tall, 17, colours.lamp);
  brush.fill(`M${x - 15} 0L${x - 8} ${8 - tall}h-3v-8h22v8h-3L${x + 15} 0Z`, colours.wall);
  brush.line(`M${x - 10} ${-tall}h20m-2 8L${x + 15} 0M${x - 8} ${30 - tall}h17`, colours.edge, 1.5);
}

/** Blast furnaces and their chimneys, lit from below by molten metal. */
export function furnaces(height: number, tiles: number, colours: Colours, glare: string): Art {
  const spacing = STRIP_WIDTH / tiles;
  return strip(height, tiles, (brush, tile) => {
    const tall = (height - 80) * (0.45 + 0.55 * hash(tile, height));
    const wide = spacing * (0.3 + 0.2 * hash(tile, 63));
    const top = -tall * 0.75;
    const wall = brush.gradient([0, top, 0, 0], [colours.wall, glare]);
    paintChimney(brush, wide + 18, tall, colours);
    if (tile % 2) paintChimney(brush, wide + 52, tall * 0.78, colours);
    brush.line(`M${wide / 2} ${top * 0.8}L${spacing} -30`, colours.wall, 7);
    paintTruss(brush, spacing, -66, 14, colours.wall, 3);
    const shell = `M-8 0L0 ${top * 0.6}L${wide * 0.3} ${top * 0.86}V${top}H${wide * 0.7}
      V${top * 0.86}L${wide} ${top * 0.6}L${wide + 8} 0`;
    brush.fill(`${shell}Z M0-34h${spacing + 1}V0H0Z`, wall);
    brush.line(`${shell}M0 ${top * 0.6}h${wide}`, colours.edge, 1.5);
    brush.glow(wide / 2, top * 0.4, wide * 0.45, mix(colours.lamp, SOOT, 0.45));
    for (let bar = -2; bar <= 2; bar++) {
      const x = wide * (0.5 + bar * 0.09);
      brush.line(`M${x} ${top * 0.5}v${-top * 0.12}`, fade(colours.lamp, 0.7), wide * 0.035);
    }
    brush.neon(`M${wide / 2} ${top * 0.3}V0`, mix(colours.lamp, SOOT, 0.3), 1.6);
  });
}

/** An overhead rail that carries ladles of metal. */
export function gantry(colours: Colours): Art {
  const span = STRIP_WIDTH / 6;
  return strip(200, 6, (brush, tile) => {
    brush.context.translate(0, -200);
    paintTruss(brush, span, 12, 25, colours.wall, 7);
    brush.fill(
      `M0 0h${span + 1}v12H0Z M0 36h${span + 1}v9H0Z M150 30h90l-12 28h-66Z`,
      colours.wall,
    );
    brush.line(`M0 45H156l6 13h66l6-13H${span}`, colours.edge, 1.5);
    brush.glow(195, 48, 9, colours.lamp);
    if (tile % 3 === 2) return;
    const lip = 92 + 56 * hash(tile, 64);
    brush.line(`M178 58L166 ${lip}M212 58L224 ${lip}`, colours.edge, 2);
    brush.glow(195, lip, 46, mix(colours.lamp, SOOT, 0.4));
    const ladle = `M158 ${lip}h74l-5 8l-6 28l-12 10h-28l-12-10l-6-28Z`;
    brush.fill(ladle, colours.wall);
    brush.line(`${ladle}M166 ${lip + 16}h58`, colours.edge, 1.5);
    brush.neon(`M164 ${lip}h62`, mix(colours.lamp, SOOT, 0.2), 2);
  });
}

/** Crags of cooled slag over molten metal, close by. */
export function slag(colours: Colours): Art {
  const span = STRIP_WIDTH / 12;
  return strip(110, 12, (brush, tile) => {
    const melt = [fade(colours.lamp, 0), fade(colours.lamp, 0.12), mix(colours.lamp, SOOT, 0.25)];
    brush.fill(`M0-70h${span}V0H0Z`, brush.gradient([0, -70, 0, 0], melt));
    const peak = -44 - 60 * hash(tile, 65);
    const x = 50 + 50 * hash(tile, 66);
    const ridge = `M2 0L18-26L${x - 22} ${peak * 0.62}L${x} ${peak}l26 9l14 ${-peak * 0.35}l26 4L${span - 4} 0`;
    brush.fill(`${ridge}Z`, SOOT);
    brush.fill(
      `M${x} ${peak}l26 9l14 ${-peak * 0.35}l26 4L${span - 4} 0H${x + 24}l-16-26Z`,
      colours.wall,
    );
    brush.line(ridge, colours.edge, 2);
    brush.neon(
      `M${x + 4} ${peak * 0.55}l-8 10l12 9L${x - 6} 0`,
      mix(colours.lamp, SOOT, 0.45),
      1.2,
    );
    brush.fill(circle(x + 36, peak * 0.3, 4), SOOT);
  });
}
