import { type ChallengeInfo, challengeInfo } from '../../api/challenges.ts';
import { isRefusal, request } from './http.ts';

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
