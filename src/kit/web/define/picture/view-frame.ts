// Turns the kit's frame into what a view is given.
import type { Frame } from '../../../client/index.ts';
import type { GameDefinition } from '../../../define/definition.ts';
import { inputLayout } from '../../../define/input.ts';
import { type EmittedEvent, idOfRun, type MatchState } from '../../../define/state.ts';
import { defaultOptions } from '../../../game/game.ts';
import type { ViewFrame, ViewGhost } from '../view.ts';

export type DefinedFrame = Frame<MatchState, EmittedEvent>;

export interface Looks {
  nameOfRun(run: number): string | undefined;
  colourOf(seat: number): string;
}

/** A thing that has just come or gone is missing from one world, where reading it may well throw. */
function numberIn(world: object, read: (world: object) => number | undefined): number | undefined {
  try {
    const value = read(world);
    return Number.isFinite(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

type Ticks = Pick<DefinedFrame, 'previous' | 'next' | 'alpha'>;

const betweenOf =
  ({ previous, next, alpha }: Ticks): ViewFrame['between'] =>
  (read) => {
    const [from, to] = [numberIn(previous.world, read), numberIn(next.world, read)];
    if (from === undefined || to === undefined) return to ?? from ?? 0;
    return from + (to - from) * alpha;
  };

function ghostOf({ ghost }: DefinedFrame): ViewGhost | undefined {
  if (!ghost || ghost.seat === 0 || ghost.ended) return undefined;
  const { previous, next, run, name, score } = ghost;
  const worlds = { world: next.world, previous: previous.world, between: betweenOf(ghost) };
  return { ...worlds, id: idOfRun(run), name, score };
}

/** Gives a function for one match, which remembers where those who have left sat. */
export function viewFrames(definition: GameDefinition, { nameOfRun, colourOf }: Looks) {
  const layout = inputLayout(definition.input);
  const defaults = defaultOptions(definition.options ?? {});
  const seats = new Map<number, number>();
  const nameOf = (id: number) => nameOfRun(id - 1) ?? `Player ${id}`;
  const colourOfId = (id: number) => colourOf(seats.get(id) ?? id);

  return (frame: DefinedFrame, events: readonly unknown[], now: number): ViewFrame => {
    const { previous, next, alpha, film } = frame;
    const players = next.present.map(({ seat, run, keys }) => {
      const id = idOfRun(run);
      seats.set(id, seat);
      return { id, seat, input: layout.unpack(keys), name: nameOf(id), colour: colourOf(seat) };
    });
    return {
      world: next.world,
      previous: previous.world,
      alpha,
      between: betweenOf(frame),
      confirmed: frame.confirmed.world,
      tick: next.tick,
      events,
      me: film && !frame.takenOver ? 0 : (players.find(({ seat }) => seat === frame.seat)?.id ?? 0),
      players,
      nameOf,
      colourOf: colourOfId,
      ghost: ghostOf(frame),
      options: { ...defaults, ...next.setup.options },
      now: film?.clock ?? now,
    };
  };
}
