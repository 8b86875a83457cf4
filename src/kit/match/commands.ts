// Journal commands as words: the form in which they are both sent and stored.

import type { ValueOf } from '../codec/codec.ts';
import { ProtocolError } from '../codec/errors.ts';
import { type Command, MAX_RUNS, SKINS } from '../game/entry.ts';
import { allKeys, type GameShape } from '../game/game.ts';
import type { command } from '../protocol/records.ts';

export type Word = ValueOf<ReturnType<typeof command>>;

/** `advance` ends an entry in a stored journal. It never travels in a tick frame. */
export const Op = { keys: 0, join: 1, leave: 2, advance: 3 } as const;

const SKIN_BITS = 3;

export function toWord(command: Command): Word {
  const seat = command.seat - 1;
  switch (command.type) {
    case 'keys':
      return { op: Op.keys, seat, value: command.keys };
    case 'join':
      return { op: Op.join, seat, value: (command.run << SKIN_BITS) | command.skin };
    case 'leave':
      return { op: Op.leave, seat, value: 0 };
  }
}

export function toCommand(game: GameShape, { op, value, ...word }: Word): Command {
  const seat = word.seat + 1;
  if (seat > game.seats) throw new ProtocolError(`there is no seat ${seat}`);
  if (op === Op.keys && value <= allKeys(game)) return { type: 'keys', seat, keys: value };
  if (op === Op.leave) return { type: 'leave', seat };
  const run = value >> SKIN_BITS;
  const skin = value - (run << SKIN_BITS);
  if (op === Op.join && run < MAX_RUNS && skin >= 1 && skin <= SKINS) {
    return { type: 'join', seat, run, skin };
  }
  throw new ProtocolError(`there is no command ${op} with the value ${value}`);
}
