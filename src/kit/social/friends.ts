// The pilot's lists and board. The database judges each change, since two objects may race.
import { PERIODS } from '../api/leaderboard.ts';
import { readPicks } from '../api/options.ts';
import type { StatusName } from '../api/social.ts';
import { hasMode } from '../game/game.ts';
import { versionWith } from '../game/options.ts';
import type { Payload } from '../protocol/index.ts';
import { fromPicks } from '../protocol/options.ts';
import type { SocialContext } from './context.ts';
import type { Change, Lists } from './ports.ts';
import { locate } from './presence.ts';
import type { Tab } from './tab.ts';

/** Asks every online friend where they are, or else only `only` and those who show a room code. */
export async function readLists(context: SocialContext, only?: string): Promise<Lists> {
  const lists = await context.ports.friends.lists();
  const checked = lists.friends.map(async (friend) => {
    const ask = only === undefined || only === friend.pilotId || friend.roomCode !== '';
    return ask ? { ...friend, ...(await locate(context, friend.pilotId, friend)) } : friend;
  });
  return { ...lists, friends: await Promise.all(checked) };
}

/** Tells every tab how things stand after a change that concerns `other`. */
export async function sendLists(context: SocialContext, other: string): Promise<Lists> {
  const payload = await readLists(context, other);
  context.tabs.send({ type: 'FriendList', payload });
  return payload;
}

export async function changeFriends(
  context: SocialContext,
  change: Change,
  other: string,
): Promise<StatusName> {
  const { me, ports, allow } = context;
  if (change === 'request' && !allow.request()) return 'tooManyRequests';
  const outcome = await ports.friends.change(change, other);
  if (outcome !== 'ok' && outcome !== 'befriended' && outcome !== 'unseen') return outcome;
  const is = change === 'request' && outcome === 'ok' ? 'request' : 'change';
  // Not awaited, or a quicker ack would tell a blocked pilot that nobody was told.
  if (outcome !== 'unseen') void ports.tell(other, { is, from: me });
  await sendLists(context, other);
  return 'ok';
}

export async function sendBoard(
  { game, ports }: SocialContext,
  tab: Tab,
  { picks, ...asked }: Payload<'GetOptionsBoard'>,
): Promise<StatusName> {
  const period = PERIODS[asked.period];
  const mode = asked.mode.trim().toLowerCase();
  const { players } = asked;
  const version = versionWith(game, mode);
  const options = readPicks(game, mode, Object.entries(fromPicks(picks))).picks;
  if (!period || !hasMode(version, mode) || players > version.seats || !options)
    return 'unknownBoard';
  const entries = await ports.friends.board({ period, mode, players, options });
  for (const { matchId, won = false, crew } of entries) {
    if (crew) tab.send({ type: 'BoardCrew', payload: { matchId, won, crew } });
  }
  tab.send({ type: 'FriendsBoard', payload: { ...asked, entries } });
  return 'ok';
}
