import { readPicks } from '../../api/options.ts';
import type { OptionValue, OptionValues } from '../../game/game.ts';
import type { Boards } from '../../game/options.ts';
import { Refusal } from './refusal.ts';

/** Nothing if none were typed. */
export function requirePicks(
  game: Boards,
  mode: string,
  typed: readonly (readonly [string, OptionValue])[],
): OptionValues | undefined {
  const { picks, problem } = readPicks(game, mode, typed);
  if (problem) throw new Refusal('invalid_request', `${problem}.`);
  return typed.length > 0 ? picks : undefined;
}
