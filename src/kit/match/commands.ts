// Journal commands as 16-bit words: the form in which they are both sent and stored.
import { ALL_KEYS, type Command, MAX_RUNS } from '../../shooter/sim/index.ts';
import type { ValueOf } from '../codec/codec.ts';
import { ProtocolError } from '../codec/errors.ts';
import type { command } from '../protocol/records.ts';

export type Word = ValueOf<typeof command>;

/** `advance` ends an entry in a stored journal. It never travels in a tick frame. */
export const Op = { keys: 0, join: 1, leave: 2, advance: 3 } as const;

export const SKINS = 6;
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

export function toCommand({ op, value, ...word }: Word): Command {
  const seat = word.seat + 1;
  if (op === Op.keys && value <= ALL_KEYS) return { type: 'keys', seat, keys: value };
  if (op === Op.leave) return { type: 'leave', seat };
  const run = value >> SKIN_BITS;
  const skin = value - (run << SKIN_BITS);
  if (op === Op.join && run < MAX_RUNS && skin >= 1 && skin <= SKINS) {
    return { type: 'join', seat, run, skin };
  }
  throw new ProtocolError(`there is no command ${op} with the value ${value}`);
}
