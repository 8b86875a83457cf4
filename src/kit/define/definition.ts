// What an author writes. docs/authors/reference.md describes it.
import { versionsOf } from '../game/options.ts';
import type { InputFields, InputOf } from './input.ts';
import type { OptionFields, OptionsOf } from './options.ts';

export interface Player<I extends InputFields = InputFields> {
  /** From 1. It stays with a person through drops. */
  readonly id: number;
  /** From 1. */
  readonly seat: number;
  readonly input: InputOf<I>;
}

export interface CreateContext<O extends OptionFields = OptionFields> {
  /** From 0 up to 1, and the same for everyone. */
  readonly random: () => number;
  readonly options: OptionsOf<O>;
}

export interface StepContext<
  I extends InputFields = InputFields,
  O extends OptionFields = OptionFields,
  E = unknown,
> extends CreateContext<O> {
  /** The tick being played, from 1. */
  readonly tick: number;
  /** Those present on this tick, in seat order. */
  readonly players: readonly Player<I>[];
  /** The ids of those who came, or came back, on this tick. */
  readonly joined: readonly number[];
  /** The ids of those who were present on the tick before, and are not now. */
  readonly left: readonly number[];
  /** Tells the view, once. A `confirmed` event waits for the room, so it is never a wrong guess. */
  readonly emit: (event: E, options?: { confirmed?: boolean }) => void;
  /** The match ends after this tick. */
  readonly end: () => void;
}

/** Carries only the type of a game's events. */
export interface EventType<E> {
  readonly example?: E;
}

/** Gives `emit` and the view a type, as in `events: eventsOf<{ type: 'goal' }>()`. */
export const eventsOf = <E>(): EventType<E> => ({});

export interface GameDefinition<
  W extends object = object,
  I extends InputFields = InputFields,
  O extends OptionFields = OptionFields,
  E = unknown,
> {
  /** The rules' name and version, such as `dash-1`. Boards and replays belong to it. */
  readonly id: string;
  readonly seats: number;
  readonly tickRate: number;
  readonly input: I;
  create(context: CreateContext<O>): W;
  /** Changes the world in place. */
  step(world: NoInfer<W>, context: StepContext<I, O, NoInfer<E>>): void;
  /** A whole number, 0 or more. */
  score(world: NoInfer<W>, id: number): number;

  /** What a bot presses. The fields not named are at rest. It need not be deterministic. */
  bot?(world: NoInfer<W>, id: number): Partial<InputOf<I>>;
  readonly options?: O;
  readonly events?: EventType<E>;
  readonly minPlayers?: number;
  readonly lowerIsBetter?: boolean;
  /** The players share one score, and a board has one entry for each crew. */
  readonly cooperative?: boolean;
  /** Older versions, each with an id of its own, whose boards, replays and challenges are to stay. */
  readonly previous?: readonly GameDefinition[];

  /** By default, the id without its version. */
  readonly name?: string;
  readonly description?: string;
  /** Each as `#rrggbb`. `seats` is repeated if there are more seats than colours. */
  readonly colours?: {
    readonly accent?: string;
    readonly background?: string;
    readonly seats?: readonly string[];
  };
  /** The view's file, from the folder of the file given to `--game`. */
  readonly view?: string;
}

/** `space-race-2` is "Space race". */
export function nameOf({ id, name }: GameDefinition): string {
  const words = id.replace(/[-_.]v?\d[\d.]*$/i, '').replace(/[-_.]+/g, ' ');
  return name ?? words.charAt(0).toUpperCase() + words.slice(1);
}

/** Boards are asked for by mode, in any case. */
export const modeOf = ({ id }: GameDefinition): string => id.toLowerCase();

/** The older version with that id, or else the game itself. */
export const versionOf = (definition: GameDefinition, ruleset: string): GameDefinition =>
  versionsOf(definition).find(({ id }) => id === ruleset) ?? definition;
