// The message table. One entry gives a message its encoder, its decoder and its type.

import {
  type BodyOf,
  bool,
  choice,
  i8,
  list,
  type MessageBody,
  message,
  nullable,
  rest,
  struct,
  u8,
  u16,
  u32,
  u64,
} from '../codec/codec.ts';
import { blob, chars, text, token } from '../codec/strings.ts';
import { MAX_RUNS } from '../game/entry.ts';
import type { GameShape } from '../game/game.ts';
import type { Header } from './framing.ts';
import { picks } from './options.ts';
import * as record from './records.ts';
import { count16, count32 } from './records.ts';
import { socialClientMessages, socialServerMessages } from './social-messages.ts';

/** Rises when a page from an earlier release can no longer follow a room's input stream. */
export const PROTOCOL_VERSION = 1;

export const KEYFRAME_PART_BYTES = 32_768;

/** Each seat may leave, join and change keys on one tick. */
export const maxCommands = ({ seats }: GameShape): number => 3 * seats;

const keys = ({ inputBits }: GameShape) => (inputBits > 16 ? u32 : u16);

const clientMessages = (game: GameShape) => ({
  HeartBeat: message(0x0001, {}),
  JoinGame: message(0x0010, { token, skin: u8, roomCode: chars(6) }),
  PlayerInput: message(0x0061, { keys: keys(game), inputSequence: u16 }),
  LeaveRoom: message(0x0220, {}),
  SetReady: message(0x0230, { ready: bool }),
  SetSkin: message(0x0231, { skin: u8 }),
  TakeSeat: message(0x0232, {}),
  SetLoading: message(0x0233, { loading: bool }),
  StartGame: message(0x0240, {}),
  Rematch: message(0x0241, { want: bool }),
  StartAtOnce: message(0x0242, {}),
  SetRoomConfig: message(0x0252, { speedPercent: u16 }),
  SetRoomMode: message(0x0253, { mode: text(32) }),
  SetRoomAccess: message(0x0254, { public: bool }),
  SetWingmen: message(0x0255, { count: u8 }),
  KickPilot: message(0x0256, { pilotId: record.pilotId }),
  PassHost: message(0x0257, { pilotId: record.pilotId }),
  SetRoomOptions: message(0x0258, { picks }),
  // The field is roomier than a line, so that a long one is declined and the socket stays open.
  SendChat: message(0x0270, { text: text(1000) }),
  SendPing: message(0x0272, { kind: u8 }),
  PauseRequest: message(0x0430, { pause: bool }),
  GiveUp: message(0x0432, { giveUp: bool }),
  GetLeaderboard: message(0x0500, { period: u8, limit: u8, players: u8 }),
  TimedInput: message(0x0710, { keys: keys(game), tick: u16 }),
  KeyframeRequest: message(0x0711, {}),
});

/** RoomState counts every spectator, and names at most this many. */
export const MAX_NAMED_SPECTATORS = 50;

export const MAX_NAMED_DEPARTED = 8;

export const MAX_NOTICE_BYTES = 256;

/** Starts the Notice that repeats an Announcement. No other starts so, or with a pilot's words. */
export const OPERATOR_MARK = 'Operator: ';

export const MAX_REMOVED_LINES = 200;

/** Whether a run on a fixed seed is ranked, and if not why. */
export const RANKINGS = [
  'ranked',
  'noChallenge',
  'upcoming',
  'closed',
  'withdrawn',
  'oldRules',
  'bots',
  'noAttempts',
  'crewmate',
  'late',
] as const;
export type Ranking = (typeof RANKINGS)[number];

const seatNumbers = list(u8, 16);

const commands = (game: GameShape) => rest(record.command(game), maxCommands(game));

/** Each is for the header's tick plus `offset`. Those up to 0 are final, and the rest are announced. */
const changes = (game: GameShape) =>
  rest(struct({ offset: i8, command: record.command(game) }), 8192);

