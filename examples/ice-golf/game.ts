import { button, choice, defineGame, eventsOf } from 'edgewing/kit';
import { DIRECTIONS, type Direction, type Hole, layOut, slide, solve, TEES } from './rink.ts';

// Times are in ticks.
export const SECOND = 4;
export const HOLE_TIME = 60 * SECOND;
/** What is left to the others once someone has holed out. */
const HURRY = 20 * SECOND;
/** A puck that lies still this long stops being an obstacle, so nobody can block a hole. */
const DOZE = 10 * SECOND;
const BREAK = 4 * SECOND;
/** What a hole costs if it is given up, missed or not yet played. So leaving early never pays. */
export const MAX_STROKES = 12;
const FIRST_PAR = { gentle: 3, tricky: 4, fiendish: 6 };

export type Puck = { id: number; at: number; strokes: number; still: number; held: Direction[] };
export type World = {
  hole: Hole;
  number: number;
  /** Counts down to 0 in play, and on below 0 through the break. */
  clock: number;
  pucks: Puck[];
  /** For each hole of the course, the strokes of those who holed out. */
  card: Record<number, number>[];
};

export const isPlaying = ({ hole }: World, puck: Puck) =>
  puck.at !== hole.cup && puck.strokes < MAX_STROKES;
export const isSolid = (world: World, puck: Puck) => isPlaying(world, puck) && puck.still < DOZE;

/** Where a stroke would end, with the other pucks where they lie now. */
export function aim(world: World, puck: Puck, direction: Direction) {
  const obstacles = world.pucks.filter((other) => isSolid(world, other)).map(({ at }) => at);
  return slide(world.hole, puck.at, direction, obstacles);
}

export default defineGame({
  id: 'ice-golf-1',
  description: 'Slide into the cup in the fewest strokes. Only rocks and rivals can stop you.',
  colours: { accent: '#7fdcff', background: '#0d1b2a' },
  view: './view.ts',
  seats: TEES,
  tickRate: SECOND,
  lowerIsBetter: true,
  input: { up: button(), down: button(), left: button(), right: button() },
  options: {
    holes: choice([1, 3, 6, 9], { default: 6 }),
    course: choice(['gentle', 'tricky', 'fiendish'], { default: 'tricky' }),
  },
  events: eventsOf<{ holed: number }>(),

  create: ({ options, random }): World => ({
    hole: layOut(FIRST_PAR[options.course], random),
    number: 1,
    clock: HOLE_TIME,
    pucks: [],
    card: Array.from({ length: options.holes }, () => ({})),
  }),

  step(world, { players, options, random, emit, end }) {
    if (--world.clock === -BREAK) {
      if (world.number === options.holes) return end();
      world.hole = layOut(FIRST_PAR[options.course] + Math.floor(world.number / 3), random);
      Object.assign(world, { number: world.number + 1, clock: HOLE_TIME, pucks: [] });
    }
    if (world.clock <= 0) return;

    // A puck outlasts its player's connection, so reloading takes back no stroke.
    for (const { id, seat } of players) {
      if (world.pucks.some((puck) => puck.id === id)) continue;
      world.pucks.push({ id, at: world.hole.tees[seat - 1], strokes: 0, still: 0, held: [] });
    }

    for (const puck of world.pucks) {
      puck.still++;
      const input = players.find(({ id }) => id === puck.id)?.input;
      if (!input || !isPlaying(world, puck)) continue;
      // One press is one stroke, however long it is held. A stroke that would go nowhere is none.
      puck.held = puck.held.filter((way) => input[way]);
      const ways = DIRECTIONS.filter(
        (way) => input[way] && !puck.held.includes(way) && aim(world, puck, way) !== puck.at,
      );
      puck.held.push(...ways);
      // A tick does not say which of two presses came first, and a wrong guess would cost a stroke.
      if (ways.length !== 1) continue;
      puck.at = aim(world, puck, ways[0]);
      puck.still = 0;
      puck.strokes++;
      if (puck.at !== world.hole.cup) continue;
      world.card[world.number - 1][puck.id] = puck.strokes;
      world.clock = Math.min(world.clock, HURRY);
      emit({ holed: puck.id }, { confirmed: true });
    }

    const present = world.pucks.filter((puck) => players.some(({ id }) => id === puck.id));
    if (present.length > 0 && !present.some((puck) => isPlaying(world, puck))) world.clock = 0;
  },

  score: ({ card }, id) => card.reduce((sum, hole) => sum + (hole[id] ?? MAX_STROKES), 0),

  // It studies the hole, takes its time over each stroke, and now and then plays the second best.
  bot(world, id) {
    const puck = world.pucks.find((other) => other.id === id);
    const thought = puck?.strokes ? 1.5 : 3 * world.hole.par;
    if (!puck || puck.still < thought * SECOND + (id % 4)) return {};
    const strokes = solve(world.hole);
    const left = (way: Direction) => strokes.get(aim(world, puck, way)) ?? MAX_STROKES;
    const [best, second = best] = DIRECTIONS.filter(
      (way) => aim(world, puck, way) !== puck.at,
    ).sort((a, b) => left(a) - left(b));
    if (!best) return {};
    const slips = left(best) > 0 && (puck.at + puck.strokes + id) % 7 === 0;
    return { [slips ? second : best]: true };
  },
});
