import { BANNED } from './errors.ts';

// The limits of friends and private messages, and what the social socket's acks mean.

export const MAX_FRIENDS = 100;
/** For those that a pilot has sent, and again for those that wait for the pilot's answer. */
export const MAX_PENDING_REQUESTS = 50;
export const MAX_BLOCKS = 50;
export const MAX_PRIVATE_MESSAGE_BYTES = 512;
/** A conversation keeps this many from each side. One that is not yet delivered is never dropped. */
export const MESSAGES_KEPT = 200;
export const HISTORY_PAGE = 30;

/** The `status` of every ack on the social socket. */
export const Status = {
  ok: 0,
  wrongToken: 1,
  unknownPilot: 2,
  yourself: 3,
  alreadyFriends: 4,
  alreadyRequested: 5,
  noRequest: 6,
  notFriends: 7,
  blockedByYou: 8,
  notBlocked: 9,
  yourFriendsFull: 10,
  theirFriendsFull: 11,
  yourRequestsFull: 12,
  theirRequestsFull: 13,
  blocksFull: 14,
  emptyMessage: 15,
  messageTooLong: 16,
  mailboxFull: 17,
  tooManyRequests: 18,
  tooManyMessages: 19,
  tooFast: 20,
  notInRoom: 21,
  friendOffline: 22,
  unknownBoard: 23,
  unavailable: 24,
  banned: 25,
} as const;
export type StatusName = keyof typeof Status;

export const STATUS_SENTENCES: Record<StatusName, string> = {
  ok: 'Done.',
  wrongToken: 'This token does not belong to this pilot.',
  unknownPilot: 'No pilot has that id.',
  yourself: 'That is your own id.',
  alreadyFriends: 'You are already friends.',
  alreadyRequested: 'You have already sent this pilot a request.',
  noRequest: 'That request is no longer open.',
  notFriends: 'This pilot is not on your list of friends.',
  blockedByYou: 'You have blocked this pilot. Unblock them first.',
  notBlocked: 'You have not blocked this pilot.',
  yourFriendsFull: `You have ${MAX_FRIENDS} friends, which is the limit.`,
  theirFriendsFull: `This pilot has ${MAX_FRIENDS} friends, which is the limit.`,
  yourRequestsFull: `You have ${MAX_PENDING_REQUESTS} unanswered requests out. Cancel one first.`,
  theirRequestsFull: `This pilot already has ${MAX_PENDING_REQUESTS} requests to answer.`,
  blocksFull: `You have blocked ${MAX_BLOCKS} pilots, which is the limit.`,
  emptyMessage: 'The message is empty.',
  messageTooLong: `A message may be at most ${MAX_PRIVATE_MESSAGE_BYTES} bytes long.`,
  mailboxFull: `${MESSAGES_KEPT} of your messages are already waiting for this friend.`,
  tooManyRequests: 'You are sending requests and invitations too quickly. Wait a few seconds.',
  tooManyMessages: 'You are sending messages too quickly. Wait a moment.',
  tooFast: 'That was too much at once. Wait a moment.',
  notInRoom: 'You do not have a seat in that room.',
  friendOffline: 'This friend is offline.',
  unknownBoard: 'There is no such leaderboard.',
  unavailable: 'The server could not do that just now. Try again shortly.',
  banned: BANNED,
};

const sentences: Record<string, string> = STATUS_SENTENCES;

/** What to tell a player about an ack's status, which may come from a newer server. */
export function statusSentence(status: number): string {
  const [name = ''] = Object.entries(Status).find(([, code]) => code === status) ?? [];
  return sentences[name] ?? `The server refused that (status ${status}).`;
}
