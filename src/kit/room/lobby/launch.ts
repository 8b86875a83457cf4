// The ways into a match: the host's Start, a rematch that all have asked for, and a public room's timer.
import { newMatchId } from '../../api/text/codes.ts';
import { notifyEveryone, type RoomContext } from '../context.ts';
import { playersNeeded, tooFew } from '../match/quorum.ts';
import { startMatch } from '../phases/phases.ts';
import { claimSlot } from '../phases/slot.ts';
import { decline, type Request } from '../request.ts';
import type { Seat } from '../state/record.ts';
import { hostOf, isPresent, unreadySeats } from '../state/seats.ts';
import { closeLineup, enterMatch, isSameLineup, keepAttempts, LOBBY_CHANGED } from './attempts.ts';
import { recheckTokens } from './identity.ts';
import { reviewTerms } from './terms.ts';

/** In a public room, how long a person who is ready waits for those who are not. */
const PUBLIC_WAIT_MS = 20_000;
/** How long a rematch waits for a pilot who has just dropped, and may be reloading. */
const REMATCH_GRACE_MS = 20_000;
/** With this many reports waiting for the database, no new match starts. */
const MAX_WAITING_REPORTS = 100;
const BACKLOG = 'Too many scores are waiting to be saved; try again later';
const NEVER = Number.POSITIVE_INFINITY;

export function setReady({ room, seat }: Request, ready: boolean, wantsRematch: boolean): void {
  if (!seat || room.match) return;
  if (room.record.phase === 'results') room.record.phase = 'lobby';
  Object.assign(seat, { ready, wantsRematch });
}

interface Launch {
  /** Whose address the match counts against. */
  readonly sponsor: Seat;
  /** See `LiveMatch.hurried`. */
  readonly hurried?: boolean;
  /** Asked once there is a slot, since the lobby may have changed while the directory answered. */
  confirm(): boolean;
  refused(reason: string): void;
}

function launch(room: RoomContext, { sponsor, hurried = false, confirm, refused }: Launch): void {
  if (room.claiming) return;
  const address = room.connections.ofPilot(sponsor.pilot.id)?.address ?? '';
  const claim = { matchId: newMatchId(room.ports.random), address };
  // Attempts are taken only once there is a slot, so a start that the cap refuses costs none.
  async function startPinned() {
    const entry = await enterMatch(room, claim.matchId);
    reviewTerms(room);
    if ('refusal' in entry) return refused(entry.refusal);
    if (!confirm()) return;
    const { rankings } = entry;
    if (!isSameLineup(room, rankings)) return refused(LOBBY_CHANGED);
    closeLineup(room, rankings);
    startMatch(room, claim, room.ports.now(), hurried, rankings);
    if (room.match) keepAttempts(room, claim.matchId, rankings);
  }
  async function settle(refusal: string | null) {
    reviewTerms(room);
    if (refusal) return refused(refusal);
    if (!confirm()) return;
    if (room.record.options.pinned) await startPinned();
    else startMatch(room, claim, room.ports.now(), hurried);
    if (room.match) recheckTokens(room);
    else for (const seat of room.record.seats) seat.idle = false;
  }
  if (room.outbox.size >= MAX_WAITING_REPORTS) refused(BACKLOG);
  else claimSlot(room, claim, settle);
}

function whyNotStart({ room, seat }: Request): string | null {
  if (!seat || seat !== hostOf(room.record)) return 'Only the host can start a match';
  if (room.match) return 'You cannot start a match during a match';
  const needed = playersNeeded(room);
  if (needed > 0) return tooFew(room, needed);
  const waiting = unreadySeats(room.record).map(({ playerId }) => playerId);
  return waiting.length > 0
    ? `Not everyone is ready: waiting for seat ${waiting.join(', ')}`
    : null;
}

export function startGame(request: Request, hurried = false): void {
  const { room, connection, seat } = request;
  const confirm = () => {
    const problem = whyNotStart(request);
    if (problem) decline(request, problem);
    return !problem && !connection.closed;
  };
  if (!confirm() || !seat) {
    // The host of a public room is as ready as anyone, which sets the timer going.
    if (seat && seat === hostOf(room.record) && room.record.options.public) {
      setReady(request, true, seat.wantsRematch);
    }
    return;
  }
  const refused = (reason: string) => {
    decline(request, reason);
    Object.assign(seat, { ready: false, wantsRematch: false });
  };
  launch(room, { sponsor: seat, hurried, confirm, refused });
}

function rematchAt(room: RoomContext): number {
  const { record } = room;
  if (playersNeeded(room) > 0) return NEVER;
  const host = hostOf(record);
  if (!host?.wantsRematch || !isPresent(host) || unreadySeats(record).length > 0) return NEVER;
  const undecided = record.seats.filter((seat) => !seat.ready);
  return Math.max(0, ...undecided.map((seat) => (seat.awaySince ?? 0) + REMATCH_GRACE_MS));
}

const isKeen = (seat: Seat) => seat.ready && !seat.pilot.bot;

/** The timer leaves out those who are not ready, so they do not count towards a minimum. */
const enoughAreReady = (room: RoomContext) =>
  playersNeeded(
    room,
    room.record.seats.filter((seat) => seat.ready),
  ) === 0;

function timerAt(room: RoomContext): number {
  const { seats, startsAt } = room.record;
  const wanted = seats.some((seat) => isKeen(seat) && isPresent(seat)) && enoughAreReady(room);
  return startsAt !== null && wanted ? startsAt : NEVER;
}

export const launchDeadline = (room: RoomContext): number =>
  room.match || room.claiming ? NEVER : Math.min(rematchAt(room), timerAt(room));

/** Starts a match that is due without anybody's Start. */
export function advanceLaunch(room: RoomContext, now: number): void {
  const { record } = room;
  if (room.match) return;
  reviewTerms(room);
  const timed = record.options.public && record.seats.some(isKeen) && enoughAreReady(room);
  record.startsAt = timed ? (record.startsAt ?? now + PUBLIC_WAIT_MS) : null;
  const sponsor = record.seats.find((seat) => seat.ready && isPresent(seat));
  if (!sponsor || now < launchDeadline(room)) return;
  launch(room, {
    sponsor,
    confirm() {
      const at = room.ports.now();
      if (at >= rematchAt(room)) return true;
      if (at < timerAt(room)) return false;
      // An idler in the world would only be a burden to the others.
      for (const seat of record.seats) seat.idle = !seat.ready;
      return true;
    },
    refused(reason) {
      notifyEveryone(room, reason);
      const host = hostOf(record);
      if (host?.wantsRematch) Object.assign(host, { ready: false, wantsRematch: false });
      if (record.startsAt !== null) record.startsAt = room.ports.now() + PUBLIC_WAIT_MS;
    },
  });
}
