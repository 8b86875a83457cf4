// A match that is over in half a second, for tests of what comes before and after one.
import { button, choice, defineGame } from 'edgewing/kit';

export default defineGame({
  id: 'sprint-1',
  name: 'Sprint',
  seats: 2,
  tickRate: 20,
  options: { ticks: choice([10, 12]) },
  input: { go: button() },
  create: ({ options }) => ({ goal: options.ticks, run: 0 }),
  step(world, { end }) {
    if (++world.run >= world.goal) end();
  },
  score: (world) => world.run * 100,
});
