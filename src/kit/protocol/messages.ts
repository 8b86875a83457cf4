// The message table. One entry gives a message its encoder, its decoder and its type.
import {
  bool,
  type Codec,
  choice,
  i8,
  list,
  message,
  nullable,
  rest,
  u8,
  u16,
  u32,
  u64,
  type ValueOf,
} from '../codec/codec.ts';
import { splitList } from '../codec/split-list.ts';
import { blob, chars, text, token } from '../codec/strings.ts';
import * as record from './records.ts';
import { count8, count16, count32 } from './records.ts';
import { socialClientMessages, socialServerMessages } from './social-messages.ts';

/** Rises when a page from an earlier release can no longer follow a room's input stream. */
export const PROTOCOL_VERSION = 1;

export const KEYFRAME_PART_BYTES = 32_768;

/** Each seat may leave, join and change keys on one tick. */
export const MAX_COMMANDS_PER_TICK = 12;
const commands = rest(record.command, MAX_COMMANDS_PER_TICK);

export const clientMessages = {
  HeartBeat: message(0x0001, {}),
  JoinGame: message(0x0010, { token, skin: u8, roomCode: chars(6) }),
  PlayerInput: message(0x0061, { keys: u16, inputSequence: u16 }),
  ShootMissile: message(0x0080, {}),
  LeaveRoom: message(0x0220, {}),
  SetReady: message(0x0230, { ready: bool }),
  SetSkin: message(0x0231, { skin: u8 }),
  TakeSeat: message(0x0232, {}),
  Loaded: message(0x0233, {}),
  StartGame: message(0x0240, {}),
  Rematch: message(0x0241, { want: bool }),
  SetRoomConfig: message(0x0252, { speedPercent: u16 }),
  SetRoomMode: message(0x0253, { mode: text(32) }),
  SetRoomAccess: message(0x0254, { public: bool }),
  SetWingmen: message(0x0255, { count: u8 }),
  KickPilot: message(0x0256, { pilotId: record.pilotId }),
  PassHost: message(0x0257, { pilotId: record.pilotId }),
  // The field is roomier than a line, so that a long one is declined and the socket stays open.
  SendChat: message(0x0270, { text: text(1000) }),
  SendPing: message(0x0272, { kind: u8 }),
  ChargeStart: message(0x0400, {}),
  ChargeRelease: message(0x0401, { chargeLevel: u8 }),
  ForceToggle: message(0x0420, {}),
  PauseRequest: message(0x0430, { pause: bool }),
  GiveUp: message(0x0432, { giveUp: bool }),
  GetLeaderboard: message(0x0500, { period: u8, limit: u8, players: u8 }),
  TimedInput: message(0x0710, { keys: u16, tick: u16 }),
  KeyframeRequest: message(0x0711, {}),
};

/** RoomState counts every spectator, and names at most this many. */
export const MAX_NAMED_SPECTATORS = 50;

export const MAX_NAMED_DEPARTED = 8;

const seatNumbers = list(u8, 16);

