import { formatCombo } from '../../figures.ts';
import type { Payload } from '../../wire/protocol.ts';

type Run = Payload<'MatchResults'>['runs'][number];

interface Contest {
  title: string;
  reason: string;
  /** The highest wins, and it must be above `floor` to mean anything. */
  figure(run: Run): number;
  floor: number;
}

const CONTESTS: Contest[] = [
  { title: 'Ace', reason: 'Top score', figure: (run) => run.score, floor: 0 },
  { title: 'Giant killer', reason: 'Most bosses', figure: (run) => run.bossKills, floor: 0 },
  { title: 'Hunter', reason: 'Most kills', figure: (run) => run.kills, floor: 0 },
  { title: 'Hot streak', reason: 'Best combo', figure: (run) => run.bestCombo, floor: 10 },
  { title: 'Hard to hit', reason: 'Fewest ships lost', figure: (run) => -run.deaths, floor: -256 },
];

/** A tie counts, unless everyone shares it. */
function wins({ figure, floor }: Contest, run: Run, runs: Run[]): boolean {
  const figures = runs.map(figure);
  const own = figure(run);
  return own > floor && own === Math.max(...figures) && own > Math.min(...figures);
}

/** For a pilot who led in nothing or flew alone: the best thing that is true of their own run. */
function soloDistinction({ bossKills, bestCombo, kills, wave }: Run) {
  if (bossKills > 0) return { title: 'Boss breaker', reason: 'Brought down a boss' };
  if (bestCombo >= 20) return { title: 'On a roll', reason: `Chained ${formatCombo(bestCombo)}` };
  if (kills > 1) return { title: 'Line holder', reason: `Stopped ${kills} enemies` };
  return { title: 'Brave heart', reason: `Flew into wave ${Math.max(wave, 1)}` };
}

/** Gives each run one true distinction. Those who won fewest contests choose first, and none is given twice. */
export function distinguish(runs: Run[]) {
  const credits = runs.map((run) => ({
    run,
    won: CONTESTS.filter((contest) => wins(contest, run, runs)),
    ...soloDistinction(run),
  }));
  const taken = new Set<Contest>();
  for (const credit of credits.toSorted((a, b) => a.won.length - b.won.length)) {
    const contest = credit.won.find((each) => !taken.has(each));
    if (!contest) continue;
    taken.add(contest);
    credit.title = contest.title;
    credit.reason = contest.reason;
  }
  return credits.map(({ run, title, reason }) => ({ run, title, reason }));
}
