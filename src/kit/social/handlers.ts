// What a logged-in tab's messages do, and what other pilots' news does.

import type { StatusName } from '../api/social.ts';
import { normalisePilotId } from '../api/text/codes.ts';
import type { SocialClientMessageBody } from '../protocol/index.ts';
import type { SocialContext } from './context.ts';
import { changeFriends, readLists, sendBoard, sendLists } from './friends.ts';
import { deliver, markRead, post, sendHistory } from './mail.ts';
import type { PeerEvent } from './ports.ts';
import { invite, publish, setPresence } from './presence.ts';
import type { Tab } from './tab.ts';

const CHANGES = {
  SendFriendRequest: 'request',
  CancelFriendRequest: 'cancel',
  AcceptFriendRequest: 'accept',
  RejectFriendRequest: 'reject',
  RemoveFriend: 'remove',
  BlockPilot: 'block',
  UnblockPilot: 'unblock',
} as const;

/** What is no id at all becomes one that nobody has, and so gets the same answers. */
const whom = ({ pilotId }: { pilotId: string }) => normalisePilotId(pilotId) ?? '';

/** The note comes first: a friend who moves after it tells us, and one who moved before is read. */
export async function welcome(context: SocialContext, tab: Tab): Promise<void> {
  await publish(context);
  const lists = await readLists(context);
  tab.send({ type: 'FriendList', payload: lists });
  for (const payload of lists.incoming) tab.send({ type: 'FriendRequestReceived', payload });
  await deliver(context);
}

export async function handle(
  context: SocialContext,
  tab: Tab,
  { type, payload }: Exclude<SocialClientMessageBody, { type: 'Login' }>,
): Promise<StatusName> {
  // Messages have a rate of their own, so that a busy conversation cannot use up the right to block.
  if (type === 'SendPrivateMessage') return post(context, whom(payload), payload.text);
  if (!context.allow.query()) return 'tooFast';
  switch (type) {
    case 'GetFriends':
      tab.send({ type: 'FriendList', payload: await readLists(context) });
      return 'ok';
    case 'SetPresence':
      return setPresence(context, tab, payload.roomCode);
    case 'InviteFriend':
      return invite(context, whom(payload), payload.roomCode);
    case 'GetMessageHistory':
      return sendHistory(context, tab, whom(payload), payload.before);
    case 'MarkRead':
      return markRead(context, whom(payload), payload.upTo);
    case 'GetFriendsBoard':
      return sendBoard(context, tab, { ...payload, picks: [] });
    case 'GetOptionsBoard':
      return sendBoard(context, tab, payload);
    default:
      return changeFriends(context, CHANGES[type], whom(payload));
  }
}

/** A block may have overtaken the event, so whatever a pilot wrote is checked again here. */
export async function forward(context: SocialContext, event: PeerEvent): Promise<void> {
  const { ports, tabs } = context;
  const pilotId = event.from;
  switch (event.is) {
    case 'change':
    case 'request': {
      const { incoming } = await sendLists(context, pilotId);
      const payload = event.is === 'request' && incoming.find((each) => each.pilotId === pilotId);
      if (payload) tabs.send({ type: 'FriendRequestReceived', payload });
      return;
    }
    case 'card': {
      // Read in turn, so that of two quick changes the later one is heard last.
      const payload = await ports.friends.card();
      if (payload) tabs.send({ type: 'PilotChanged', payload });
      return;
    }
    case 'message':
      return deliver(context, pilotId);
    case 'move':
      return tabs.send({ type: 'FriendPresence', payload: { pilotId, ...event.whereabouts } });
    case 'read':
      return tabs.send({ type: 'MessagesRead', payload: { pilotId, upTo: event.upTo } });
    case 'invite': {
      const friend = await ports.friends.friend(pilotId);
      if (!friend) return;
      const { roomCode, roomName } = event;
      const payload = { pilotId, name: friend.name, roomCode, roomName };
      return tabs.send({ type: 'InviteReceived', payload });
    }
  }
}
