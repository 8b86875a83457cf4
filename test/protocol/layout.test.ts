import { describe, expect, test } from 'vitest';
import { isFromClient } from '../../src/kit/protocol/messages.ts';
import { clientMessages, decode, encode, serverMessages } from '../../src/shooter/wire/protocol.ts';
import { messageTable } from '../support/arbitrary-messages.ts';
import { frame, hexOf, message } from './frames.ts';

const TOKEN = `00ff${'a5'.repeat(29)}0f`;

const player = {
  id: 4,
  x: 0x0780,
  y: 0x0181,
  health: 99,
  alive: true,
  lastInputSequence: 0xfffe,
  skin: 6,
  score: 0x8000_0001,
  kills: 0x0102,
  combo: 30,
  weapon: 2,
  chargeLevel: 3,
  speedLevel: 1,
  weaponLevel: 5,
  hasForce: false,
  shield: 0x81,
};
const snapshot = {
  players: [player],
  missiles: [{ id: 0xff01, ownerId: 4, x: 0x0203, y: 0x0405, weapon: 1 }],
  enemies: [{ id: 0x8002, x: 0x0607, y: 0x0809, health: 200, kind: 5 }],
  enemyMissiles: [{ id: 3, ownerId: 255, x: 0, y: 0xffff, weapon: 0 }],
  wave: 0x0100,
  boss: { id: 9, x: 0x0a0b, y: 0x0c0d, maxHealth: 1500, health: 257, phase: 2, active: true },
  forces: [{ ownerId: 4, x: 0x0e0f, y: 0x1011, attached: true, level: 2 }],
  bits: [{ ownerId: 4, index: 1, x: 0x1213, y: 0x1415 }],
};
const gameOver = {
  score: 0xfedc_ba98,
  wave: 0x0102,
  kills: 0x8003,
  deaths: 4,
  duration: 0x0001_0005,
  bestCombo: 30,
  bossKills: 6,
  allTimeRank: 0x0100_0007,
  weekRank: 8,
  monthRank: 0,
  newBestScore: true,
  newBestWave: false,
  achievements: [9, 0xff],
};
const entry = {
  rank: 1,
  name: 'Zoë🚀',
  score: 0x8000_0000,
  wave: 2,
  kills: 0x0300,
  duration: 4,
  finishedAt: 0x1_0000_0005,
  players: 3,
};

describe('the bytes on the wire', () => {
  test('a header is a type, a sequence and a timestamp, high byte first', () => {
    const sent = { ...message('HeartBeatAck'), sequence: 0x80ff, timestamp: 2 ** 53 - 2 };
    expect(hexOf(encode(sent))).toBe('000280ff001ffffffffffffe');
    expect(decode(encode(sent))).toEqual(sent);
  });

  test.each([
    ['JoinGame', { token: TOKEN, skin: 6, roomCode: 'K7QX2M' }, '0010', `${TOKEN} 06 4b375158324d`],
    ['PlayerInput', { keys: 0x0191, inputSequence: 0xff00 }, '0061', '0191 ff00'],
    [
      'GameOver',
      gameOver,
      '0510',
      'fedcba98 0102 8003 04 00010005 001e 06 01000007 00000008 00000000 01 00 02 09 ff',
    ],
    [
      'LeaderboardData',
      { period: 2, yourRank: 0x8001_0203, players: 4, entries: [entry] },
      '0501',
      `02 01 80010203 04
       00000001 5a6fc3abf09f9a80 ${'00'.repeat(24)} 80000000 0002 0300 00000004 0000000100000005 03`,
    ],
    [
      'Snapshot',
      snapshot,
      '0040',
      `01 04 0780 0181 63 01 fffe 06 80000001 0102 1e 02 03 01 05 00 81
       01 ff01 04 0203 0405 01
       01 8002 0607 0809 c8 05
       01 0003 ff 0000 ffff 00
       0100
       01 0009 0a0b 0c0d 05dc 0101 02 01
       01 04 0e0f 1011 01 02
       01 04 01 1213 1415`,
    ],
    ['Notice', { text: 'é!' }, '0261', '0003 c3a921'],
    ['Tick', { commands: [{ op: 1, seat: 2, value: 0x801 }] }, '0701', '6801'],
  ])('%s keeps its layout', (type, payload, code, body) => {
    expect(hexOf(encode(message(type, payload)))).toBe(hexOf(frame(code, body)));
    expect(decode(frame(code, body))).toEqual(message(type, payload));
  });
});

