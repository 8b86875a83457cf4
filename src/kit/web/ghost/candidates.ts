// The ghosts that a room has on offer.
import type { ChallengeInfo } from '../../api/challenges.ts';
import { isEntryOf, type LeaderboardEntry } from '../../api/leaderboard.ts';
import type { GhostPick, NamedGhost } from './choice.ts';

export interface Candidate {
  readonly pick: GhostPick;
  readonly kind: 'none' | 'link' | 'own' | 'leader' | 'friend';
  /** Its place on the board, if it was found there. */
  readonly entry?: LeaderboardEntry;
  readonly matchId?: string;
  readonly pilotId?: string;
}

export interface Offer {
  readonly board?: Pick<ChallengeInfo, 'leaders' | 'friends' | 'you'>;
  readonly you?: string;
  readonly linked?: NamedGhost;
  /** The board's entry for a link that names only a pilot. */
  readonly linkedEntry?: LeaderboardEntry | null;
}

export const keyOf = (pick: GhostPick): string =>
  typeof pick === 'string' ? pick : `${pick.matchId ?? ''} ${pick.pilotId ?? ''}`;

/** In the order in which they are the default, with `none` last. */
export function candidatesIn({ board, you, linked, linkedEntry }: Offer): Candidate[] {
  const found: Candidate[] = [];
  function offer(
    kind: Candidate['kind'],
    pick: GhostPick,
    entry: LeaderboardEntry | null | undefined,
    pilotId = entry?.pilotId,
  ) {
    if (!entry || found.some((other) => keyOf(other.pick) === keyOf(pick))) return;
    found.push({ kind, pick, entry, matchId: entry.matchId, pilotId });
  }

  if (linked?.matchId) found.push({ kind: 'link', pick: linked, ...linked });
  else if (linked) offer('link', linked, linkedEntry, linked.pilotId);
  offer('own', 'own', board?.you?.best, you);
  offer('leader', 'leader', board?.leaders[0]);
  for (const entry of board?.friends ?? []) {
    if (!isEntryOf(entry, you)) offer('friend', { pilotId: entry.pilotId }, entry);
  }
  return [...found, { kind: 'none', pick: 'none' }];
}

/** What was picked, if it is still on offer. Otherwise the first that has a replay. */
export function chosenAmong(candidates: readonly Candidate[], pick: GhostPick | undefined) {
  return (
    candidates.find((each) => pick && keyOf(each.pick) === keyOf(pick)) ??
    candidates.find(({ entry }) => entry?.hasReplay ?? true)
  );
}
