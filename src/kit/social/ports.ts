import type { Level } from '../api/bucket.ts';
import type { Period } from '../api/leaderboard.ts';
import type { RoomInfo } from '../api/rooms.ts';
import type { StatusName } from '../api/social.ts';
import type { OptionValues } from '../game/game.ts';
import type { Payload } from '../protocol/index.ts';

export type Whereabouts = Omit<Payload<'FriendPresence'>, 'pilotId'>;
export type Lists = Payload<'FriendList'>;
export type PrivateMessage = Payload<'PrivateMessageReceived'>;
type BoardEntry = Payload<'FriendsBoard'>['entries'][number] & Partial<Payload<'BoardCrew'>>;

export type Change = 'request' | 'cancel' | 'accept' | 'reject' | 'remove' | 'block' | 'unblock';

/** Besides the refusals: `ok` changed both pilots' lists, and `unseen` at most the caller's. */
export type Outcome = StatusName | 'unseen' | 'befriended';

export interface Board {
  mode: string;
  /** Those not named have their defaults. */
  options?: OptionValues;
  period: Period;
  players: number;
}

/** The database, as one pilot sees it. Each call is one transaction, and may fail. */
export interface FriendRecords {
  ownsToken(tokenHash: string): Promise<boolean | 'banned'>;
  /** Null once the pilot has been deleted. */
  card(): Promise<Payload<'PilotChanged'> | null>;
  change(change: Change, other: string): Promise<Outcome>;
  /** With each friend's whereabouts as last noted. */
  lists(): Promise<Lists>;
  /** Null for anyone who is not a friend. */
  friend(other: string): Promise<({ name: string } & Whereabouts) | null>;
  /** Gives the online friends who need telling: none if the note already said this. */
  note(whereabouts: Whereabouts): Promise<string[]>;
  board(board: Board): Promise<BoardEntry[]>;
}

export interface MessageRecords {
  /** Gives the message's `sentAt`. */
  post(to: string, text: string): Promise<number | 'notFriends' | 'mailboxFull'>;
  /** The oldest `limit` that wait, from one friend or from all. */
  undelivered(limit: number, from?: string): Promise<PrivateMessage[]>;
  markDelivered(messages: PrivateMessage[]): Promise<Payload<'UnreadCount'>[]>;
  /** This and `markRead` give null for anyone who is not a friend. */
  history(
    friend: string,
    before: number,
  ): Promise<Pick<Payload<'MessageHistory'>, 'messages' | 'more'> | null>;
  markRead(friend: string, upTo: number): Promise<{ upTo: number; unread: number } | null>;
}

/** What one pilot's object tells another's. `card` is the Worker's news of the pilot themselves. */
export type PeerEvent = { from: string } & (
  | { is: 'change' | 'request' | 'message' | 'card' }
  | { is: 'move'; whereabouts: Whereabouts }
  | { is: 'invite'; roomCode: string; roomName: string }
  | { is: 'read'; upTo: number }
);

export interface SocialPorts {
  now(): number;
  hashToken(token: string): Promise<string>;
  log(event: string, fields: Record<string, string>): void;
  /** Runs `task` after `ms`, and gives a function that calls it off. */
  later(ms: number, task: () => void): () => void;
  room(code: string): Promise<RoomInfo | null>;
  /** Resolves once the news is in that pilot's queue, or is lost. It never rejects. */
  tell(pilotId: string, event: PeerEvent): Promise<void>;
  /** Where that pilot really is, given what the database has noted. */
  locate(pilotId: string, noted: Whereabouts): Promise<Whereabouts>;
  /** The allowance for requests refills too slowly to be forgotten in hibernation. */
  readonly requestLevel: { load(): Level | undefined; save(level: Level): void };
  readonly friends: FriendRecords;
  readonly messages: MessageRecords;
}
