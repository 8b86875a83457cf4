// The `mode` column of runs and bests names a set of boards: those of one mode under one set of
// picks. With the default picks it is the mode alone. Others follow as JSON, after a space.
// A challenge's has a word of its own in front, as in `#cup.1x2y race`.
import type { ChallengeLabel } from '../../api/fields.ts';
import type { OptionValues } from '../../game/game.ts';
import { type Boards, unusualPicks, versionWith, withOptions } from '../../game/options.ts';
import type { MatchReport } from '../../room/state/results.ts';

/** Starts the name where lower is better. The view `placings` goes by it, so no board mixes orders. */
const LOWEST_FIRST = '<';

const orderMark = (game: Boards, mode: string) =>
  versionWith(game, mode).lowerIsBetter ? LOWEST_FIRST : '';

function modeAndPicks(game: Boards, mode: string, picks?: OptionValues): string {
  const unusual = unusualPicks(game, mode, picks).sort(([a], [b]) => (a < b ? -1 : 1));
  return mode + (unusual.length > 0 ? ` ${JSON.stringify(Object.fromEntries(unusual))}` : '');
}

export const boardName = (game: Boards, mode: string, picks?: OptionValues): string =>
  orderMark(game, mode) + modeAndPicks(game, mode, picks);

export const challengeBoardName = (
  game: Boards,
  word: string,
  mode: string,
  picks?: OptionValues,
) => `#${orderMark(game, mode)}${word} ${modeAndPicks(game, mode, picks)}`;

/** SQL for whether a name is a challenge's, as one range of an index. '$' is the character after '#'. */
export const isChallengeBoard = (name: string): string => `${name} < '$'`;
export const isOrdinaryBoard = (name: string): string => `${name} >= '$'`;

/** SQL for the id and name, as JSON, of the challenge whose board has a name. Null for any other. */
export const challengeOfBoard = (name: string): string =>
  `(SELECT json_object('id', id, 'name', name) FROM challenges WHERE board = ${name})`;

/** That JSON, ready to spread. */
export const withChallenge = (json: string | null): { challenge?: ChallengeLabel } =>
  json === null ? {} : { challenge: JSON.parse(json) };

/** The board that a report's runs belong on. */
export const boardOfReport = (game: Boards, { challenge, mode, options }: MatchReport): string =>
  challenge?.key ?? boardName(game, mode, options);

/** The mode, with all of its options if it has any. */
export function readBoardName(
  game: Boards,
  name: string,
): { mode: string; options?: OptionValues } {
  const [, mode = name, json] = /^(?:#\S+ |<)?(\S+)(?: (\{.*))?$/s.exec(name) ?? [];
  const usual = withOptions(game, mode);
  return { mode, ...(json ? { options: { ...usual.options, ...JSON.parse(json) } } : usual) };
}

export const isLowestFirst = (name: string): boolean =>
  name.replace(/^#/, '').startsWith(LOWEST_FIRST);
