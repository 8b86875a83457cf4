// A race that declares options, a minimum of players and that lower is better, with an older version.
import { button, choice, defineGame, toggle } from 'edgewing/kit';

const older = defineGame({
  id: 'Laps_v0.9',
  seats: 1,
  tickRate: 10,
  input: { go: button() },
  create: () => ({}),
  step() {},
  score: () => 0,
});

export default defineGame({
  id: 'Laps_v1.0',
  name: 'Laps',
  seats: 16,
  tickRate: 20,
  minPlayers: 2,
  lowerIsBetter: true,
  previous: [older],
  options: {
    laps: choice([3, 5, 2.5]),
    walls: toggle({ label: 'Solid walls' }),
    track: choice(['Oval', 'Côte Sauvage', 'C', 'C++']),
  },
  input: { go: button() },
  create: ({ options }) => ({
    goal: options.laps * 4,
    fewest: 16,
    at: {} as Record<number, number>,
    ticks: {} as Record<number, number>,
  }),
  step(world, { tick, players, end }) {
    if (tick === 1) world.fewest = players.length;
    const racing = players.filter(({ id }) => (world.at[id] ?? 0) < world.goal);
    for (const { id, input } of racing) {
      world.ticks[id] = (world.ticks[id] ?? 0) + 1;
      world.at[id] = (world.at[id] ?? 0) + Number(input.go);
    }
    if (racing.length === 0) end();
  },
  score: (world, id) => world.ticks[id] ?? 0,
  bot: () => ({ go: true }),
});
