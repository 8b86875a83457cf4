// Who won a match, and how to say so.
import { bestFirst } from '../../game/ranking.ts';
import type { Payload } from '../../protocol/index.ts';

type Run = Pick<Payload<'MatchResults'>['runs'][number], 'pilotId' | 'name' | 'score'> & {
  unfinished?: boolean;
};

/** The best first. Those with the same score share a place, and an unfinished run has none: 0. */
export function standings<R extends Run>(runs: readonly R[], lowerIsBetter = false) {
  const sorted = runs.toSorted(bestFirst({ lowerIsBetter }));
  return sorted.map((run) => ({
    run,
    place: run.unfinished ? 0 : 1 + sorted.findIndex(({ score }) => score === run.score),
  }));
}

/** Nothing for a match of one. `you` is the reader's pilot id. */
export function verdict(placed: readonly { run: Run; place: number }[], you?: string) {
  const winners = placed.filter(({ place }) => place === 1).map(({ run }) => run);
  const [winner] = winners;
  if (!winner || placed.length === 1) return undefined;
  if (winners.length === placed.length) return 'All level';
  const yours = winners.some(({ pilotId }) => pilotId === you);
  if (winners.length > 1) return yours ? 'You share the win' : 'A shared win';
  return yours ? 'You win' : `\u2068${winner.name}\u2069 wins`;
}
