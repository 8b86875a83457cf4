// The friends' state that every page needs. The socket, the panel and the toasts load later.
import { watched } from '../browser/watched.ts';

interface CurrentRoom {
  code: string;
  seated: boolean;
  inMatch: boolean;
}

/** The room that this tab is in. */
export const currentRoom = watched<CurrentRoom | null>(null);

/** The ids of the pilots seated there. A friend's presence does not name a private room. */
export const roomMates = watched<readonly string[]>([]);

/** What the friends panel shows: the lists, a conversation, or nothing. */
export const panel = watched<'lists' | { talkingTo: string } | null>(null);

/** Requests, invitations and unread messages. */
export const waitingCount = watched(0);
