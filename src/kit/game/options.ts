// The values of a mode's options, and the versions of a game that have boards.
import type { Game, Option, OptionTable, OptionValue, OptionValues } from './game.ts';

/** What decides which boards a game has. */
export type Boards = Pick<
  Game,
  'modes' | 'seats' | 'options' | 'lowerIsBetter' | 'cooperativeModes' | 'previous'
>;

interface Versioned<G> {
  readonly previous?: readonly G[];
}

/** The game, and then each older version that it keeps. */
export const versionsOf = <G extends Versioned<G>>(game: G): G[] => [
  game,
  ...(game.previous ?? []).flatMap(versionsOf),
];

/** The modes that have boards. An older version's are played only on a fixed seed. */
export const boardModes = (game: Boards): string[] => [
  ...new Set(versionsOf(game).flatMap(({ modes }) => Object.keys(modes))),
];

export const versionWith = <G extends Pick<Game, 'modes'> & Versioned<G>>(
  game: G,
  mode: string,
): G => versionsOf(game).find(({ modes }) => Object.hasOwn(modes, mode)) ?? game;

export const isCooperative = (game: Boards, mode: string): boolean =>
  versionWith(game, mode).cooperativeModes?.includes(mode) ?? false;

export const optionsOf = (game: Boards, mode: string): [name: string, option: Option][] => {
  const table: OptionTable = versionWith(game, mode).options?.[mode] ?? {};
  return Object.entries(table);
};

/**
 * A value for each of the mode's options, in declared order, ready to spread. A pick that is no
 * longer one of the choices gives way to the default. A mode with no options has no such key.
 */
export function withOptions(
  game: Boards,
  mode: string,
  picks: OptionValues = {},
): { options?: OptionValues } {
  const values = optionsOf(game, mode).map(([name, option]): [string, OptionValue] => [
    name,
    option.choices.find((choice) => choice === picks[name]) ?? option.default,
  ]);
  return values.length > 0 ? { options: Object.fromEntries(values) } : {};
}

/** The picks that are not the mode's defaults. They are what tells one board from another. */
export function unusualPicks(game: Boards, mode: string, picks: OptionValues = {}) {
  const defaults = withOptions(game, mode).options ?? {};
  return Object.entries(picks).filter(([name, value]) => value !== defaults[name]);
}

export const labelOf = (name: string, option?: Option): string =>
  option?.label ?? name.charAt(0).toUpperCase() + name.slice(1);

export const valueName = (value: OptionValue): string =>
  typeof value === 'boolean' ? (value ? 'on' : 'off') : String(value);

export function labelledPicks(game: Boards, mode: string, picks: OptionValues = {}) {
  const options = new Map(optionsOf(game, mode));
  return Object.entries(picks).map(
    ([name, value]) => [labelOf(name, options.get(name)), valueName(value)] as const,
  );
}

/** Each as "Laps: 5". */
export const describePicks = (game: Boards, mode: string, picks?: OptionValues): string[] =>
  labelledPicks(game, mode, picks).map((pick) => pick.join(': '));

/** The same, where room is short: only the picks that are not the defaults. */
export const describeUnusual = (game: Boards, mode: string, picks?: OptionValues): string[] =>
  describePicks(game, mode, Object.fromEntries(unusualPicks(game, mode, picks)));
