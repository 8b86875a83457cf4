// Where a game's stored figures appear in the API's answers.
import * as z from 'zod/mini';
import type { StoredFigures } from '../game/hosted-game.ts';
import { challengeInfoOf } from './challenges.ts';
import { count } from './fields.ts';
import { boardOf, entryWith } from './leaderboard.ts';
import { pastRunWith, profileOf, statsWith } from './pilots.ts';
import { matchOf, matchRunWith } from './replays.ts';

/** `prefixed('best', 'lap')` is `bestLap`. */
export const prefixed = (prefix: string, name: string): string =>
  prefix + name.charAt(0).toUpperCase() + name.slice(1);

/** The names of the figures in each kind of answer. */
export function shownFigures({ progress, totals = [] }: StoredFigures = {}) {
  const named = (...names: (string | undefined)[]) => names.filter((name) => name !== undefined);
  return {
    board: named(progress, totals[0]),
    historyOnly: named(totals[1]),
    totals: named(...totals),
    bests: named(progress).map((name) => prefixed('best', name)),
  };
}

/** The answers that carry figures, with exactly those of one game. */
export function answersWith(figures: StoredFigures = {}) {
  const { board, historyOnly, totals, bests } = shownFigures(figures);
  const { breakdown } = figures;
  const byKind: object | undefined = breakdown && {
    [breakdown.name]: z.record(z.enum(breakdown.kinds), count),
  };
  const stats = z.extend(statsWith(totals, bests), { ...byKind });
  return {
    leaderboard: boardOf(entryWith(board)),
    challengeInfo: challengeInfoOf(entryWith(board)),
    matchInfo: matchOf(matchRunWith(board)),
    pilotProfile: profileOf(stats, pastRunWith(board, historyOnly)),
  };
}
