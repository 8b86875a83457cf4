// What the lobby and the results tell a pilot about the next match, and who it waits for.
import { page } from '../game/page.ts';
import { t } from '../game/wording.ts';
import {
  benchedFor,
  hasFreeSeat,
  listNames,
  peopleIn,
  pilotIn,
  type RoomAndView,
  type Seat,
} from '../members/room-props.ts';

const watching = (props: RoomAndView) =>
  `You are watching. ${hasFreeSeat(props) ? 'A seat is free.' : 'The match will show here when it starts.'}`;

/** The guests who are here and not ready. */
export const unready = ({ room }: RoomAndView): Seat[] =>
  peopleIn(room).filter((seat) => !seat.host && !seat.ready && !seat.away);

/** How many more it takes to reach the game's minimum. Wingmen count, and those who are away do not. */
export function playersNeeded({ room, view }: RoomAndView): number {
  const { minPlayers = 1 } = page.game;
  const playing = room.seats.filter(
    (seat) => !seat.away && benchedFor(view, seat.playerId) !== 'bot',
  );
  return minPlayers > 1 ? Math.max(0, minPlayers - playing.length) : 0;
}

const shortOf = (needed: number) =>
  t(`${needed === 1 ? '1 more player is' : `${needed} more players are`} needed to start.`);

/** A room that sends no details knows only of being ready. */
export const wantsRematch = ({ view }: RoomAndView, seat: Seat): boolean =>
  view.details?.rematch.includes(seat.playerId) ?? seat.ready;

export function lobbyAdvice(props: RoomAndView): string {
  const { room, view } = props;
  const you = pilotIn(room, view.seat);
  const awaited = unready(props);
  if (!you) return watching(props);
  const needed = playersNeeded(props);
  if (needed > 0) return shortOf(needed);
  if (!you.host && !you.ready) return t('Press Ready when you are set to play.');
  if (awaited.length > 0) {
    const hurry = you.host && room.public && view.startsAt === null;
    return `Waiting for ${listNames(awaited)}.${hurry ? ' Start sets a timer.' : ''}`;
  }
  if (!you.host)
    return view.startsAt === null ? 'Waiting for the host to start.' : 'You are ready.';
  if (peopleIn(room).length > 1) return 'Everyone is ready.';
  if (page.game.seats === 1) return 'Start when you like. Friends can watch.';
  if (view.challenge?.ranking === 'ranked') return 'Start when you like. Latecomers will watch.';
  return `Start now if you like. ${room.public ? 'Others' : 'Friends'} can drop in mid-match.`;
}

export function rematchAdvice(props: RoomAndView): string {
  const { room, view } = props;
  const you = pilotIn(room, view.seat);
  if (!you) return watching(props);
  const needed = playersNeeded(props);
  if (needed > 0) return shortOf(needed);
  const people = peopleIn(room);
  if (!wantsRematch(props, you)) {
    const inFavour = people.filter((seat) => !seat.away && wantsRematch(props, seat));
    if (inFavour.length === 0) return t('One more match?');
    return `${listNames(inFavour)} ${inFavour.length === 1 ? 'wants' : 'want'} a rematch.`;
  }
  const awaited = unready(props);
  if (awaited.length > 0) return `Waiting for ${listNames(awaited)}.`;
  const host = people.find((seat) => seat.host);
  if (host && !wantsRematch(props, host)) return `Waiting for the host, ${listNames([host])}.`;
  const away = people.filter((seat) => seat.away);
  if (away.length > 0) return `Waiting for ${listNames(away)} to come back.`;
  return view.details ? 'Starting…' : 'The host can start from the lobby.';
}
