// A match or a replay that a request names.
import { KEPT_CHALLENGE_REPLAYS } from '../../api/challenges.ts';
import { PROTECTED_RANKS, REPLAY_DAYS } from '../../api/replays.ts';
import type { HostedGame } from '../../game/hosted-game.ts';
import { readMatch, readReplay } from '../../store/scores/matches.ts';
import { Refusal } from './refusal.ts';
import { requireMatchId } from './typed-codes.ts';

export async function requireMatch(
  db: D1Database,
  game: HostedGame,
  typed: string,
  missing: 'match_not_found' | 'replay_not_found',
) {
  const id = requireMatchId(typed, missing);
  const match = await readMatch(db, game, id);
  if (!match) throw new Refusal(missing, `No match has the id ${id}.`);
  return match;
}

/** The match is read first, so that one which ends between the two reads does not look expired. */
export async function requireReplay(
  db: D1Database,
  { matchId, finishedAt }: { matchId: string; finishedAt: number | null },
) {
  if (finishedAt === null)
    throw new Refusal(
      'match_running',
      'This match is still running. Its replay comes when it ends.',
    );
  const file = await readReplay(db, matchId);
  if (file) return file;
  throw new Refusal(
    'replay_expired',
    `This replay is no longer kept. Replays last up to ${REPLAY_DAYS} days, or longer in an all-time top ${PROTECTED_RANKS} or a challenge's top ${KEPT_CHALLENGE_REPLAYS}. An interrupted match may have none.`,
  );
}
