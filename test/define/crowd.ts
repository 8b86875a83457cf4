// The most seats at the highest tick rate. It ends when someone asks it to.
import { axis, button, defineGame } from 'edgewing/kit';

export default defineGame({
  id: 'crowd-1',
  seats: 16,
  tickRate: 60,
  input: { x: axis(), y: axis(), stop: button() },
  create: () => ({ at: {} as Record<number, { x: number; y: number }> }),
  step(world, { players, end }) {
    for (const { id, input } of players) {
      const { x, y } = world.at[id] ?? { x: 0, y: 0 };
      world.at[id] = { x: x + input.x, y: y + input.y };
      if (input.stop) end();
    }
  },
  score: (world, id) => Math.floor(Math.abs(world.at[id]?.x ?? 0)),
});
