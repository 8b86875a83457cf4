// A game with two sticks and a view.
import { axis, button, defineGame } from 'edgewing/kit';

export default defineGame({
  id: 'turrets-1',
  view: './turrets-view.ts',
  colours: { accent: '#ff5c8a', background: '#1d1030' },
  seats: 2,
  tickRate: 30,
  input: { x: axis(), y: axis(), aimX: axis(), aimY: axis(), fire: button(), giveIn: button() },
  create: () => ({ shots: 0, firing: false, at: {} as Record<number, { x: number; y: number }> }),
  step(world, { players, emit, end }) {
    for (const { id, input } of players) {
      const { x, y } = world.at[id] ?? { x: 100 * id, y: 200 };
      world.at[id] = { x: x + input.x, y: y + input.y };
      if (input.giveIn) end();
    }
    const firing = players.some(({ input }) => input.fire);
    if (firing && !world.firing) emit({ shot: ++world.shots });
    world.firing = firing;
  },
  score: (world) => world.shots,
});
