// Who shares the one score of a cooperative match.
import { isWingmanId } from '../../api/wingmen.ts';
import type { HostedGame } from '../../game/hosted-game.ts';
import { isCooperative } from '../../game/options.ts';
import type { Results } from '../state/record.ts';

type Runs = Results['runs'];

/** A pilot is in the crew if they played at least this share as long as whoever played longest. */
const MEMBER_SHARE = 1 / 4;

/**
 * Gives each member the crew's result, which is the best that any of them saw. Anyone else is a
 * guest, who keeps their own counts and has no score. `runs` come best first.
 */
export function shareResult(game: HostedGame, runs: Runs): Runs {
  const longest = Math.max(...runs.map(({ duration }) => duration));
  const members = runs.filter(({ duration }) => duration >= longest * MEMBER_SHARE);
  const [best] = members;
  if (!best) return runs;
  const progress = game.figures?.progress;
  const shared = {
    score: best.score,
    ranked: best.ranked,
    won: best.won ?? 0,
    players: Math.min(members.length, game.seats),
    unfinished: best.unfinished,
    ...(progress && { [progress]: Math.max(...members.map((run) => Number(run[progress]))) }),
  };
  const guests = runs.filter((run) => !members.includes(run));
  return [
    ...members.map((run) => ({ ...run, ...shared })),
    ...guests.map((run) => ({ ...run, score: 0, won: 0, ranked: false, guest: true })),
  ];
}

export const hasWon = (game: HostedGame, { mode, runs }: Pick<Results, 'mode' | 'runs'>): boolean =>
  isCooperative(game, mode) && runs.some((run) => run.won);

/** The members' ids, sorted. */
export const crewIn = (runs: Runs): string[] =>
  runs
    .filter(({ guest, pilotId }) => !guest && !isWingmanId(pilotId))
    .map(({ pilotId }) => pilotId)
    .sort();
