// Where a pilot is, who hears of it, and invitations to come along.

import { hasMatch } from '../api/rooms.ts';
import type { StatusName } from '../api/social.ts';
import { normaliseRoomCode } from '../api/text/codes.ts';
import type { SocialContext } from './context.ts';
import type { Whereabouts } from './ports.ts';
import type { Seat, Tab } from './tab.ts';

/** The busiest tab speaks for the pilot. */
export function whereabouts({ tabs }: SocialContext): Whereabouts {
  const seats = tabs.loggedIn.flatMap(({ state }) => state.seat ?? []);
  const seat = seats.find(({ flying }) => flying) ?? seats.at(-1);
  if (!seat) return { presence: tabs.loggedIn.length > 0 ? 'online' : 'offline', roomCode: '' };
  return { presence: seat.flying ? 'match' : 'lobby', roomCode: seat.public ? seat.roomCode : '' };
}

/** Waits for each friend to have the news, so that the next move cannot overtake this one. */
export async function publish(context: SocialContext): Promise<void> {
  const { me, ports } = context;
  const news = { is: 'move', from: me, whereabouts: whereabouts(context) } as const;
  const listeners = await ports.friends.note(news.whereabouts);
  await Promise.all(listeners.map((friend) => ports.tell(friend, news)));
}

/** The room itself is asked: a page's word is not taken for anything. */
async function roomSeating({ me, ports }: SocialContext, typed: string) {
  const code = normaliseRoomCode(typed);
  const room = code === null ? null : await ports.room(code);
  return room?.players.some(({ pilotId }) => pilotId === me) ? room : null;
}

async function seatIn(context: SocialContext, typed: string): Promise<Seat | null> {
  const room = await roomSeating(context, typed);
  if (!room) return null;
  const flying = hasMatch(room.phase);
  return { roomCode: room.code, public: room.public, flying };
}

export async function setPresence(
  context: SocialContext,
  tab: Tab,
  roomCode: string,
): Promise<StatusName> {
  const seat = await seatIn(context, roomCode);
  tab.update({ seat });
  await publish(context);
  return seat || roomCode === '' ? 'ok' : 'notInRoom';
}

/** A room may have closed or turned private without the page saying so. */
export async function recheckSeats(context: SocialContext): Promise<void> {
  const recheck = async (tab: Tab) => {
    const known = tab.state.seat;
    const seat = known && (await seatIn(context, known.roomCode));
    if (known && tab.state.seat === known) tab.update({ seat });
  };
  await Promise.all(context.tabs.loggedIn.map(recheck));
}

/** Asks a friend who is noted as online. If there is no answer, no room code is passed on. */
export async function locate(
  { ports }: SocialContext,
  friend: string,
  { presence, roomCode }: Whereabouts,
): Promise<Whereabouts> {
  if (presence === 'offline') return { presence, roomCode };
  return ports.locate(friend, { presence, roomCode }).catch((error) => {
    ports.log('locate_failed', { error: String(error) });
    return { presence, roomCode: '' };
  });
}

export async function invite(
  context: SocialContext,
  to: string,
  roomCode: string,
): Promise<StatusName> {
  const { me, ports, allow } = context;
  if (!allow.request()) return 'tooManyRequests';
  const friend = await ports.friends.friend(to);
  if (!friend) return 'notFriends';
  const room = await roomSeating(context, roomCode);
  if (!room) return 'notInRoom';
  if ((await locate(context, to, friend)).presence === 'offline') return 'friendOffline';
  await ports.tell(to, { is: 'invite', from: me, roomCode: room.code, roomName: room.name });
  return 'ok';
}
