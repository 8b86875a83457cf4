// A mode's options as people type them: in a body, a query or a message.
import * as z from 'zod/mini';
import type { Option, OptionValue, OptionValues } from '../game/game.ts';
import { type Boards, optionsOf, unusualPicks } from '../game/options.ts';
import { bareValue } from './text/pasted.ts';

export const optionValues = z.record(
  z.string(),
  z.union([z.string(), z.number(), z.boolean()], 'must be text, a number, true or false'),
  'must be a JSON object of names and values',
);

const SWITCH_WORDS: Record<string, boolean> = { on: true, yes: true, off: false, no: false };

/** The ways to compare what was typed, strictest first, since two names may differ only in a mark. */
const LIKENESSES = [
  (text: string) => text,
  (text: string) => text.trim().toLowerCase(),
  (text: string) => bareValue(text.normalize('NFD').replace(/[\p{M}\s]/gu, '')),
];

/** The one of `known` that was meant. */
export function meant<T extends OptionValue>(known: readonly T[], typed: string): T | undefined {
  for (const like of LIKENESSES) {
    const found = known.filter((each) => like(String(each)) === like(typed));
    if (found.length === 1 && like(typed) !== '') return found[0];
  }
  return undefined;
}

function choiceOf({ choices }: Option, typed: OptionValue): OptionValue | undefined {
  const word = bareValue(String(typed));
  const place = /^@(\d+)$/.exec(word)?.[1];
  const other = /^[+-]?[\d.]+$/.test(word) ? Number(word) : SWITCH_WORDS[word];
  return (
    meant(choices, String(typed)) ??
    (place ? choices[Number(place) - 1] : choices.find((choice) => choice === other))
  );
}

/** A `problem` is a sentence without its full stop, and lists what is allowed. */
export type Reading = { picks: OptionValues; problem?: never } | { picks?: never; problem: string };

export function readPicks(
  game: Boards,
  mode: string,
  typed: Iterable<readonly [string, OptionValue]>,
): Reading {
  const options = new Map(optionsOf(game, mode));
  const names = [...options.keys()];
  const picks = new Map<string, OptionValue>();
  for (const [typedName, typedValue] of typed) {
    const name = meant(names, typedName) ?? '';
    const option = options.get(name);
    if (!option) {
      const allowed = `Each option must be one of: ${names.join(', ')}`;
      return { problem: names.length > 0 ? allowed : `The mode ${mode} has no options` };
    }
    const value = choiceOf(option, typedValue);
    if (value === undefined) {
      return { problem: `The option ${name} must be one of: ${option.choices.join(', ')}` };
    }
    if ((picks.get(name) ?? value) !== value) {
      return { problem: `The option ${name} is given twice, with different values` };
    }
    picks.set(name, value);
  }
  return { picks: Object.fromEntries(picks) };
}

/** The pairs in `laps:5,walls:true`. */
export const pairsIn = (text = ''): [string, string][] =>
  text
    .split(',')
    .filter((pair) => pair.trim() !== '')
    .map((pair) => {
      const [name = '', ...value] = pair.split(/[:=]/);
      return [name, value.join(':')];
    });

/** A query is tidied on its way in, so a choice with other marks goes by its place, as `@2`. */
const SURVIVES_A_QUERY = /^[\w .-]*[a-z\d]$/i;

/** The picks as a board's query names them. Empty for the defaults. */
export function picksText(game: Boards, mode: string, picks?: OptionValues): string {
  const options = new Map(optionsOf(game, mode));
  const spell = (name: string, value: OptionValue) =>
    SURVIVES_A_QUERY.test(String(value))
      ? value
      : `@${(options.get(name)?.choices.indexOf(value) ?? 0) + 1}`;
  return unusualPicks(game, mode, picks)
    .map(([name, value]) => `${name}:${spell(name, value)}`)
    .join();
}
