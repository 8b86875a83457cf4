// What a game lets the host pick in the lobby.
import type { Option, OptionValue } from '../game/game.ts';

export type OptionFields = Readonly<Record<string, Option>>;

export type OptionsOf<O extends OptionFields> = { readonly [Name in keyof O]: O[Name]['default'] };

/** One of a list. The first is the default, unless another is named. */
export const choice = <const T extends OptionValue>(
  choices: readonly [T, ...T[]],
  details?: { label?: string; default?: NoInfer<T> },
): Option<T> => ({ ...details, choices, default: details?.default ?? choices[0] });

/** On or off. It is off by default. */
export const toggle = (details?: { label?: string; default?: boolean }): Option<boolean> =>
  choice([false, true], details);
