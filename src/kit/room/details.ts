import { PAUSE_ALLOWANCE } from '../api/pauses.ts';
import type { ServerMessageBody } from '../protocol/index.ts';
import { MAX_NAMED_DEPARTED } from '../protocol/messages.ts';
import type { RoomContext } from './context.ts';
import { willBeRanked } from './lobby/terms.ts';
import { pauseEndsAt, pauseMsLeft, pausesLeft } from './match/pause-allowance.ts';
import { attemptsLeft, rankingOf } from './match/rankings.ts';
import { whyBenched } from './phases/lineup.ts';
import { awaitedSeats } from './phases/pausing.ts';
import { departed } from './phases/visitors.ts';
import type { Seat } from './state/record.ts';
import { countFreeSeats, emptySeats, ownerOf } from './state/seats.ts';

const numbers = (seats: readonly Seat[]) => seats.map(({ playerId }) => playerId);

/** The terms of a room with a fixed seed, as they stand for one pilot. */
export function roomChallenge(room: RoomContext, pilotId: string): ServerMessageBody {
  const { options, match, phase } = room.record;
  const { challenge, beat = '' } = options.pinned ?? {};
  const used = match?.pauses;
  return {
    type: 'RoomChallenge',
    payload: {
      id: challenge?.id ?? '',
      name: challenge?.name ?? '',
      beat,
      closesAt: challenge?.closesAt ?? null,
      attempts: challenge?.attempts ?? null,
      attemptsLeft: attemptsLeft(room, pilotId),
      ranking: rankingOf(room, pilotId),
      pauses: PAUSE_ALLOWANCE.count,
      pauseSeconds: PAUSE_ALLOWANCE.seconds,
      pausesLeft: used ? pausesLeft(used) : null,
      pauseMsLeft: used ? pauseMsLeft(used) : 0,
      pauseEndsAt: phase === 'paused' ? pauseEndsAt(used) : null,
    },
  };
}

/** What a page needs to explain the room, beyond RoomState. */
export function roomDetails(room: RoomContext): ServerMessageBody {
  const { record, match } = room;
  const { seats, results } = record;
  return {
    type: 'RoomDetails',
    payload: {
      ownerId: ownerOf(record)?.playerId ?? 0,
      ranked: willBeRanked(room),
      heldSeats: emptySeats(room).length - countFreeSeats(room),
      startsAt: record.startsAt ?? 0,
      rematch: match ? [] : numbers(seats.filter((seat) => seat.wantsRematch)),
      awaited: match ? numbers(awaitedSeats(room, match)) : [],
      givingUp: numbers(seats.filter((seat) => seat.givesUp)),
      benched: seats.flatMap((seat) => {
        const why = whyBenched(room, seat);
        return why ? [{ playerId: seat.playerId, why }] : [];
      }),
      departed: departed(room).slice(-MAX_NAMED_DEPARTED),
      resultsMode: results ? results.mode || record.options.mode : '',
      survived: results?.survived ?? false,
    },
  };
}
