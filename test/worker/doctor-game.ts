// Unlike the shooter: a minimum of players, another tick rate, no bot and no snapshots. It ends by itself.
import { axis, defineGame } from 'edgewing/kit';

export default defineGame({
  id: 'tug-1',
  seats: 6,
  minPlayers: 3,
  tickRate: 10,
  input: { x: axis() },
  create: () => ({ at: 0 }),
  score: (world) => Math.abs(Math.round(world.at)),
  step(world, { players, tick, end }) {
    for (const { input } of players) world.at += input.x;
    if (tick > 10) end();
  },
});
