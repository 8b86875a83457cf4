// The reasons for a match to stand still: a vote, nobody flying, or its last living pilot away.
import { type LiveMatch, notify, notifyEveryone, type RoomContext } from '../context.ts';
import { mayPause } from '../match/pause-allowance.ts';
import { wingmenOf } from '../match/wingmen.ts';
import { decline, type Request } from '../request.ts';
import type { Participant, Seat } from '../state/record.ts';
import { isActive, sitsOut } from './lineup.ts';

const NO_PAUSES = 'This run has used up its pauses';

const runOf = ({ record }: LiveMatch, { pilot }: Participant): number =>
  record.crew.findIndex((each) => each.pilot.id === pilot.id);

const canPlay = ({ game }: RoomContext, match: LiveMatch, who: Participant): boolean =>
  game.canPlay?.(match.runner.world, who.playerId, runOf(match, who)) ?? true;

/** One who is down only for a moment keeps theirs, or a lone vote would carry in that moment. */
const hasVote = (room: RoomContext, match: LiveMatch, seat: Seat): boolean =>
  !seat.pilot.bot &&
  isActive(room, seat) &&
  (!room.game.isDown?.(match.runner.world, seat.playerId) || canPlay(room, match, seat));

/** Living people who are flying have a vote. */
export function countPauseVotes(room: RoomContext, match: LiveMatch) {
  const voters = room.record.seats.filter((seat) => hasVote(room, match, seat));
  return { votes: voters.filter((seat) => seat.pauseVote).length, voters: voters.length };
}

export function votePause(request: Request, pause: boolean): void {
  const { room, seat, now } = request;
  const { match } = room;
  if (!seat || !match) return;
  if (pause && !mayPause(match.record.pauses, now)) {
    decline(request, NO_PAUSES);
    return;
  }
  const nobodyObjects = !seat.pilot.bot && countPauseVotes(room, match).votes === 0;
  if (!pause && (seat.pauseVote || hasVote(room, match, seat) || nobodyObjects)) {
    match.record.pausedByVote = false;
  }
  seat.pauseVote = pause;
}

/** The absent pilots without whom those who are flying have lost. */
export function awaitedSeats(room: RoomContext, match: LiveMatch): Seat[] {
  const { seats } = room.record;
  const active = seats.filter((seat) => isActive(room, seat));
  if (active.length === 0 || active.length === seats.length) return [];
  if ([...active, ...wingmenOf(room)].some((each) => canPlay(room, match, each))) return [];
  return seats.filter(
    (seat) => runOf(match, seat) >= 0 && !sitsOut(room, seat) && canPlay(room, match, seat),
  );
}

/** Whether every person who waits for the last living pilot has had enough. */
export function hasGivenUp(room: RoomContext): boolean {
  const { seats } = room.record;
  if (!seats.some((seat) => seat.givesUp)) return false;
  const waiting = seats.filter((seat) => !seat.pilot.bot && isActive(room, seat));
  return waiting.length > 0 && waiting.every((seat) => seat.givesUp);
}

/** Brings the votes up to date, and says whether the match must stand still. */
export function mustPause(room: RoomContext, match: LiveMatch, now: number): boolean {
  const { seats } = room.record;
  if (seats.some((seat) => seat.pauseVote) && !mayPause(match.record.pauses, now)) {
    for (const seat of seats) seat.pauseVote = false;
    notifyEveryone(room, NO_PAUSES);
  }
  // A pause that has carried lasts until someone asks to go on. A mere arrival does not end it.
  if (seats.some((seat) => seat.pauseVote)) {
    const { votes, voters } = countPauseVotes(room, match);
    match.record.pausedByVote ||= voters > 0 && votes === voters;
  } else {
    match.record.pausedByVote = false;
  }
  const awaiting = awaitedSeats(room, match).length > 0;
  if (!awaiting) for (const seat of seats) seat.givesUp = false;
  else if (room.record.phase !== 'paused') {
    // RoomDetails tells the others, for just as long as it is true.
    for (const connection of room.connections.joined()) {
      if (!connection.wantsDetails)
        notify(room, connection, 'The match is paused until its last living pilot is back');
    }
  }
  return awaiting || match.record.pausedByVote || !seats.some((seat) => isActive(room, seat));
}
