// Three seconds of walking to the right, for tests of ghosts and of taking over.
import { button, defineGame } from 'edgewing/kit';

export default defineGame({
  id: 'stroll-1',
  name: 'Stroll',
  view: './stroll-view.ts',
  seats: 2,
  tickRate: 20,
  input: { walk: button() },
  create: () => ({ steps: {} as Record<number, number> }),
  step(world, { tick, players, end }) {
    for (const { id, input } of players) {
      world.steps[id] = (world.steps[id] ?? 0) + Number(input.walk);
    }
    if (tick === 60) end();
  },
  score: (world, id) => world.steps[id] ?? 0,
  bot: () => ({ walk: true }),
});
