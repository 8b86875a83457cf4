import { type Brush, circle, fade, INK, type Material, WHITE } from '../toolkit/index.ts';

export const BILE = '#c8ff4a';
export const JELLY: Material = {
  rim: '#f6ffd0',
  light: '#c4ec5a',
  mid: '#62a038',
  dark: '#1f4a2c',
};

export function oval(x: number, y: number, across: number, down: number): string {
  const half = `a${across} ${down} 0 1 0`;
  return `M${x - across} ${y}${half} ${2 * across} 0${half} ${-2 * across} 0Z`;
}

/** A wet ball that is lit from within. */
export function globe(brush: Brush, x: number, y: number, radius: number, material: Material) {
  const { rim, light, mid, dark } = material;
  brush.line(circle(x, y, radius), INK, 3);
  brush.orb(x, y, radius, [rim, light, light, mid, dark]);
  const glint = `M${x - radius * 0.7} ${y - radius * 0.3}q${radius * 0.12} ${-radius * 0.36} ${radius * 0.5} ${-radius * 0.44}`;
  brush.line(glint, fade(WHITE, 0.7), radius / 10);
}

/** The shadow of a larva, curled up about the origin. */
export function embryo(brush: Brush, radius: number): void {
  for (let ring = 0; ring < 8; ring++) {
    const [x, y] = [Math.cos(ring * 0.6) * radius, Math.sin(ring * 0.6) * radius];
    brush.fill(circle(x, y, radius * (0.7 - ring * 0.06)), fade(JELLY.dark, 0.6));
  }
}

export function wing(brush: Brush, x: number, y: number, length: number, turn: number): void {
  brush.isolated(() => {
    brush.context.translate(x, y);
    brush.context.rotate(turn);
    const shape = oval(length / 2, 0, length / 2, length / 5.5);
    brush.fill(shape, fade('#d8f4ff', 0.42));
    brush.line(`${shape}M0 0H${length * 0.8}`, fade(WHITE, 0.8), 1);
  });
}