describe('the message table', () => {
  const fromClient = {
    HeartBeat: 0x0001,
    JoinGame: 0x0010,
    PlayerInput: 0x0061,
    ShootMissile: 0x0080,
    LeaveRoom: 0x0220,
    SetReady: 0x0230,
    StartGame: 0x0240,
    SetRoomConfig: 0x0252,
    ChargeStart: 0x0400,
    ChargeRelease: 0x0401,
    ForceToggle: 0x0420,
    PauseRequest: 0x0430,
    GetLeaderboard: 0x0500,
  };
  const fromServer = {
    HeartBeatAck: 0x0002,
    JoinGameAck: 0x0011,
    JoinGameNack: 0x0012,
    Snapshot: 0x0040,
    PlayerJoin: 0x0070,
    PlayerLeave: 0x0071,
    MissileSpawned: 0x0081,
    MissileDestroyed: 0x0082,
    EnemyDestroyed: 0x0091,
    PlayerDamaged: 0x00a0,
    PlayerDied: 0x00a1,
    GameStarting: 0x0251,
    WaveCannonFired: 0x0402,
    PowerUpSpawned: 0x0410,
    PowerUpCollected: 0x0411,
    PowerUpExpired: 0x0412,
    ForceStateUpdate: 0x0421,
    PauseStateSync: 0x0431,
    LeaderboardData: 0x0501,
    GameOver: 0x0510,
  };

  test.each(Object.entries(fromClient))('%s comes from the client, with its code', (type, code) => {
    expect(clientMessages[type].code).toBe(code);
    expect(type in serverMessages).toBe(false);
  });

  test.each(Object.entries(fromServer))('%s comes from the server, with its code', (type, code) => {
    expect(serverMessages[type].code).toBe(code);
    expect(isFromClient(message(type))).toBe(false);
  });

  test('no two messages share a code, and none uses the compression bit', () => {
    const codes = Object.values(messageTable).map(({ code }) => code);
    expect(new Set(codes).size).toBe(codes.length);
    expect(Math.max(...codes)).toBeLessThan(0x8000);
  });
});

describe('a value too large for its field', () => {
  const carried = (type, payload) => decode(encode(message(type, payload))).payload;

  test.each([
    ['a'.repeat(65), 'a'.repeat(64)],
    [`${'a'.repeat(63)}é`, 'a'.repeat(63)],
    ['小'.repeat(22), '小'.repeat(21)],
    [`${'a'.repeat(61)}🚀b`, 'a'.repeat(61)],
    [`${'a'.repeat(60)}🚀b`, `${'a'.repeat(60)}🚀`],
  ])('is cut between characters in a char[n] (%#)', (reason, kept) => {
    expect(encode(message('JoinGameNack', { reason }))).toHaveLength(12 + 64);
    expect(carried('JoinGameNack', { reason })).toEqual({ reason: kept });
  });

  test('saturates if it is a counter', () => {
    const over = { score: 2 ** 32, kills: 65_536 };
    const full = { score: 2 ** 32 - 1, kills: 65_535 };
    expect(carried('GameOver', { ...gameOver, ...over, wave: 70_000, deaths: 256 })).toEqual({
      ...gameOver,
      ...full,
      wave: 65_535,
      deaths: 255,
    });
    const players = [{ ...player, ...over, shield: 300 }];
    expect(carried('Snapshot', { ...snapshot, players }).players).toEqual([
      { ...player, ...full, shield: 255 },
    ]);
  });

  test.each([
    ['an id', 'EnemyDestroyed', { id: 65_536 }],
    ['a list', 'Snapshot', { ...snapshot, players: Array(5).fill(player) }],
    ['a text', 'Notice', { text: 'é'.repeat(129) }],
    ['a token', 'JoinGame', { token: `${TOKEN}00`, skin: 1, roomCode: 'K7QX2M' }],
  ])('is the sender’s bug if it is %s', (_, type, payload) => {
    expect(() => encode(message(type, payload))).toThrow(RangeError);
  });
});
