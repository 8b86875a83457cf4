import * as z from 'zod/mini';
import { leadOver } from '../../client/playback/ghost.ts';
import { isCooperative } from '../../game/options.ts';
import { saved } from '../browser/saved.ts';
import { page } from '../game/page.ts';
import { nameInSentence } from '../members/room-props.ts';
import { formatNumber } from '../ui/format.ts';
import type { LoadedGhost } from './use-room-ghost.ts';

const race = z.nullable(z.object({ matchId: z.string(), name: z.string(), score: z.number() }));

/** The ghost of the latest match in this tab. Its results outlast a reload, and so must this. */
const lastRace = saved('last-race', 1, race, 'sessionStorage');

function finalScoreOf({ replay, run, match }: LoadedGhost): number | undefined {
  const member = replay.crew[run];
  const stored = match?.runs.find(({ pilotId }) => pilotId === member?.pilotId);
  // Where lower is better, a run that was cut short has a score that means nothing.
  if (page.game.lowerIsBetter && !stored?.ranked) return undefined;
  return (isCooperative(page.game, replay.mode) ? (stored ?? member) : member)?.score;
}

export function noteRace(matchId: string, ghost: LoadedGhost | null): void {
  const score = ghost ? finalScoreOf(ghost) : undefined;
  const name = ghost?.crew[ghost.run]?.name ?? '';
  lastRace.write(score === undefined ? null : { matchId, name, score });
}

/** How a finished run compares with the ghost that it played against, if it had one. */
export function raceOutcome(matchId: string, score: number): string | undefined {
  const theirs = lastRace.read();
  if (theirs?.matchId !== matchId) return undefined;
  const lead = leadOver(page.game, score, theirs.score);
  const ghost = `the ghost of ${nameInSentence(theirs)}`;
  if (lead === 0) return `Level with ${ghost}`;
  return `${formatNumber(Math.abs(lead))} ${lead > 0 ? 'ahead of' : 'behind'} ${ghost}`;
}
