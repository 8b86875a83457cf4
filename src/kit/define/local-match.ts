// A match with no room, for an author's tests and tools.
import { type Command, MAX_RUNS } from '../game/entry.ts';
import { seatNumbers } from '../game/game.ts';
import type { GameDefinition } from './definition.ts';
import { GameError } from './errors.ts';
import { type InputFields, type InputOf, inputLayout } from './input.ts';
import type { OptionFields, OptionsOf } from './options.ts';
import { idOfRun } from './state.ts';
import { toHostedGame } from './to-hosted-game.ts';

export interface LocalMatch<W = object, I extends InputFields = InputFields, E = unknown> {
  /** The match's own world, which a test may change. */
  readonly world: W;
  readonly tick: number;
  readonly over: boolean;
  /** Seats a player from the next tick on, and gives their id. An `id` brings back one who left. */
  join(who?: { id?: number; bot?: boolean }): number;
  leave(id: number): void;
  /** The fields not named keep their values. */
  setInput(id: number, input: Partial<InputOf<I>>): void;
  /** Plays one tick or more, stopping if the match ends, and gives what was emitted. */
  step(ticks?: number): E[];
  score(id: number): number;
}

export function localMatch<W extends object, I extends InputFields, O extends OptionFields, E>(
  definition: GameDefinition<W, I, O, E>,
  setup?: { seed?: number; options?: Partial<OptionsOf<O>> },
): LocalMatch<W, I, E>;
export function localMatch(
  definition: GameDefinition,
  { seed = 1, options }: { seed?: number; options?: OptionsOf<OptionFields> } = {},
): LocalMatch {
  const game = toHostedGame(definition);
  const layout = inputLayout(definition.input);
  const state = game.create({
    ruleset: definition.id,
    seed,
    speedPercent: 100,
    ...(options && { options }),
  });
  const players = new Map<number, { seat: number; keys: number; bot: boolean }>();
  const arrivals: Command[] = [];
  let runs = 0;

  function playerOf(id: number) {
    const player = players.get(id);
    if (!player) throw new GameError(`No player with the id ${id} is in the match.`);
    return player;
  }

  function playTick(): unknown[] {
    const inputs = [...players.values()].map(({ seat, keys, bot }): Command => {
      return { type: 'keys', seat, keys: bot ? (game.bot?.(state, seat).keys(state) ?? 0) : keys };
    });
    return game.step(state, [...arrivals.splice(0), ...inputs]).map(({ data }) => data);
  }

  return {
    world: state.world,
    get tick() {
      return state.tick;
    },
    get over() {
      return state.over;
    },
    join({ id = idOfRun(runs), bot = false } = {}) {
      const taken = [...players.values()].map(({ seat }) => seat);
      const seat = seatNumbers(game).find((number) => !taken.includes(number));
      if (!seat) throw new GameError(`All ${game.seats} seats are taken.`);
      if (players.has(id)) throw new GameError(`The player ${id} is already in the match.`);
      if (id > MAX_RUNS) throw new GameError(`At most ${MAX_RUNS} players pass through a match.`);
      if (bot && !game.bot) throw new GameError('The game has no bot.');
      runs = Math.max(runs, id);
      players.set(id, { seat, keys: 0, bot });
      arrivals.push({ type: 'join', seat, run: id - 1, skin: 1 });
      return id;
    },
    leave(id) {
      arrivals.push({ type: 'leave', seat: playerOf(id).seat });
      players.delete(id);
    },
    setInput(id, input) {
      const player = playerOf(id);
      player.keys = layout.pack(input, player.keys);
    },
    step(ticks = 1) {
      const events: unknown[] = [];
      for (let left = ticks; left > 0 && !state.over; left--) events.push(...playTick());
      return events;
    },
    score: (id) => game.result(state, id - 1)?.score ?? 0,
  };
}
