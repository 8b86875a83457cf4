import { type ChallengeInfo, challengeInfo } from '../../api/challenges.ts';
import { isRefusal, request } from '../state/http.ts';
import { currentPilot, loss } from '../state/pilot.ts';
import { useTimedAnswer } from './clock.tsx';

export async function fetchChallenge(
  id: string,
  token: string | undefined,
): Promise<ChallengeInfo> {
  const path = `/api/challenges/${id}`;
  if (!token) return request(challengeInfo, path);
  const headers = { Authorization: `Bearer ${token}` };
  return request(challengeInfo, path, { headers }).catch((error) => {
    // The check-in deals with a token that has ended. The challenge is worth showing meanwhile.
    if (!isRefusal(error, 'unauthorized')) throw error;
    return request(challengeInfo, path);
  });
}

const changesAt = ({ state, opensAt, closesAt }: ChallengeInfo) =>
  ({ upcoming: opensAt, open: closesAt, closed: null })[state];

/** A challenge as this browser's pilot sees it. It follows the opening and the close. */
export function useChallenge(id: string) {
  const pilot = currentPilot.useValue();
  const token = loss.useValue() ? undefined : pilot?.token;
  return useTimedAnswer(`${id} ${token}`, () => fetchChallenge(id, token), changesAt);
}
