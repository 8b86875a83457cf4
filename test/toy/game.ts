// A race to a goal that keeps moving. It differs from the shooter in all that a game may choose.
import { ProtocolError } from '../../src/kit/index.ts';

/** The low 13 bits of an input are a throttle, and the top one is a button. */
export const THROTTLE = 0x1fff;
export const BOOST = 0x2000;

export const toy = {
  seats: 6,
  tickRate: 30,
  inputBits: 14,
  buttons: BOOST,
  modes: { dash: 'dash-1', marathon: 'marathon-1' },
  hasRuleset: (id) => Object.values(toy.modes).includes(id),
  create: (setup) => ({
    setup,
    tick: 0,
    over: false,
    goal: 4000 + (setup.seed % 1000),
    runners: [],
  }),
  step(world, entry) {
    const events = [];
    for (const command of entry) {
      const runner = toy.playerAt(world, command.seat);
      if (!runner !== (command.type === 'join')) continue;
      if (command.type === 'join') {
        world.runners[command.run] ??= { run: command.run, at: 0, ticks: 0, players: 0 };
        Object.assign(world.runners[command.run], { seat: command.seat, keys: 0 });
      } else if (command.type === 'leave') runner.seat = 0;
      else {
        if (command.keys & ~runner.keys & BOOST) events.push({ type: 'boosted', run: runner.run });
        runner.keys = command.keys;
      }
    }
    const running = world.runners.filter((runner) => runner?.seat);
    for (const runner of running) {
      runner.at += 1 + ((runner.keys & THROTTLE) >> 11) + (runner.keys & BOOST ? 4 : 0);
      runner.ticks++;
      runner.players = Math.max(runner.players, running.length);
      world.over ||= runner.at >= world.goal * (world.setup.ruleset === 'dash-1' ? 1 : 1000);
    }
    world.tick++;
    return events;
  },
  copy: (world) => structuredClone(world),
  encode: (world) => new TextEncoder().encode(JSON.stringify(world)),
  decode(bytes) {
    try {
      return JSON.parse(new TextDecoder().decode(bytes));
    } catch {
      throw new ProtocolError('that is no keyframe');
    }
  },
  playerAt: (world, seat) => world.runners.find((runner) => runner?.seat === seat),
  result(world, run) {
    const runner = world.runners[run];
    if (!runner) return undefined;
    return { score: runner.at, duration: Math.round(runner.ticks / 30), players: runner.players };
  },
  bot: () => ({ keys: (world) => (world.tick % 60 < 30 ? THROTTLE : BOOST) }),
};
