// A game with no view: sixteen seats, direction buttons, a light page and a name beyond ASCII.
import { button, defineGame } from 'edgewing/kit';

export default defineGame({
  id: 'maze-1',
  name: 'Café <迷路>',
  description: 'Walk east. The first to reach the gate ends the match.',
  colours: { accent: '#ffd000', background: '#fdf6e3' },
  seats: 16,
  tickRate: 10,
  input: { up: button(), down: button(), left: button(), right: button(), shout: button() },
  create: () => ({
    gate: 12,
    motto: '<img src=x onerror=alert(1)>',
    walkers: {} as Record<number, { x: number; y: number }>,
    tiles: Array.from({ length: 2000 }, (_, at) => ({ at })),
  }),
  step(world, { players, emit, end }) {
    for (const { id, input } of players) {
      const walker = world.walkers[id] ?? { x: 0, y: 0 };
      world.walkers[id] = walker;
      walker.x += Number(input.right) - Number(input.left);
      walker.y += Number(input.down) - Number(input.up);
      if (input.shout) emit({ shouted: id });
      if (walker.x >= world.gate) end();
    }
  },
  score: (world, id) => Math.max(0, world.walkers[id].x),
  bot: () => ({}),
});
