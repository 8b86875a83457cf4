// A challenge that a request names.
import { type ChallengeTerms, PAST_DAILY_DAYS } from '../../api/challenges.ts';
import {
  CHALLENGE_ID_RULE,
  dailyStart,
  isoTime,
  isReservedId,
  normaliseChallengeId,
} from '../../api/text/challenge-ids.ts';
import type { HostedGame } from '../../game/hosted-game.ts';
import { challengeFor, findChallenge } from '../../store/challenges/challenges.ts';
import { Refusal } from './refusal.ts';

export function requireChallengeId(typed: string): string {
  const id = normaliseChallengeId(typed);
  if (!id) throw new Refusal('invalid_request', `The challenge's id ${CHALLENGE_ID_RULE}.`);
  return id;
}

function whyMissing(id: string): string {
  if (!isReservedId(id)) return 'It may have been deleted.';
  if (dailyStart(id) === null) return 'There is no such day: the order is year, month, day.';
  return `A day on which nobody came is kept for ${PAST_DAILY_DAYS} days.`;
}

export const noSuchChallenge = (id: string): Refusal =>
  new Refusal('challenge_not_found', `No challenge has the id ${id}. ${whyMissing(id)}`);

/** A challenge to show, whether or not it is open. */
export async function requireChallenge(
  db: D1Database,
  game: HostedGame,
  typed: string,
  now: number,
) {
  const id = requireChallengeId(typed);
  const challenge = await findChallenge(db, game, id, now);
  if (!challenge) throw noSuchChallenge(id);
  return challenge;
}

/** The terms of a challenge that a room can be made for: one that is open, or has closed. */
export async function requireFlyable(
  db: D1Database,
  game: HostedGame,
  typed: string,
  now: number,
): Promise<ChallengeTerms> {
  const id = requireChallengeId(typed);
  const found = await challengeFor(db, game, id, now);
  if (found.state === 'missing') throw noSuchChallenge(id);
  if (found.state === 'upcoming') {
    const time = isoTime(found.opensAt);
    throw new Refusal('challenge_not_open', `${found.name} is not open yet. It opens at ${time}.`, {
      'Retry-After': String(Math.ceil(found.opensAt - now / 1000)),
    });
  }
  if (found.state === 'retired') {
    const message = `${found.name} has rules that this server no longer runs. Its board can still be read.`;
    throw new Refusal('rules_retired', message);
  }
  return found.terms;
}
