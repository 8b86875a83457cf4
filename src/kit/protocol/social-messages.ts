// The messages of a pilot's social socket. Each client message X is answered by one XAck, in the
// order sent and with the same `sequence`. What X causes on that socket arrives before its ack,
// except that LoginAck comes first. Everything else has sequence 0, and news goes to every tab.
import { bool, choice, list, message, struct, u8, u64 } from '../codec/codec.ts';
import { chars, text, token } from '../codec/strings.ts';
import { MAX_RUNS } from '../game/entry.ts';
import { picks } from './options.ts';
import { count16, count32, matchId, name, namedPilot, pilotId } from './records.ts';

const roomCode = chars(6);
const line = text(512);
/** 0 is success. `Status` in api/social.ts names the rest. */
const ack = (code: number) => message(code, { status: u8 });

/** `roomCode` is empty unless the pilot has a seat in a public room. */
const whereabouts = { presence: choice(['offline', 'online', 'lobby', 'match']), roomCode };
/** `readUpTo` is the `sentAt` of the last of your messages that this friend has read, or 0. */
const friend = struct({ pilotId, name, ...whereabouts, unread: count16, readUpTo: u64 });
/** No two messages of a conversation share a `sentAt`, so it also serves as an id. */
const pastMessage = struct({ mine: bool, sentAt: u64, text: line });
const boardEntry = struct({
  rank: count32,
  pilotId,
  name,
  score: count32,
  duration: count32,
  players: u8,
  finishedAt: u64,
  matchId,
  hasReplay: bool,
});

export const socialClientMessages = {
  /** The first message. FriendList, the open requests and undelivered messages follow its ack. */
  Login: message(0x0100, { token }),
  /** Makes a friendship at once if that pilot has asked too. */
  SendFriendRequest: message(0x0600, { pilotId }),
  /** Takes back a request that you sent. */
  CancelFriendRequest: message(0x0604, { pilotId }),
  /** Answers a request with yes. */
  AcceptFriendRequest: message(0x0610, { pilotId }),
  /** Answers a request with no. */
  RejectFriendRequest: message(0x0620, { pilotId }),
  /** Ends a friendship and deletes its conversation, for both. */
  RemoveFriend: message(0x0630, { pilotId }),
  /** Ends any friendship or request, and keeps that pilot from reaching you. */
  BlockPilot: message(0x0640, { pilotId }),
  /** Lifts a block. The friendship does not come back. */
  UnblockPilot: message(0x0650, { pilotId }),
  /** Asks for a FriendList, checking that those who seem online still are. */
  GetFriends: message(0x0660, {}),
  /** Where this tab is, or empty. Send it again when the seat, phase or access changes. */
  SetPresence: message(0x0670, { roomCode }),
  /** Asks an online friend into a room where you have a seat. */
  InviteFriend: message(0x0680, { pilotId, roomCode }),
  /** The field is roomier than a message, so that a long one gets a status. */
  SendPrivateMessage: message(0x0690, { pilotId, text: text(0xffff - 10) }),
  /** Asks for the MessageHistory before a `sentAt`, or with 0 for the newest page. */
  GetMessageHistory: message(0x06a0, { pilotId, before: u64 }),
  /** You have read this friend's messages up to and including that `sentAt`. */
  MarkRead: message(0x06b0, { pilotId, upTo: u64 }),
  /** Asks for a FriendsBoard. `period` is 0 all, 1 week, 2 month; `players` 0 is any team size. */
  GetFriendsBoard: message(0x06c0, { period: u8, players: u8, mode: text(32) }),
  /** The same, for the board of those picks. The options not named have their defaults. */
  GetOptionsBoard: message(0x06c4, { period: u8, players: u8, mode: text(32), picks }),
};

export const socialServerMessages = {
  /** After any status but 0 the socket closes. */
  LoginAck: ack(0x0101),
  /** Your own name or skin was changed, on any device or by the operator. */
  PilotChanged: message(0x0102, { name, skin: u8 }),
  SendFriendRequestAck: ack(0x0601),
  /** A new request, and after Login each one that is still open. FriendList has it too. */
  FriendRequestReceived: message(0x0602, { pilotId, name: chars(32) }),
  CancelFriendRequestAck: ack(0x0605),
  AcceptFriendRequestAck: ack(0x0611),
  RejectFriendRequestAck: ack(0x0621),
  RemoveFriendAck: ack(0x0631),
  BlockPilotAck: ack(0x0641),
  UnblockPilotAck: ack(0x0651),
  GetFriendsAck: ack(0x0661),
  /** All four lists, whole: after Login, on GetFriends, and whenever one of them changes. */
  FriendList: message(0x0662, {
    friends: list(friend, 100),
    incoming: list(namedPilot, 50),
    outgoing: list(namedPilot, 50),
    blocked: list(namedPilot, 50),
  }),
  SetPresenceAck: ack(0x0671),
  /** A friend has come, gone or moved. */
  FriendPresence: message(0x0672, { pilotId, ...whereabouts }),
  InviteFriendAck: ack(0x0681),
  /** A friend asks you into their room, which may be private. It is not kept. */
  InviteReceived: message(0x0682, { pilotId, name, roomCode, roomName: name }),
  SendPrivateMessageAck: ack(0x0691),
  /** A friend's message, once: as it is sent, or after the next Login. UnreadCount follows. */
  PrivateMessageReceived: message(0x0692, { pilotId, sentAt: u64, text: line }),
  /** Your own message to `pilotId` as it was stored, in the tab that sent it too. */
  PrivateMessageSent: message(0x0693, { pilotId, sentAt: u64, text: line }),
  GetMessageHistoryAck: ack(0x06a1),
  /** One page, oldest first. `before` is as asked, and `more` says that there are older ones. */
  MessageHistory: message(0x06a2, {
    pilotId,
    before: u64,
    more: bool,
    messages: list(pastMessage, 30),
  }),
  MarkReadAck: ack(0x06b1),
  /** How many of this friend's messages you have not read. A client never has to count. */
  UnreadCount: message(0x06b2, { pilotId, unread: count16 }),
  /** This friend has read your messages up to that `sentAt`. */
  MessagesRead: message(0x06b3, { pilotId, upTo: u64 }),
  GetFriendsBoardAck: ack(0x06c1),
  GetOptionsBoardAck: ack(0x06c5),
  /** In a cooperative mode, one comes before FriendsBoard for each of its entries. */
  BoardCrew: message(0x06c6, { matchId, won: bool, crew: list(namedPilot, MAX_RUNS) }),
  /** Your best run and each friend's, ranked among yourselves. `finishedAt` is in seconds. */
  FriendsBoard: message(0x06c2, {
    period: u8,
    players: u8,
    mode: text(32),
    entries: list(boardEntry, 101),
  }),
};
