// What a game's rules do, as a hash. Authors commit it, so no later release may change how it is made.
import { createHash } from 'node:crypto';
import type { GameDefinition } from '../define/definition.ts';
import { type InputLayout, inputLayout } from '../define/input.ts';
import { randomFor } from '../define/random.ts';
import { toGame } from '../define/to-game.ts';
import type { Command } from '../game/entry.ts';
import { seatNumbers } from '../game/game.ts';

/** One match for each: how long a player keeps an input, in seconds. Long holds reach far goals. */
const HOLDS = [0.2, 0.5, 2, 10, 60];
const MATCH_SECONDS = 180;
const MATCH_TICKS = 3600;
/** How long a seat stays taken, and empty, in seconds. */
const STAY = 60;
const ABSENCE = 5;

type Random = () => number;

const below = (random: Random, count: number): number => Math.floor(random() * count);

const shortHash = (text: string): string =>
  createHash('sha256').update(text).digest('hex').slice(0, 16);

/** Half of an axis's values are at an end or at rest, as on a keyboard. */
const randomKeys = (layout: InputLayout, random: Random): number =>
  layout.pack(
    Object.fromEntries([
      ...layout.buttons.map(({ name }) => [name, random() < 0.5]),
      ...layout.axes.map(({ name }) => [
        name,
        random() < 0.5 ? below(random, 3) - 1 : 2 * random() - 1,
      ]),
    ]),
  );

/** A hash of the world for each second of a random match, then its length and its scores. */
function* playMatch(definition: GameDefinition, seed: number, hold: number): Generator<unknown> {
  const game = toGame(definition);
  const { tickRate } = game;
  const layout = inputLayout(definition.input);
  const random = randomFor(seed, -1);
  const onceIn = (seconds: number) => random() * seconds * tickRate < 1;
  const options = Object.fromEntries(
    Object.entries(definition.options ?? {}).map(([name, option]) => [
      name,
      option.choices[seed % option.choices.length] ?? option.default,
    ]),
  );
  const state = game.create({ ruleset: definition.id, seed, speedPercent: 100, options });
  const seats = seatNumbers(game).slice(0, Math.ceil((game.seats * (seed + 1)) / HOLDS.length));

  function commandsFor(seat: number): Command[] {
    const press = (): Command => ({ type: 'keys', seat, keys: randomKeys(layout, random) });
    if (!game.playerAt(state, seat)) {
      const joins = state.tick === 0 || onceIn(ABSENCE);
      return joins ? [{ type: 'join', seat, run: seat - 1, skin: 1 }, press()] : [];
    }
    // A room pauses when it is empty.
    if (seat > 1 && onceIn(STAY)) return [{ type: 'leave', seat }];
    return onceIn(hold) ? [press()] : [];
  }

  const ticks = Math.min(MATCH_TICKS, MATCH_SECONDS * tickRate);
  while (!state.over && state.tick < ticks) {
    game.step(state, seats.flatMap(commandsFor));
    if (state.over || state.tick % tickRate === 0) yield shortHash(JSON.stringify(state.world));
  }
  yield [state.tick, seats.map((seat) => game.result(state, seat - 1)?.score)];
}

/** Names, colours, bindings, events and the bot are left out, since no replay depends on them. */
export function fingerprintOf(definition: GameDefinition): string {
  const { id, seats, tickRate, lowerIsBetter = false, options = {} } = definition;
  const { buttons, axes } = inputLayout(definition.input);
  const shape = [id, seats, tickRate, lowerIsBetter, buttons.length, axes.map((a) => a.steps)];
  if (definition.cooperative) shape.push('cooperative');
  const picks = Object.entries(options).map(([name, it]) => [name, it.choices, it.default]);
  const matches = HOLDS.map((hold, seed) => {
    try {
      return [...playMatch(definition, seed, hold)];
    } catch {
      // `edgewing check` explains it. Here it is only one more thing that the rules do.
      return 'throws';
    }
  });
  return shortHash(JSON.stringify([shape, picks, matches]));
}
