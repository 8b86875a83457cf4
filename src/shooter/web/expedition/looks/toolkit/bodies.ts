// Shapes and fittings for creatures. `Brush.plate` suits what is under 80 across, and `slab` the rest.
import { type Brush, circle, type Size, TURN } from '../../../art/brush.ts';
import { fade, INK, type Material, mix, WHITE } from '../../../art/palette.ts';

/** From -1 to 1 and back over a loop. */
export const swing = (phase: number): number => Math.sin(phase * TURN);

/** A box about a point, with its corners cut. */
export function cutBox(width: number, height: number, cut: number, x = 0, y = 0): string {
  const [across, down] = [width - 2 * cut, height - 2 * cut];
  const top = `M${x - across / 2} ${y - height / 2}h${across}l${cut} ${cut}v${down}`;
  return `${top}l${-cut} ${cut}h${-across}l${-cut} ${-cut}v${-down}Z`;
}

/** A regular polygon, or with an `inner` radius a star or a cog. */
export function polygon(corners: number, radius: number, turn = 0, inner?: number): string {
  const count = inner === undefined ? corners : 2 * corners;
  const points = Array.from({ length: count }, (_, point) => {
    const angle = (point / count + turn) * TURN;
    const reach = point % 2 ? (inner ?? radius) : radius;
    return `${Math.cos(angle) * reach} ${Math.sin(angle) * reach}`;
  });
  return `M${points.join('L')}Z`;
}

/** A thick plate, bevelled and shaded from the top of a body of this `height` to its bottom. */
export function slab(brush: Brush, path: string, material: Material, size: Pick<Size, 'height'>) {
  const { context } = brush;
  const { rim, light, mid, dark } = material;
  const reach = size.height * 0.6;
  brush.line(path, INK, 3);
  brush.isolated(() => {
    context.clip(new Path2D(path));
    brush.fill(path, brush.gradient([-reach / 4, -reach, reach / 4, reach], [light, mid, dark]));
    context.translate(-1.5, -2.5);
    brush.line(path, fade(INK, 0.4), 5);
    context.translate(2.5, 4);
    brush.line(path, fade(rim, 0.75), 1.8);
  });
}

/** Paints something with its origin at a point. */
export function placed(brush: Brush, x: number, y: number, paint: () => void): void {
  brush.isolated(() => {
    brush.context.translate(x, y);
    paint();
  });
}

/** Paints something, and again mirrored in the centre line. */
export function mirrored(brush: Brush, paint: () => void): void {
  for (const side of [-1, 1]) {
    brush.isolated(() => {
      brush.context.scale(1, side);
      paint();
    });
  }
}

/** Paints something `count` times round the centre. */
export function around(brush: Brush, count: number, turn: number, paint: (n: number) => void) {
  for (let n = 0; n < count; n++) {
    brush.isolated(() => {
      brush.context.rotate(((n + turn) / count) * TURN);
      paint(n);
    });
  }
}

/** A glowing eye or reactor in a dark socket. */
export function eye(brush: Brush, x: number, y: number, radius: number, colour: string): void {
  brush.line(circle(x, y, radius), INK, 3);
  brush.glow(x, y, radius * 2.2, colour);
  brush.orb(x, y, radius, [WHITE, mix(colour, WHITE, 0.6), colour, mix(colour, INK, 0.3)]);
}

export function rivets(brush: Brush, material: Material, points: readonly [number, number][]) {
  for (const [x, y] of points) {
    brush.fill(circle(x, y + 0.8, 2.4), fade(INK, 0.7));
    brush.fill(circle(x, y, 1.6), material.rim);
  }
}

/** Fills a path with slanted warning stripes. */
export function stripes(brush: Brush, path: string, colour: string, width = 8): void {
  brush.isolated(() => {
    brush.context.clip(new Path2D(path));
    brush.fill(path, INK);
    for (let x = -1000; x < 1000; x += 2 * width) {
      brush.fill(`M${x + 500} -500h${width}l-1000 1000h${-width}Z`, colour);
    }
  });
}
