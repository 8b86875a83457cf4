// The records that messages are made of.
import { bool, choice, counter, packed, struct, u8, u16, u32, u64 } from '../codec/codec.ts';
import { chars, text } from '../codec/strings.ts';

export const count8 = counter(u8);
export const count16 = counter(u16);
export const count32 = counter(u32);

export const pilotId = chars(8);
export const matchId = chars(12);
/** A whole name. The fixed 32-byte name fields may hold only its start. */
export const name = text(128);
export const namedPilot = struct({ pilotId, name });

export const player = struct({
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

export const missile = struct({ id: u16, ownerId: u8, x: u16, y: u16, weapon: u8 });

export const enemy = struct({ id: u16, x: u16, y: u16, health: count8, kind: u8 });

export const boss = struct({
  id: u16,
  x: u16,
  y: u16,
  maxHealth: count16,
  health: count16,
  phase: u8,
  active: bool,
});

export const force = struct({ ownerId: u8, x: u16, y: u16, attached: bool, level: u8 });

export const bit = struct({ ownerId: u8, index: u8, x: u16, y: u16 });

export const leaderboardEntry = struct({
  rank: count32,
  name: chars(32),
  score: count32,
  wave: count16,
  kills: count16,
  duration: count32,
  finishedAt: u64,
  players: u8,
});

export const seat = struct({
  playerId: u8,
  pilotId,
  name,
  skin: u8,
  host: bool,
  ready: bool,
  away: bool,
  bot: bool,
  wingman: bool,
  pauseVote: bool,
});

/** A seated pilot who is kept off the field. */
export const benched = struct({ playerId: u8, why: choice(['loading', 'idle', 'bot']) });

export const run = struct({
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

/** One journal command in two bytes. `seat` counts from 0 here. */
export const command = packed({ op: 2, seat: 2, value: 12 });
