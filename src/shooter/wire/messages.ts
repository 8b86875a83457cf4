// The shooter's messages: those of thin clients, and the kit's results with its figures in them.
import {
  bool,
  chars,
  choice,
  fields,
  list,
  MAX_RUNS,
  message,
  nullable,
  struct,
  text,
  u8,
  u16,
  u64,
} from '../../kit/index.ts';

const { count8, count16, count32, matchId, name, pilotId } = fields;

const player = struct({
  id: u8,
  x: u16,
  y: u16,
  health: count8,
  alive: bool,
  lastInputSequence: u16,
  skin: u8,
  score: count32,
  kills: count16,
  combo: count8,
  weapon: u8,
  chargeLevel: u8,
  speedLevel: u8,
  weaponLevel: u8,
  hasForce: bool,
  shield: count8,
});

const missile = struct({ id: u16, ownerId: u8, x: u16, y: u16, weapon: u8 });

const enemy = struct({ id: u16, x: u16, y: u16, health: count8, kind: u8 });

const boss = struct({
  id: u16,
  x: u16,
  y: u16,
  maxHealth: count16,
  health: count16,
  phase: u8,
  active: bool,
});

const force = struct({ ownerId: u8, x: u16, y: u16, attached: bool, level: u8 });

const bit = struct({ ownerId: u8, index: u8, x: u16, y: u16 });

/** What a board shows of a run. */
const boardFigures = { score: count32, wave: count16, kills: count16, duration: count32 };

const run = struct({
  pilotId,
  name,
  playerId: u8,
  skin: u8,
  score: count32,
  wave: count16,
  kills: count16,
  deaths: count8,
  bestCombo: count16,
  bossKills: count8,
});

const expeditionPilot = struct({
  pilotId,
  hull: u8,
  upgrades: list(u8, 255),
  revives: count16,
  grazes: count16,
  closeKills: count16,
  formations: count16,
  bossParts: count16,
  bossDamage: count32,
  damageTaken: count32,
});

const toRoom = {
  ShootMissile: message(0x0080, {}),
  ChargeStart: message(0x0400, {}),
  ChargeRelease: message(0x0401, { chargeLevel: u8 }),
  ForceToggle: message(0x0420, {}),
};

const fromRoom = {
  Snapshot: message(0x0040, {
    players: list(player, 4),
    missiles: list(missile, 32),
    enemies: list(enemy, 16),
    enemyMissiles: list(missile, 32),
    wave: count16,
    boss: nullable(boss),
    forces: list(force, 4),
    bits: list(bit, 8),
  }),
  MissileSpawned: message(0x0081, { id: u16, ownerId: u8, x: u16, y: u16 }),
  MissileDestroyed: message(0x0082, { id: u16 }),
  EnemyDestroyed: message(0x0091, { id: u16 }),
  PlayerDamaged: message(0x00a0, { playerId: u8, damage: count8, health: count8 }),
  PlayerDied: message(0x00a1, { playerId: u8 }),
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
  ForceStateUpdate: { code: 0x0421, payload: force },
  LeaderboardData: fields.leaderboardData({
    rank: count32,
    name: chars(32),
    ...boardFigures,
    finishedAt: u64,
    players: u8,
  }),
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
    matchId,
    ending: fields.ending,
    ranked: bool,
    wave: count16,
    duration: count32,
    runs: list(run, MAX_RUNS),
  }),
  MatchRecap: message(0x0513, {
    ruleset: text(32),
    score: count32,
    wins: count8,
    route: list(struct({ sector: u8, terms: u8 }), 255),
    reached: choice(['flight', 'boss', 'cleared']),
    bossLeft: count8,
    pilots: list(expeditionPilot, MAX_RUNS),
  }),
};

const friendsEntry = struct({
  rank: count32,
  pilotId,
  name,
  ...boardFigures,
  players: u8,
  finishedAt: u64,
  matchId,
  hasReplay: bool,
});

const fromSocial = {
  FriendsBoard: message(0x06c2, {
    period: u8,
    players: u8,
    mode: text(32),
    entries: list(friendsEntry, 101),
  }),
};

export const shape = { seats: 4, inputBits: 9, messages: { toRoom, fromRoom, fromSocial } };
