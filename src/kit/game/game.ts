// All that the kit knows of a game. The server's optional parts are in hosted-game.ts.
import type { MessageTable } from '../codec/codec.ts';
import { type Entry, SKINS } from './entry.ts';

export type OptionValue = string | number | boolean;

/** Something that the host picks in the lobby. Runs under different picks are ranked apart. */
export interface Option<T extends OptionValue = OptionValue> {
  /** By default, its name. */
  readonly label?: string;
  readonly choices: readonly T[];
  readonly default: T;
}

export type OptionTable = Readonly<Record<string, Option>>;
export type OptionValues = Readonly<Record<string, OptionValue>>;

/** With its journal, this reproduces a match. */
export interface MatchSetup {
  readonly ruleset: string;
  /** 32 bits, unsigned. */
  readonly seed: number;
  readonly speedPercent: number;
  /** A value for each of the mode's options, if it has any. */
  readonly options?: OptionValues;
}

/** What every game's world has. */
export interface World {
  readonly setup: MatchSetup;
  /** How many steps have been played. */
  readonly tick: number;
  readonly over: boolean;
}

export interface WorldEvent {
  readonly type: string;
}

/** A game's own numbers about a run or a match, by name. */
export type Figures = Record<string, number | number[]>;

export interface RunFigures extends Figures {
  score: number;
  /** Seconds played. */
  duration: number;
  /** The most pilots that played together during the run. */
  players: number;
}

/** The part of a game that decides its bytes on the wire. */
export interface GameShape {
  /** 1 to 16. */
  readonly seats: number;
  /** An input, or `keys`, is a whole number of this many bits, 1 to 26. It is 0 at rest. */
  readonly inputBits: number;
  /**
   * Messages of its own. One that has the name of a message of the kit replaces it, and may add the
   * game's figures to results and boards.
   */
  readonly messages?: Partial<Record<'toRoom' | 'fromRoom' | 'fromSocial', MessageTable>>;
}

export interface Game<W extends World = World, E extends WorldEvent = WorldEvent>
  extends GameShape {
  /** Ticks a second, 1 to 60. */
  readonly tickRate: number;
  /** The bits of an input that are buttons, whose every press lasts a tick. All of them by default. */
  readonly buttons?: number;
  /** The axes that the other bits hold, each from -1 to 1. Rest and the rim are sent sooner than what lies between. */
  axes?(keys: number): number[];
  /** How many looks a pilot can choose from, 1 to 6. By default 6. */
  readonly skins?: number;
  /** The ruleset that a new match of each mode gets, named as in `MODE-1`. The first is the default. */
  readonly modes: Readonly<Record<string, string>>;
  /** The mode that a newcomer is shown first. The home page then has a button that starts it at once. */
  readonly leadingMode?: string;
  /** What the host can pick, by mode. */
  readonly options?: Readonly<Record<string, OptionTable>>;
  /** A match does not start with fewer, wingmen included. By default 1. */
  readonly minPlayers?: number;
  readonly lowerIsBetter?: boolean;
  /**
   * The modes in which a crew has one score, and one entry on a board. There, `result` gives each
   * run the crew's score as that pilot last saw it, and may add `won: 1`.
   */
  readonly cooperativeModes?: readonly string[];
  /**
   * Older versions, which may have other seats, inputs and tick rates. They play replays and fixed
   * seeds. With this list, even empty, a ruleset in no version counts as dropped, and not as too new.
   */
  readonly previous?: readonly Game[];
  /** A hash of the game's code. With it, rooms and pages notice rules that change under one id. */
  readonly revision?: string;
  /** Set by `lazyGame`. Until they have arrived, no function may be given a world or asked for one. */
  readonly lazyRules?: { arrived(): boolean; load(): Promise<void> };
  /** True of every ruleset ever released, so that its replays still play. */
  hasRuleset(id: string): boolean;
  create(setup: MatchSetup): W;
  /**
   * Plays one tick in place. The same world and entry must give the same bits on every machine.
   * A forged replay can join a taken seat or command an empty one: ignore such commands.
   */
  step(world: W, entry: Entry): E[];
  copy(world: W): W;
  /** The keyframe, in the layout of the world's ruleset. Throws for a world that is broken. */
  encode(world: W): Uint8Array;
  /** Throws a ProtocolError for bytes that are no keyframe. */
  decode(bytes: Uint8Array): W;
  /** A quicker way to the checksum of the keyframe. */
  hash?(world: W): number;
  /** Who is in the world at that seat, and the keys that they hold. */
  playerAt(world: W, seat: number): { readonly run: number; readonly keys: number } | undefined;
  /** Nothing for a run that has not been in the world. */
  result(world: W, run: number): RunFigures | undefined;
  /** What tells an event from others of its type, when a rollback repeats it. Without this, events are counted. */
  eventKey?(event: E): number | string;
  /** The types of event that are too final to show on a prediction. */
  readonly confirmedEvents?: ReadonlySet<string>;
}

export const tickMs = (game: Pick<Game, 'tickRate'>): number => 1000 / game.tickRate;

/** No match lasts longer than an hour. */
export const maxTicks = (game: Pick<Game, 'tickRate'>): number => 3600 * game.tickRate;

export const seatNumbers = ({ seats }: Pick<Game, 'seats'>): number[] =>
  Array.from({ length: seats }, (_, index) => index + 1);

export const allKeys = ({ inputBits }: GameShape): number => (1 << inputBits) - 1;

export const skinCount = (game: Pick<Game, 'skins'>): number => game.skins ?? SKINS;

export const defaultMode = (game: Pick<Game, 'modes'>): string => Object.keys(game.modes)[0] ?? '';

export const leadingMode = (game: Pick<Game, 'modes' | 'leadingMode'>): string =>
  game.leadingMode ?? defaultMode(game);

export const hasMode = (game: Pick<Game, 'modes'>, mode: string): boolean =>
  Object.hasOwn(game.modes, mode);

export function rulesetFor(game: Pick<Game, 'modes'>, mode: string): string {
  const ruleset = game.modes[mode];
  if (typeof ruleset !== 'string') throw new RangeError(`There is no mode ${JSON.stringify(mode)}`);
  return ruleset;
}

/** The game itself, or the older version of it that plays a ruleset. */
export function versionFor<G extends Game>(game: G, ruleset: string): G | undefined;
export function versionFor(game: Game, ruleset: string): Game | undefined {
  if (game.hasRuleset(ruleset)) return game;
  return game.previous?.map((older) => versionFor(older, ruleset)).find(Boolean);
}

/** Whether a room can still play what a challenge or a replay was made with. */
export function keepsRules(game: Game, { mode, ruleset }: { mode: string; ruleset: string }) {
  const version = versionFor(game, ruleset);
  return version !== undefined && hasMode(version, mode);
}

export const defaultOptions = (table: OptionTable): OptionValues =>
  Object.fromEntries(Object.entries(table).map(([name, option]) => [name, option.default]));
