import { leadOver } from '../../client/playback/ghost.ts';
import { isCooperative } from '../../game/options.ts';
import { watched } from '../browser/watched.ts';
import { page } from '../game/page.ts';
import { nameInSentence } from '../members/room-props.ts';
import { formatNumber } from '../ui/format.ts';
import type { LoadedGhost } from './use-room-ghost.ts';

/** The ghost of the latest match in this tab, for its results. */
export const lastRace = watched<{ matchId: string; ghost: LoadedGhost } | null>(null);

/** How a finished run compares with the ghost that it played against, if it had one. */
export function raceOutcome(matchId: string, score: number): string | undefined {
  const race = lastRace.get();
  if (race?.matchId !== matchId) return undefined;
  const { replay, crew, run, match } = race.ghost;
  const member = replay.crew[run];
  const stored = match?.runs.find(({ pilotId }) => pilotId === member?.pilotId);
  // Where lower is better, a run that was cut short has a score that means nothing.
  if (!member || (page.game.lowerIsBetter && !stored?.ranked)) return undefined;
  const theirs = isCooperative(page.game, replay.mode) ? (stored ?? member) : member;
  const lead = leadOver(page.game, score, theirs.score);
  const ghost = `the ghost of ${nameInSentence(crew[run] ?? { name: '' })}`;
  if (lead === 0) return `Level with ${ghost}`;
  return `${formatNumber(Math.abs(lead))} ${lead > 0 ? 'ahead of' : 'behind'} ${ghost}`;
}
