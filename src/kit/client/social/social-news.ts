import type { Message } from '../../protocol/index.ts';
import { friendIn, listOf, type SocialView } from './social-view.ts';

/** Something that a pilot should hear of without looking for it. */
export interface News {
  readonly kind: 'request' | 'accepted' | 'invitation' | 'message';
  readonly pilotId: string;
  readonly name: string;
  /** A message's words. */
  readonly text?: string;
}

/** The news in a message, given the view before it. A request is news once, not at each login. */
export function newsIn(view: SocialView, { type, payload }: Message): News[] {
  if (type === 'InviteReceived') {
    return [{ kind: 'invitation', pilotId: payload.pilotId, name: payload.name }];
  }
  if (type === 'PrivateMessageReceived') {
    const { pilotId, text } = payload;
    const friend = friendIn(view, pilotId);
    return friend ? [{ kind: 'message', pilotId, name: friend.name, text }] : [];
  }
  if (type !== 'FriendList' || !view.lists) return [];
  const asking = payload.incoming.filter(({ pilotId }) => listOf(view, pilotId) !== 'incoming');
  const agreed = payload.friends.filter(({ pilotId }) => listOf(view, pilotId) === 'outgoing');
  return [
    ...asking.map(({ pilotId, name }): News => ({ kind: 'request', pilotId, name })),
    ...agreed.map(({ pilotId, name }): News => ({ kind: 'accepted', pilotId, name })),
  ];
}
