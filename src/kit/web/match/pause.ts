// Why a match is paused, in words.

import { t } from '../game/wording.ts';
import {
  benchedFor,
  listNames,
  peopleIn,
  type RoomAndView,
  type Seat,
} from '../members/room-props.ts';

/** The last living pilots, while the match waits for them. */
export const awaitedPilots = ({ room, view }: RoomAndView): Seat[] =>
  room.seats.filter(({ playerId }) => view.details?.awaited.includes(playerId));

/** Those whose votes hold the match. */
export const pausedBy = ({ room }: RoomAndView): Seat[] =>
  room.seats.filter(({ pauseVote }) => pauseVote);

export function pauseReason(props: RoomAndView): string {
  const awaited = awaitedPilots(props);
  if (awaited.length > 0) {
    const who = awaited.length === 1 ? 'the last player' : 'the last players';
    return `Waiting for ${listNames(awaited)}, ${t(`${who} playing`)}`;
  }
  const callers = pausedBy(props);
  if (callers.length > 0) return `${listNames(callers)} paused the match`;
  const loading = peopleIn(props.room).filter(
    ({ playerId, away }) => !away && benchedFor(props.view, playerId) === 'loading',
  );
  if (loading.length > 0) return `Waiting for ${listNames(loading)} to load`;
  return t('Waiting for a player to return');
}
