// The little that every page carries. The socket, the panel and the toasts come in later chunks.
import { watched } from '../watched.ts';

/** The room that this tab is in. */
export const whereabouts = watched<{ code: string; seated: boolean; inMatch: boolean } | null>(
  null,
);

/** What the friends panel shows: the lists, a conversation, or nothing. */
export const panel = watched<'lists' | { talkingTo: string } | null>(null);

/** Requests, invitations and unread messages. */
export const waitingCount = watched(0);
