// The parts of the picture, as SVG. A cell is CELL units wide, and the rink's corner is at 0, 0.
import { MAX_STROKES, type World } from './game.ts';
import { CELLS, column, type Hole, row, SIZE } from './rink.ts';

export const CELL = 70;
export const SIDE = SIZE * CELL;
export const [NIGHT, SNOW, GOLD] = ['#0d1b2a', '#f4fbff', '#ffd166'];

type Attributes = Record<string, string | number>;

/** A string among the children becomes text, so a player's name is never read as markup. */
export function svg(tag: string, attributes: Attributes = {}, ...children: (Node | string)[]) {
  const node = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, `${value}`);
  node.append(...children);
  return node;
}

export const text = (words: string, x: number, y: number, size: number, more?: Attributes) =>
  svg(
    'text',
    { x, y, 'font-size': size, fill: SNOW, 'dominant-baseline': 'central', ...more },
    words,
  );

function clip(name: string, most: number) {
  const letters = [...name];
  return letters.length > most ? `${letters.slice(0, most - 1).join('')}…` : name;
}

export const centre = (cell: number) => [column(cell), row(cell)].map((n) => (n + 0.5) * CELL);
const on = (cell: number, kind: string, ...parts: Node[]) =>
  svg('g', { class: kind, transform: `translate(${centre(cell)})` }, ...parts);

const rock = (cell: number) =>
  svg(
    'g',
    { transform: `scale(${cell % 2 ? 1 : -1} 1)`, 'stroke-linejoin': 'round', 'stroke-width': 8 },
    svg('ellipse', { cy: 25, rx: 33, ry: 8, fill: '#0d1b2a30' }),
    svg('path', { d: 'M-27 23l-1-24l12-21l22-4l19 15l3 34z', fill: '#46586d', stroke: '#46586d' }),
    svg('path', { d: 'M10-6l19-4l3 35l-18 2z', fill: '#37475a' }),
    svg('path', { d: 'M-25-4l9-18l22-4l19 15l-14 8l-12-7l-12 9z', fill: SNOW }),
  );

export const rink = ({ rocks, cup }: Hole) => [
  svg('rect', { x: -8, y: -8, width: SIDE + 16, height: SIDE + 16, rx: 12, fill: SNOW }),
  svg('rect', { class: 'ice', width: SIDE, height: SIDE, fill: '#b7e2f6' }),
  ...CELLS.filter((cell) => cell % 2).map((cell) =>
    on(
      cell,
      'tile',
      svg('rect', { x: -CELL / 2, y: -CELL / 2, width: CELL, height: CELL, fill: '#a8d9f2' }),
    ),
  ),
  ...rocks.map((cell) => on(cell, 'rock', rock(cell))),
  on(
    cup,
    'cup',
    svg('circle', { r: 29, fill: NIGHT, stroke: GOLD, 'stroke-width': 6 }),
    svg('path', { d: 'M-6 14v-50', stroke: '#fff', 'stroke-width': 4, 'stroke-linecap': 'round' }),
    svg('path', { d: 'M-4-38l32 12l-32 12z', fill: '#ff4d5e' }),
  ),
];

export function puck(colour: string, name: string, mine: boolean) {
  const outline = { stroke: NIGHT, 'stroke-width': 5, 'paint-order': 'stroke' };
  return svg(
    'g',
    { class: 'puck' },
    svg('circle', { r: 25, cy: 5, fill: '#0d1b2a55' }),
    svg('circle', { r: 24, fill: colour, stroke: NIGHT, 'stroke-width': mine ? 6 : 2 }),
    svg('circle', { r: 14, cy: -1, fill: '#fff6' }),
    text(mine ? 'You' : clip(name, 9), 0, 32, 18, {
      ...outline,
      fill: mine ? GOLD : SNOW,
    }),
  );
}

/** A dotted line to where a stroke would end. */
export function guide(from: number, to: number) {
  const dots = { stroke: '#23648c', 'stroke-width': 4, 'stroke-linecap': 'round', fill: 'none' };
  return [
    svg('path', { ...dots, d: `M${centre(from)}L${centre(to)}`, 'stroke-dasharray': '0 14' }),
    on(to, 'guide', svg('circle', { ...dots, r: 11 })),
  ];
}

export function scorecard(
  { card, number }: World,
  players: { id: number; name: string; colour: string }[],
) {
  const rows = players
    .map((player) => {
      const holes = card.slice(0, number).map((hole) => hole[player.id] ?? MAX_STROKES);
      return { ...player, last: holes[number - 1], total: holes.reduce((a, b) => a + b) };
    })
    .sort((a, b) => a.total - b.total);
  const line = (y: number, fill: string, name: string, last: string, total: string) => [
    text(clip(name, 16), 80, y, 28, { fill, 'text-anchor': 'start' }),
    text(last, 425, y, 28),
    text(total, 520, y, 28),
  ];
  const top = SIDE / 2 - 26 * rows.length;
  return [
    svg('rect', {
      x: 45,
      y: top - 45,
      width: SIDE - 90,
      height: 52 * rows.length + 90,
      rx: 18,
      fill: '#0d1b2af0',
    }),
    ...line(top, SNOW, 'Scorecard', 'Hole', 'Total'),
    ...rows.flatMap(({ name, colour, last, total }, index) =>
      line(top + 52 * (index + 1), colour, name, `${last}`, `${total}`),
    ),
  ];
}