const serverMessages = (game: GameShape) => ({
  HeartBeatAck: message(0x0002, {}),
  JoinGameAck: message(0x0011, { playerId: u8 }),
  JoinGameNack: message(0x0012, { reason: chars(64) }),
  RoomVersion: message(0x0013, { protocol: u16, ruleset: text(32) }),
  RoomRevision: message(0x0014, { revision: text(128), seats: u8, tickRate: u8, inputBits: u8 }),
  PlayerJoin: message(0x0070, { playerId: u8 }),
  PlayerLeave: message(0x0071, { playerId: u8 }),
  GameStarting: message(0x0251, { seconds: u8 }),
  RoomState: message(0x0260, {
    phase: choice(['lobby', 'countdown', 'playing', 'paused', 'results']),
    name: record.name,
    mode: text(32),
    public: bool,
    speedPercent: u16,
    matchId: record.matchId,
    seats: list(record.seat, game.seats),
    spectators: count16,
    wingmen: u8,
    gallery: list(record.namedPilot, MAX_NAMED_SPECTATORS),
  }),
  Notice: message(0x0261, { text: text(MAX_NOTICE_BYTES) }),
  RoomDetails: message(0x0262, {
    ownerId: u8,
    ranked: bool,
    heldSeats: u8,
    startsAt: u64,
    rematch: seatNumbers,
    awaited: seatNumbers,
    givingUp: seatNumbers,
    benched: list(record.benched, 16),
    departed: list(record.namedPilot, MAX_NAMED_DEPARTED),
    resultsMode: text(32),
    survived: bool,
  }),
  RoomOptions: message(0x0263, { picks }),
  RoomChallenge: message(0x0264, {
    id: text(128),
    name: record.name,
    beat: record.matchId,
    closesAt: nullable(u64),
    attempts: nullable(u32),
    attemptsLeft: nullable(u32),
    ranking: choice(RANKINGS),
    pauses: u8,
    pauseSeconds: u16,
    pausesLeft: nullable(u8),
    pauseMsLeft: u32,
    pauseEndsAt: nullable(u64),
  }),
  Announcement: message(0x026a, { sentAt: u64, text: text(MAX_NOTICE_BYTES) }),
  ChatLine: message(0x0271, {
    id: u32,
    pilotId: record.pilotId,
    name: record.name,
    playerId: u8,
    sentAt: u64,
    text: text(256),
  }),
  Ping: message(0x0273, { playerId: u8, kind: u8 }),
  ChatRemoved: message(0x0274, { ids: list(u32, MAX_REMOVED_LINES) }),
  PauseStateSync: message(0x0431, { paused: bool, votes: u8, voters: u8 }),
  LeaderboardData: record.leaderboardData({
    rank: count32,
    name: chars(32),
    score: count32,
    duration: count32,
    finishedAt: u64,
    players: u8,
  }),
  GameOver: message(0x0510, {
    score: count32,
    duration: count32,
    allTimeRank: count32,
    weekRank: count32,
    monthRank: count32,
    newBestScore: bool,
    achievements: list(u8, 255),
  }),
  MatchResults: message(0x0511, {
    matchId: record.matchId,
    ending: record.ending,
    ranked: bool,
    duration: count32,
    runs: list(
      struct({
        pilotId: record.pilotId,
        name: record.name,
        playerId: u8,
        skin: u8,
        score: count32,
      }),
      MAX_RUNS,
    ),
  }),
  ResultDetails: message(0x0512, {
    picks,
    unfinished: list(record.pilotId, MAX_RUNS),
    guests: list(record.pilotId, MAX_RUNS),
    won: bool,
    hasReplay: bool,
  }),
  // Its fields are the game's to give.
  MatchRecap: message(0x0513, {}),
  ChallengeRank: message(0x0514, { rank: count32 }),
  Keyframe: message(0x0700, { index: u8, count: u8, bytes: blob(KEYFRAME_PART_BYTES) }),
  Tick: message(0x0701, { commands: commands(game) }),
  CheckedTick: message(0x0702, {
    hash: u32,
    margins: list(i8, game.seats),
    commands: commands(game),
  }),
  Relay: message(0x0703, { changes: changes(game) }),
  CheckedRelay: message(0x0704, { hash: u32, margin: i8, age: count16, changes: changes(game) }),
});

/** The kit's messages, sized for a game. */
export const kitMessages = (game: GameShape) => ({
  toRoom: clientMessages(game),
  fromRoom: serverMessages(game),
  toSocial: socialClientMessages,
  fromSocial: socialServerMessages,
});

type Tables = ReturnType<typeof kitMessages>;
export type ClientMessageBody = BodyOf<Tables['toRoom']>;
export type ServerMessageBody = BodyOf<Tables['fromRoom']>;
export type ClientMessage = ClientMessageBody & Header;
export type ServerMessage = ServerMessageBody & Header;
export type SocialClientMessageBody = BodyOf<Tables['toSocial']>;
export type SocialServerMessageBody = BodyOf<Tables['fromSocial']>;
export type SocialClientMessage = SocialClientMessageBody & Header;
export type SocialServerMessage = SocialServerMessageBody & Header;
export type Message = ClientMessage | ServerMessage | SocialClientMessage | SocialServerMessage;
export type MessageType = Message['type'];
export type Payload<Type extends MessageType> = Extract<Message, { type: Type }>['payload'];

/** The names are the same for every game. */
const names = kitMessages({ seats: 1, inputBits: 1 });

export const isFromClient = (message: MessageBody): message is ClientMessage =>
  message.type in names.toRoom;

export const isFromSocialClient = (message: MessageBody): message is SocialClientMessage =>
  message.type in names.toSocial;

export const isFromServer = (
  message: MessageBody,
): message is ServerMessage | SocialServerMessage =>
  message.type in names.fromRoom || message.type in names.fromSocial;
