// Private messages. Each is stored first and delivered from the store, live or not.

import { MAX_PRIVATE_MESSAGE_BYTES, type StatusName } from '../api/social.ts';
import { cleanLine, lineProblem } from '../api/text/chat.ts';
import type { SocialContext } from './context.ts';
import type { Tab } from './tab.ts';

const DELIVERY_BATCH = 500;

export async function post(
  { me, ports, tabs, allow }: SocialContext,
  to: string,
  typed: string,
): Promise<StatusName> {
  const text = cleanLine(typed);
  if (lineProblem(text, MAX_PRIVATE_MESSAGE_BYTES)) return text ? 'messageTooLong' : 'emptyMessage';
  if (!allow.message()) return 'tooManyMessages';
  const sentAt = await ports.messages.post(to, text);
  if (typeof sentAt === 'string') return sentAt;
  tabs.send({ type: 'PrivateMessageSent', payload: { pilotId: to, sentAt, text } });
  await ports.tell(to, { is: 'message', from: me });
  return 'ok';
}

/** Marks after sending, so that a crash repeats a message rather than losing it. */
export async function deliver({ ports, tabs }: SocialContext, from?: string): Promise<void> {
  for (let more = true; more; ) {
    const messages = await ports.messages.undelivered(DELIVERY_BATCH, from);
    for (const payload of messages) tabs.send({ type: 'PrivateMessageReceived', payload });
    if (messages.length === 0 || tabs.loggedIn.length === 0) return;
    const counts = await ports.messages.markDelivered(messages);
    for (const payload of counts) tabs.send({ type: 'UnreadCount', payload });
    more = messages.length === DELIVERY_BATCH;
  }
}

export async function sendHistory(
  { ports }: SocialContext,
  tab: Tab,
  pilotId: string,
  before: number,
): Promise<StatusName> {
  const page = await ports.messages.history(pilotId, before);
  if (!page) return 'notFriends';
  tab.send({ type: 'MessageHistory', payload: { pilotId, before, ...page } });
  return 'ok';
}

export async function markRead(
  { me, ports, tabs }: SocialContext,
  pilotId: string,
  upTo: number,
): Promise<StatusName> {
  const mark = await ports.messages.markRead(pilotId, upTo);
  if (!mark) return 'notFriends';
  tabs.send({ type: 'UnreadCount', payload: { pilotId, unread: mark.unread } });
  if (mark.upTo > 0) await ports.tell(pilotId, { is: 'read', from: me, upTo: mark.upTo });
  return 'ok';
}
