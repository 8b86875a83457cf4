import type { Message, Payload } from '../../protocol/index.ts';
import { type Outgoing, type PastMessage, withoutStored } from './social-outbox.ts';

export type { PastMessage };
export type Lists = Payload<'FriendList'>;
export type Friend = Lists['friends'][number];
export type Invitation = Payload<'InviteReceived'>;

export interface Conversation {
  /** Oldest first, with no gaps. */
  readonly messages: readonly PastMessage[];
  /** Whether the server has older ones, or null until it has said. */
  readonly more: boolean | null;
}

export type SocialStatus =
  | { readonly state: 'connecting' | 'online' | 'reconnecting' }
  /** For good. `reason` is fit to show. */
  | { readonly state: 'closed'; readonly reason: string };

/** What a client knows of its pilot's friends. A change makes a new object. */
export interface SocialView {
  readonly status: SocialStatus;
  /** As last heard, also while the link is down. */
  readonly lists: Lists | null;
  readonly conversations: Readonly<Record<string, Conversation>>;
  /** Oldest first. */
  readonly outbox: readonly Outgoing[];
  /** The pilot's own name and skin, once a change to them has been heard of. */
  readonly card: Payload<'PilotChanged'> | null;
  /** Each friend's latest, until they have been out of a room for longer than a reload takes. */
  readonly invitations: readonly Invitation[];
}

export const FIRST_SOCIAL_VIEW: SocialView = {
  status: { state: 'connecting' },
  lists: null,
  conversations: {},
  outbox: [],
  card: null,
  invitations: [],
};

const UNOPENED: Conversation = { messages: [], more: null };
const PRESENCE_ORDER = ['lobby', 'match', 'online', 'offline'];

export const conversationWith = (view: SocialView, pilotId: string): Conversation =>
  view.conversations[pilotId] ?? UNOPENED;

export const friendIn = ({ lists }: SocialView, id: string): Friend | undefined =>
  lists?.friends.find(({ pilotId }) => pilotId === id);

/** Which list a pilot is on, or null for a stranger. */
export function listOf({ lists }: SocialView, id: string): keyof Lists | null {
  const names = ['blocked', 'friends', 'incoming', 'outgoing'] as const;
  return names.find((name) => lists?.[name].some(({ pilotId }) => pilotId === id)) ?? null;
}

/** Those whom it is easiest to fly with come first. */
export function byPresence(friends: readonly Friend[]): Friend[] {
  const place = ({ presence }: Friend) => PRESENCE_ORDER.indexOf(presence);
  return [...friends].sort((a, b) => place(a) - place(b) || a.name.localeCompare(b.name));
}

/** Requests, invitations and unread messages. */
export function countWaiting({ lists, invitations }: SocialView): number {
  if (!lists) return 0;
  const unread = lists.friends.reduce((sum, friend) => sum + friend.unread, 0);
  return unread + lists.incoming.length + invitations.length;
}

export const withoutInvitation = ({ invitations }: SocialView, from: string): Invitation[] =>
  invitations.filter(({ pilotId }) => pilotId !== from);

/** The invitations whose senders seem to be in no room. They may only be reloading. */
export const doubtfulInvitations = (view: SocialView): Invitation[] =>
  view.invitations.filter(({ pilotId }) => {
    const presence = friendIn(view, pilotId)?.presence;
    return presence === 'online' || presence === 'offline';
  });

type Change = Partial<SocialView> | null;

/** What a message changes in the view, if anything. */
export function socialChange(view: SocialView, { type, payload }: Message): Change {
  switch (type) {
    case 'FriendList':
      return { ...withLists(view, payload), status: { state: 'online' } };
    case 'PilotChanged':
      return { card: payload };
    case 'FriendPresence':
    case 'UnreadCount':
      return changeFriend(view, payload.pilotId, payload);
    case 'MessagesRead':
      return changeFriend(view, payload.pilotId, { readUpTo: payload.upTo });
    case 'InviteReceived':
      return { invitations: [...withoutInvitation(view, payload.pilotId), payload] };
    case 'PrivateMessageReceived':
    case 'PrivateMessageSent': {
      const { pilotId, sentAt, text } = payload;
      const { messages, more } = conversationWith(view, pilotId);
      const added = { mine: type === 'PrivateMessageSent', sentAt, text };
      return converse(view, pilotId, [...messages, added], more);
    }
    case 'MessageHistory': {
      const { pilotId, before, messages, more } = payload;
      // A gap may lie between the newest page and what was known before a dropped link.
      const since = before === 0 ? (messages[0]?.sentAt ?? 0) : 0;
      const kept = conversationWith(view, pilotId).messages.filter(({ sentAt }) => sentAt >= since);
      return converse(view, pilotId, [...messages, ...kept], more);
    }
    default:
      return null;
  }
}

function withLists(view: SocialView, lists: Lists): Change {
  const names = new Map(lists.friends.map(({ pilotId, name }) => [pilotId, name]));
  return {
    lists,
    conversations: Object.fromEntries(
      Object.entries(view.conversations).filter(([id]) => names.has(id)),
    ),
    outbox: view.outbox.filter(({ pilotId }) => names.has(pilotId)),
    invitations: view.invitations.flatMap((invitation) => {
      const name = names.get(invitation.pilotId);
      return name === undefined ? [] : { ...invitation, name };
    }),
  };
}

function changeFriend(view: SocialView, pilotId: string, change: Partial<Friend>): Change {
  if (!view.lists) return null;
  const friends = view.lists.friends.map((friend) =>
    friend.pilotId === pilotId ? { ...friend, ...change } : friend,
  );
  return withLists(view, { ...view.lists, friends });
}

function converse(view: SocialView, id: string, all: PastMessage[], more: boolean | null): Change {
  const distinct = new Map(all.map((message) => [message.sentAt, message]));
  const messages = [...distinct.values()].sort((a, b) => a.sentAt - b.sentAt);
  return {
    conversations: { ...view.conversations, [id]: { messages, more } },
    outbox: withoutStored(view.outbox, id, conversationWith(view, id).messages, messages),
  };
}
