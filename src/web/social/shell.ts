// The little that every page carries. The socket, the panel and the toasts come in later chunks.
import { watched } from '../settings/watched.ts';

export interface Whereabouts {
  code: string;
  inMatch: boolean;
}

/** The room that this tab is in. */
export const whereabouts = watched<Whereabouts | null>(null);

/** What the friends panel shows: the lists, a conversation, or nothing. */
export const panel = watched<'lists' | { talkingTo: string } | null>(null);

/** Requests, invitations and unread messages. */
export const waitingCount = watched(0);