export const serverMessages = {
  HeartBeatAck: message(0x0002, {}),
  JoinGameAck: message(0x0011, { playerId: u8 }),
  JoinGameNack: message(0x0012, { reason: chars(64) }),
  RoomVersion: message(0x0013, { protocol: u16, ruleset: text(32) }),
  Snapshot: message(0x0040, {
    players: list(record.player, 4),
    missiles: list(record.missile, 32),
    enemies: list(record.enemy, 16),
    enemyMissiles: list(record.missile, 32),
    wave: count16,
    boss: nullable(record.boss),
    forces: list(record.force, 4),
    bits: list(record.bit, 8),
  }),
  PlayerJoin: message(0x0070, { playerId: u8 }),
  PlayerLeave: message(0x0071, { playerId: u8 }),
  MissileSpawned: message(0x0081, { id: u16, ownerId: u8, x: u16, y: u16 }),
  MissileDestroyed: message(0x0082, { id: u16 }),
  EnemyDestroyed: message(0x0091, { id: u16 }),
  PlayerDamaged: message(0x00a0, { playerId: u8, damage: count8, health: count8 }),
  PlayerDied: message(0x00a1, { playerId: u8 }),
  GameStarting: message(0x0251, { seconds: u8 }),
  RoomState: message(0x0260, {
    phase: choice(['lobby', 'countdown', 'playing', 'paused', 'results']),
    name: record.name,
    mode: text(32),
    public: bool,
    speedPercent: u16,
    matchId: record.matchId,
    seats: list(record.seat, 4),
    spectators: count16,
    wingmen: u8,
    gallery: list(record.namedPilot, MAX_NAMED_SPECTATORS),
  }),
  Notice: message(0x0261, { text: text(256) }),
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
  ChatLine: message(0x0271, {
    id: u32,
    pilotId: record.pilotId,
    name: record.name,
    playerId: u8,
    sentAt: u64,
    text: text(256),
  }),
  Ping: message(0x0273, { playerId: u8, kind: u8 }),
  WaveCannonFired: message(0x0402, {
    id: u16,
    ownerId: u8,
    x: u16,
    y: u16,
    chargeLevel: u8,
    width: u8,
  }),
  PowerUpSpawned: message(0x0410, { id: u16, x: u16, y: u16, kind: u8, secondsLeft: count8 }),
  PowerUpCollected: message(0x0411, { id: u16, playerId: u8, kind: u8 }),
  PowerUpExpired: message(0x0412, { id: u16 }),
  ForceStateUpdate: { code: 0x0421, payload: record.force },
  PauseStateSync: message(0x0431, { paused: bool, votes: u8, voters: u8 }),
  LeaderboardData: {
    code: 0x0501,
    payload: splitList({
      beforeCount: { period: u8 },
      afterCount: { yourRank: count32, players: u8 },
      name: 'entries',
      item: record.leaderboardEntry,
      max: 50,
    }),
  },
  GameOver: message(0x0510, {
    score: count32,
    wave: count16,
    kills: count16,
    deaths: count8,
    duration: count32,
    bestCombo: count16,
    bossKills: count8,
    allTimeRank: count32,
    weekRank: count32,
    monthRank: count32,
    newBestScore: bool,
    newBestWave: bool,
    achievements: list(u8, 255),
  }),
  MatchResults: message(0x0511, {
    matchId: record.matchId,
    ending: choice(['defeat', 'abandoned', 'fault']),
    ranked: bool,
    wave: count16,
    duration: count32,
    runs: list(record.run, 32),
  }),
  Keyframe: message(0x0700, { index: u8, count: u8, bytes: blob(KEYFRAME_PART_BYTES) }),
  Tick: message(0x0701, { commands }),
  CheckedTick: message(0x0702, { hash: u32, margins: list(i8, 4), commands }),
};

export const messageTable = {
  ...clientMessages,
  ...serverMessages,
  ...socialClientMessages,
  ...socialServerMessages,
};

type Bodies<Table extends Record<string, { payload: Codec<unknown> }>> = {
  [Type in keyof Table]: { type: Type; payload: ValueOf<Table[Type]['payload']> };
}[keyof Table];

export interface Header {
  sequence: number;
  /** Milliseconds since the epoch. */
  timestamp: number;
}

export type ClientMessageBody = Bodies<typeof clientMessages>;
export type ServerMessageBody = Bodies<typeof serverMessages>;
export type ClientMessage = ClientMessageBody & Header;
export type ServerMessage = ServerMessageBody & Header;
export type SocialClientMessageBody = Bodies<typeof socialClientMessages>;
export type SocialServerMessageBody = Bodies<typeof socialServerMessages>;
export type SocialClientMessage = SocialClientMessageBody & Header;
export type SocialServerMessage = SocialServerMessageBody & Header;
export type Message = ClientMessage | ServerMessage | SocialClientMessage | SocialServerMessage;
export type MessageType = Message['type'];
export type Payload<Type extends MessageType> = Extract<Message, { type: Type }>['payload'];

export const isFromClient = (message: Message): message is ClientMessage =>
  message.type in clientMessages;

export const isFromSocialClient = (message: Message): message is SocialClientMessage =>
  message.type in socialClientMessages;
