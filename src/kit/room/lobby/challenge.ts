// Keeps a challenge's room up to date with the database, which has the say on terms and attempts.
import equal from 'fast-deep-equal';
import { challengeState } from '../../api/challenges.ts';
import { type PinnedSetup, pinnedOptions } from '../../api/rooms.ts';
import { notify, notifyEveryone, type RoomContext } from '../context.ts';
import { attemptsLeft } from '../match/rankings.ts';
import { followPinnedVersion } from '../phases/new-rules.ts';
import type { ChallengeRecord } from '../state/record.ts';

/** For each question to the database, since a start waits for the answer. */
const PATIENCE_MS = 4000;
const RETRY_MS = 15_000;
const NEVER = Number.POSITIVE_INFINITY;

export const TERMS_CHANGED =
  'The terms of this challenge have changed. Look again before you start';

export function patiently<T>({ ports }: RoomContext, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const cancel = ports.later(PATIENCE_MS, () => reject(new Error('No answer in time')));
    work.then(resolve, reject).finally(cancel);
  });
}

export const logChallengeFailure = ({ ports, record }: RoomContext, error: unknown): void =>
  ports.log('challenge_lookup_failed', { room: record.code, error: String(error) });

const stateAt = (pinned: PinnedSetup | undefined, now: number): ChallengeRecord['state'] =>
  pinned?.challenge ? challengeState(pinned.challenge, now) : 'withdrawn';

export function followWindow({ record }: RoomContext, now: number): void {
  const { challenge, options } = record;
  if (challenge && challenge.state !== 'withdrawn') challenge.state = stateAt(options.pinned, now);
}

/** What a pilot agrees to by starting. A new seed, name or window is no reason to ask again. */
export const agreedPart = (pinned: PinnedSetup | undefined) => [
  pinned?.mode,
  pinned?.options,
  pinned?.challenge?.attempts,
];

function adopt(room: RoomContext, pinned: PinnedSetup): void {
  const { options } = room.record;
  const old = options.pinned;
  const start = (setup?: PinnedSetup) => [setup?.ruleset, setup?.seed, setup?.options];
  const beat = equal(start(old), start(pinned)) && old?.beat;
  Object.assign(options, pinnedOptions({ ...pinned, ...(beat && { beat }) }));
  if (!equal(agreedPart(old), agreedPart(pinned))) notifyEveryone(room, TERMS_CHANGED);
  followPinnedVersion(room);
}

async function giveRefunds(room: RoomContext, challenge: ChallengeRecord) {
  for (const refund of [...challenge.refunds]) {
    await room.ports.records.refundAttempts(refund.matchId, refund.pilotIds);
    challenge.refunds = challenge.refunds.filter((each) => each !== refund);
  }
}

/** Hands back the attempts that are owed, and then reads the terms and everyone's attempts. */
export async function refreshChallenge(room: RoomContext): Promise<void> {
  const { record, connections, ports } = room;
  const { challenge } = record;
  const id = record.options.pinned?.challenge?.id;
  if (!challenge || !id) return;
  const pilotIds = [
    ...new Set([...record.seats, ...connections.joined()].flatMap(({ pilot }) => pilot?.id ?? [])),
  ];
  const turn = ++room.challengeLookup.turn;
  if (!record.match) room.challengeLookup.stale = false;
  const read = giveRefunds(room, challenge).then(() => ports.records.findChallenge(id, pilotIds));
  const found = await patiently(room, read);
  // A match keeps the terms that it started under, and a later question has the newer answer.
  if (record.match || turn !== room.challengeLookup.turn) return;
  challenge.state = stateAt(found?.pinned, ports.now());
  if (!found) return;
  const knewOfNone = pilotIds.filter((pilotId) => attemptsLeft(room, pilotId) === 0);
  adopt(room, found.pinned);
  challenge.attemptsUsed = Object.fromEntries(
    pilotIds.map((pilotId) => [pilotId, found.attemptsUsed[pilotId] ?? 0]),
  );
  // RoomChallenge tells the others.
  for (const connection of connections.joined().filter(({ wantsDetails }) => !wantsDetails)) {
    const pilotId = connection.pilot?.id ?? '';
    if (attemptsLeft(room, pilotId) === 0 && !knewOfNone.includes(pilotId))
      notify(room, connection, 'You have no attempts left, so your next run is unranked');
  }
}

export function advanceChallenge(room: RoomContext, now: number): void {
  const { record, challengeLookup: lookup } = room;
  if (!record.challenge) return;
  followWindow(room, now);
  const wanted = record.challenge.refunds.length > 0 || (lookup.stale && !record.match);
  if (!wanted || room.claiming || now < lookup.notBefore) return;
  lookup.notBefore = NEVER;
  refreshChallenge(room)
    .then(
      () => {
        lookup.notBefore = 0;
      },
      (error) => {
        logChallengeFailure(room, error);
        lookup.stale = true;
        lookup.notBefore = room.ports.now() + RETRY_MS;
      },
    )
    .then(room.advance)
    .catch((error) => logChallengeFailure(room, error));
}

export function challengeDeadline({ record, claiming, challengeLookup }: RoomContext): number {
  const { challenge, options } = record;
  const terms = options.pinned?.challenge;
  if (!challenge || !terms) return NEVER;
  const turnsAt = { upcoming: terms.opensAt, open: terms.closesAt, closed: null, withdrawn: null };
  const owing = challenge.refunds.length > 0 && !claiming;
  return Math.min(
    (turnsAt[challenge.state] ?? NEVER) * 1000,
    owing ? challengeLookup.notBefore : NEVER,
  );
}
