// The records that messages are made of.
import {
  bool,
  choice,
  counter,
  type Fields,
  packed,
  struct,
  u8,
  u16,
  u32,
} from '../codec/codec.ts';
import { splitList } from '../codec/split-list.ts';
import { chars, text } from '../codec/strings.ts';
import type { GameShape } from '../game/game.ts';

export const count8 = counter(u8);
export const count16 = counter(u16);
export const count32 = counter(u32);

export const pilotId = chars(8);
export const matchId = chars(12);
/** A whole name. The fixed 32-byte name fields may hold only its start. */
export const name = text(128);
export const namedPilot = struct({ pilotId, name });

export const ending = choice(['defeat', 'abandoned', 'fault']);

/** The LeaderboardData message, with entries of those fields. */
export const leaderboardData = <Entry extends object>(entry: Fields<Entry>) => ({
  code: 0x0501,
  payload: splitList({
    beforeCount: { period: u8 },
    afterCount: { yourRank: count32, players: u8 },
    name: 'entries',
    item: struct(entry),
    max: 50,
  }),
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

/** One journal command, in two bytes where the game allows and else in four. `seat` counts from 0 here. */
export function command({ seats, inputBits }: GameShape) {
  const seat = Math.max(2, 32 - Math.clz32(seats - 1));
  return packed({ op: 2, seat, value: (2 + seat + inputBits > 16 ? 30 : 14) - seat });
}
