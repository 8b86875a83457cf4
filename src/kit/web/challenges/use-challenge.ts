import type { ChallengeInfo } from '../../api/challenges.ts';
import { fetchChallenge } from '../state/challenges.ts';
import { currentPilot, loss } from '../state/pilot.ts';
import { useTimedAnswer } from './clock.tsx';

const changesAt = ({ state, opensAt, closesAt }: ChallengeInfo) =>
  ({ upcoming: opensAt, open: closesAt, closed: null })[state];

/** A challenge as this browser's pilot sees it. It follows the opening and the close. */
export function useChallenge(id: string) {
  const pilot = currentPilot.useValue();
  const token = loss.useValue() ? undefined : pilot?.token;
  return useTimedAnswer(`${id} ${token}`, () => fetchChallenge(id, token), changesAt);
}
