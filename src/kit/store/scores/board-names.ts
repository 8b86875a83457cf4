// The `mode` column of runs and bests names a set of boards: those of one mode under one set of
// picks. With the default picks it is the mode alone. Others follow as JSON, after a space.
import type { OptionValues } from '../../game/game.ts';
import { type Boards, unusualPicks, versionWith, withOptions } from '../../game/options.ts';

/** Starts the name where lower is better. The view `placings` goes by it, so no board mixes orders. */
const LOWEST_FIRST = '<';

export function boardName(game: Boards, mode: string, picks?: OptionValues): string {
  const order = versionWith(game, mode).lowerIsBetter ? LOWEST_FIRST : '';
  const unusual = unusualPicks(game, mode, picks).sort(([a], [b]) => (a < b ? -1 : 1));
  return (
    order + mode + (unusual.length > 0 ? ` ${JSON.stringify(Object.fromEntries(unusual))}` : '')
  );
}

/** The mode, with all of its options if it has any. */
export function readBoardName(
  game: Boards,
  name: string,
): { mode: string; options?: OptionValues } {
  const [, mode = name, json] = /^<?(\S+)(?: (\{.*))?$/s.exec(name) ?? [];
  const usual = withOptions(game, mode);
  return { mode, ...(json ? { options: { ...usual.options, ...JSON.parse(json) } } : usual) };
}

export const isLowestFirst = (name: string): boolean => name.startsWith(LOWEST_FIRST);
