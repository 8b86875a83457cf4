// The smallest defined game: a race on one axis.
import { axis, button, defineGame } from 'edgewing/kit';

export default defineGame({
  id: 'dash-1',
  seats: 8,
  tickRate: 20,
  input: { x: axis(), boost: button() },
  create: ({ random }) => ({ goal: 500 + random() * 100, at: {} as Record<number, number> }),
  step(world, { players, end }) {
    for (const { id, input } of players) {
      const at = (world.at[id] ?? 0) + input.x * (input.boost ? 3 : 1);
      world.at[id] = at;
      if (at >= world.goal) end();
    }
  },
  score: (world, id) => Math.max(0, Math.floor(world.at[id] ?? 0)),
});
