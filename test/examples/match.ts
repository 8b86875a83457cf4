// A match of a defined game with no room: the commands that a room would log, played directly.
import { inputLayout } from '../../src/kit/define/input.ts';
import { toGame } from '../../src/kit/define/to-game.ts';

/** The player with id N sits in seat N. */
export function startMatch(definition, { ids = [1, 2], seed = 1, options = {} } = {}) {
  const game = toGame(definition);
  const layout = inputLayout(definition.input);
  const state = game.create({ ruleset: definition.id, seed, options });
  let commands = [];
  const match = {
    state,
    world: state.world,
    events: [],
    join: (id) => commands.push({ type: 'join', seat: id, run: id - 1, skin: 0 }),
    leave: (id) => commands.push({ type: 'leave', seat: id }),
    press: (id, input) => commands.push({ type: 'keys', seat: id, keys: layout.pack(input) }),
    score: (id) => game.result(state, id - 1).score,
    step(ticks = 1) {
      for (let i = 0; i < ticks; i++) {
        match.events.push(...game.step(state, commands).map((event) => event.data));
        commands = [];
      }
    },
    /** Plays until `done`, with bots for the ids given. */
    until(done, bots = []) {
      while (!done()) {
        if (state.over || state.tick > 100_000) throw new Error(`Never happened: ${done}`);
        for (const id of bots) match.press(id, definition.bot(state.world, id));
        match.step();
      }
    },
    finish: (bots = []) => match.until(() => state.over, bots),
  };
  for (const id of ids) match.join(id);
  match.step();
  return match;
}
