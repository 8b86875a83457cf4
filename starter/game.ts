// The rules. They run on the server and in every browser, and must give the same result in each.
import { axis, button, defineGame, eventsOf } from 'edgewing/kit';

export const FIELD = { width: 960, height: 540 };
export const RADIUS = 18;
export const TICK_RATE = 30;
const SECONDS = 45;
const SPRINT_TICKS = TICK_RATE;

type Point = { x: number; y: number };
type Runner = Point & { gems: number; stamina: number };

const within = (value: number, size: number) => Math.min(Math.max(value, RADIUS), size - RADIUS);

const anywhere = (random: () => number): Point => ({
  x: within(random() * FIELD.width, FIELD.width),
  y: within(random() * FIELD.height, FIELD.height),
});

function touches(a: Point, b: Point): boolean {
  const [dx, dy] = [a.x - b.x, a.y - b.y];
  return Math.sqrt(dx * dx + dy * dy) < 1.6 * RADIUS;
}

export default defineGame({
  id: 'starter-1',
  name: 'Starter',
  description: 'Pick up more gems than anyone else before the time runs out.',
  view: './view.ts',
  seats: 8,
  tickRate: TICK_RATE,
  input: { x: axis(), y: axis(), sprint: button() },
  events: eventsOf<Point & { id: number }>(),

  create: ({ random }) => ({
    ticksLeft: SECONDS * TICK_RATE,
    gems: Array.from({ length: 6 }, () => anywhere(random)),
    runners: {} as Record<number, Runner>,
  }),

  step(world, { players, random, emit, end }) {
    for (const { id, input } of players) {
      // Anyone may join in mid-match. Someone who drops and comes back keeps their id.
      world.runners[id] ??= { ...anywhere(random), gems: 0, stamina: SPRINT_TICKS };
      const runner = world.runners[id];

      const sprints = input.sprint && runner.stamina >= 1;
      if (sprints) runner.stamina--;
      if (!input.sprint) runner.stamina = Math.min(runner.stamina + 0.5, SPRINT_TICKS);

      const push = Math.sqrt(input.x * input.x + input.y * input.y);
      const speed = (sprints ? 12 : 6) / Math.max(push, 1);
      runner.x = within(runner.x + input.x * speed, FIELD.width);
      runner.y = within(runner.y + input.y * speed, FIELD.height);

      for (const gem of world.gems.filter((gem) => touches(gem, runner))) {
        runner.gems++;
        emit({ ...gem, id });
        Object.assign(gem, anywhere(random));
      }
    }
    if (--world.ticksLeft === 0) end();
  },

  score: (world, id) => world.runners[id]?.gems ?? 0,

  // With a bot, the host can fill empty seats. This one runs for the nearest gem.
  bot(world, id) {
    const me = world.runners[id];
    if (!me) return {};
    const distance = (gem: Point) => Math.abs(gem.x - me.x) + Math.abs(gem.y - me.y);
    const gem = world.gems.reduce((best, next) => (distance(next) < distance(best) ? next : best));
    return { x: (gem.x - me.x) / distance(gem) || 0, y: (gem.y - me.y) / distance(gem) || 0 };
  },
});
