// The puzzles: how a puck slides, how far each cell is from the cup, and how a hole is laid out.
export const SIZE = 9;
export const TEES = 6;
const ROCKS = 14;

export const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;
export type Direction = (typeof DIRECTIONS)[number];
const STEPS = { up: -SIZE, down: SIZE, left: -1, right: 1 };

/** Cells are numbered in reading order. */
export const CELLS = Array.from({ length: SIZE * SIZE }, (_, cell) => cell);
export const column = (cell: number) => cell % SIZE;
export const row = (cell: number) => Math.floor(cell / SIZE);

type Rink = { rocks: number[]; cup: number };
export type Hole = Rink & { par: number; tees: number[] };

/** Where a puck comes to rest: in the cup, or against the edge, a rock or another puck. */
export function slide(rink: Rink, from: number, direction: Direction, pucks: number[] = []) {
  let at = from;
  while (at !== rink.cup) {
    const next = at + STEPS[direction];
    const onIce = next in CELLS && (row(next) === row(at) || column(next) === column(at));
    if (!onIce || rink.rocks.includes(next) || pucks.includes(next)) break;
    at = next;
  }
  return at;
}

/** The fewest strokes to the cup, for each cell that has a way there. */
export function solve(rink: Rink): Map<number, number> {
  const moves = CELLS.filter((cell) => !rink.rocks.includes(cell)).flatMap((from) =>
    DIRECTIONS.map((direction) => ({ from, to: slide(rink, from, direction) })),
  );
  const strokes = new Map([[rink.cup, 0]]);
  // A breadth-first search: a Map's loop also visits what is added on the way.
  for (const [cell, count] of strokes) {
    for (const { from, to } of moves)
      if (to === cell && !strokes.has(from)) strokes.set(from, count + 1);
  }
  return strokes;
}

/** Scatters rocks until the cup can be reached from every cell, and in `par` from every tee. */
export function layOut(par: number, random: () => number): Hole {
  const draw = (cells: number[]) => cells.splice(Math.floor(random() * cells.length), 1);
  const pick = (count: number, [...cells]: number[]) =>
    Array.from({ length: count }).flatMap(() => draw(cells));
  for (;;) {
    const [cup = 0, ...rocks] = pick(1 + ROCKS, CELLS);
    const strokes = solve({ cup, rocks });
    const tees = pick(
      TEES,
      CELLS.filter((cell) => strokes.get(cell) === par),
    );
    if (strokes.size + ROCKS === CELLS.length && tees.length === TEES)
      return { cup, rocks, par, tees };
  }
}
