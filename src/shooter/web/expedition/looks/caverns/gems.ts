import { type Brush, fade, INK, type Material, mix, TURN, WHITE } from '../toolkit/index.ts';

export const AMBER: Material = {
  rim: '#fff3c8',
  light: '#ffc24d',
  mid: '#d9702a',
  dark: '#6e2a26',
};

/** A crystal that grows to the right of the origin. */
export function spike(brush: Brush, length: number, half: number, material: Material): void {
  const shoulder = length - half * 1.5;
  const side = (way: number) => `M0 0V${way * half * 0.7}L${shoulder} ${way * half}L${length} 0Z`;
  brush.line(side(-1) + side(1), INK, 2);
  brush.fill(side(-1), brush.gradient([0, 0, length, 0], [material.mid, material.light]));
  brush.fill(side(1), brush.gradient([0, 0, length, 0], [material.dark, material.mid]));
  brush.fill(`M${shoulder} ${-half}L${length} 0H${shoulder - half / 2}Z`, fade(material.rim, 0.8));
  brush.line(`M0 0H${length}`, fade(material.rim, 0.6), 0.8);
}

/** A cut stone about the origin, lit from the upper left. */
export function gem(brush: Brush, corners: number, radius: number, material: Material): void {
  const point = (corner: number, reach: number) => {
    const angle = (corner / corners) * TURN;
    return `${Math.cos(angle) * reach} ${Math.sin(angle) * reach}`;
  };
  const table = radius * 0.55;
  for (let n = 0; n < corners; n++) {
    const lit = 0.5 + 0.5 * Math.cos(((n + 0.5) / corners - 0.62) * TURN);
    const [from, to] = [point(n, radius), point(n + 1, radius)];
    const face = `M${point(n, table)}L${from}L${to}L${point(n + 1, table)}Z`;
    brush.line(`M${from}L${to}`, INK, 3);
    brush.fill(face, mix(material.dark, material.light, lit));
    brush.line(face, fade(material.rim, 0.45), 0.8);
  }
  const top = Array.from({ length: corners }, (_, n) => point(n, table));
  const shine = [WHITE, material.light, material.mid];
  brush.fill(`M${top.join('L')}Z`, brush.gradient([-table, -table, table, table], shine));
}
