// The start of a match on a fixed seed: whether it may start, and taking each ranked pilot's attempt.
import equal from 'fast-deep-equal';
import { isCooperative } from '../../game/options.ts';
import type { Ranking } from '../../protocol/messages.ts';
import { notify, type RoomContext } from '../context.ts';
import { canPlayPinned, entrantsIn, nextRankings } from '../match/rankings.ts';
import { freeSeat } from '../phases/presence.ts';
import { nextRuleset } from '../views.ts';
import {
  agreedPart,
  followWindow,
  logChallengeFailure,
  patiently,
  refreshChallenge,
  TERMS_CHANGED,
} from './challenge.ts';
import { canFollow, SHUT_OUT, welcome } from './joining.ts';

type Rankings = Record<string, Ranking>;

/** Who flies ranked, or the words of a refusal. */
export type Entry = { rankings: Rankings } | { refusal: string };

const NO_ANSWER =
  'Attempts cannot be counted just now, so the match did not start. It cost no attempt. Try again in a moment';
export const LOBBY_CHANGED =
  'Something changed as the match was starting. It cost no attempt. Try again';

const UNRANKED_BECAUSE: Partial<Record<Ranking, string>> = {
  closed: 'the challenge has closed',
  withdrawn: 'the challenge was deleted',
  noAttempts: 'you have no attempts left',
  crewmate: 'someone on your team has no attempts left. It costs you none',
};

function whyNotPlay(room: RoomContext): string | null {
  const { game, record, connections } = room;
  const terms = record.options.pinned?.challenge;
  if (!canPlayPinned(room))
    return 'The game was updated, and no longer has the rules that this seed was played under';
  if (terms && record.challenge?.state === 'upcoming')
    return `This challenge now opens on ${new Date(terms.opensAt * 1000).toUTCString()}`;
  if (!connections.joined().every((each) => canFollow(game, each, nextRuleset(room))))
    return 'Someone here is on the snapshot stream, which this challenge is too big for';
  return null;
}

/** Notes the attempts as owed back before it takes them, so that no restart or lost answer keeps them. */
async function takeAttempts(room: RoomContext, matchId: string, pilotIds: string[]) {
  const { record, ports } = room;
  const terms = record.options.pinned?.challenge;
  if (!terms) return null;
  const owe = () => void record.challenge?.refunds.push({ matchId, pilotIds });
  owe();
  room.advance();
  await ports.storage.confirmed();
  const taking = ports.records.startAttempts(terms, matchId, pilotIds);
  try {
    return await patiently(room, taking);
  } catch (error) {
    // The write may yet land after its refund has.
    const oweAgain = () => {
      if (terms.attempts === null) return;
      owe();
      room.advance();
    };
    taking.then(oweAgain, oweAgain).catch((late) => logChallengeFailure(room, late));
    throw error;
  }
}

/** Another room or device took someone's last attempt in the moment since it was read. */
function withoutAttempts(room: RoomContext, rankings: Rankings, granted: string[]): Rankings {
  const spent = entrantsIn(rankings).filter((pilotId) => !granted.includes(pilotId));
  const spoilt = spent.length > 0 && isCooperative(room.game, room.record.options.mode);
  const entries = Object.entries(rankings).map(([pilotId, ranking]): [string, Ranking] => [
    pilotId,
    spent.includes(pilotId) ? 'noAttempts' : spoilt ? 'crewmate' : ranking,
  ]);
  return Object.fromEntries(entries);
}

/** Never fails. The lobby may change while it waits, so the caller confirms the start again. */
export async function enterMatch(room: RoomContext, matchId: string): Promise<Entry> {
  const { options } = room.record;
  const agreed = agreedPart(options.pinned);
  const answered = await refreshChallenge(room).then(
    () => true,
    (error) => void logChallengeFailure(room, error),
  );
  followWindow(room, room.ports.now());
  const refusal = equal(agreed, agreedPart(options.pinned)) ? whyNotPlay(room) : TERMS_CHANGED;
  if (refusal) return { refusal };

  const rankings = nextRankings(room);
  const entrants = entrantsIn(rankings);
  if (entrants.length === 0) return { rankings };
  // With no limit there is nothing to dodge, so an outage need not keep anyone from playing.
  const inOutage =
    options.pinned?.challenge?.attempts === null ? { rankings } : { refusal: NO_ANSWER };
  if (!answered) return inOutage;
  return takeAttempts(room, matchId, entrants).then(
    (granted): Entry =>
      granted ? { rankings: withoutAttempts(room, rankings, granted) } : { refusal: LOBBY_CHANGED },
    (error) => {
      logChallengeFailure(room, error);
      return inOutage;
    },
  );
}

/** Whether those who would start now are the ones whose attempts were taken, and still with no bot. */
export function isSameLineup(room: RoomContext, rankings: Rankings): boolean {
  if (entrantsIn(rankings).length === 0) return true;
  const now = nextRankings(room);
  const pilotsOf = (each: Rankings) => Object.keys(each).sort();
  return equal(pilotsOf(now), pilotsOf(rankings)) && !Object.values(now).includes('bots');
}

/**
 * Just before a ranked match starts. Whoever has a seat and no part in it watches instead, since
 * joining later would be a run that no attempt paid for.
 */
export function closeLineup(room: RoomContext, rankings: Rankings): void {
  if (entrantsIn(rankings).length === 0) return;
  for (const seat of room.record.seats) {
    if (rankings[seat.pilot.id] || seat.waitsForNext) continue;
    freeSeat(room, seat);
    const connection = room.connections.ofPilot(seat.pilot.id);
    if (!connection) continue;
    welcome(room, connection, seat.pilot);
    notify(room, connection, SHUT_OUT);
  }
}

/** Once the match has started: its attempts are spent, and whoever is unranked is told why. */
export function keepAttempts(room: RoomContext, matchId: string, rankings: Rankings): void {
  const { challenge } = room.record;
  if (!challenge) return;
  const entrants = entrantsIn(rankings);
  if (entrants.length > 0)
    challenge.refunds = challenge.refunds.filter((refund) => refund.matchId !== matchId);
  for (const pilotId of entrants)
    challenge.attemptsUsed[pilotId] = (challenge.attemptsUsed[pilotId] ?? 0) + 1;
  room.challengeLookup.stale = true;
  for (const [pilotId, ranking] of Object.entries(rankings)) {
    const connection = room.connections.ofPilot(pilotId);
    const reason = UNRANKED_BECAUSE[ranking];
    if (connection && reason) notify(room, connection, `This run is unranked, because ${reason}`);
  }
}
