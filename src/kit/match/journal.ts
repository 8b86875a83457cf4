// A journal is a row of 16-bit words: one tick's commands, then `advance n`, which plays them and
// the n - 1 quiet ticks that follow. Two journals laid end to end are therefore a journal.
import { type Command, type Entry, MAX_MATCH_TICKS } from '../../shooter/sim/index.ts';
import { Reader, Writer } from '../codec/bytes.ts';
import { ProtocolError } from '../codec/errors.ts';
import { MAX_COMMANDS_PER_TICK } from '../protocol/messages.ts';
import { command } from '../protocol/records.ts';
import { Op, toCommand, toWord } from './commands.ts';

const MAX_ADVANCE = 0xfff;
const WORD_BYTES = 2;
const QUIET: Entry = [];

export class JournalWriter {
  private readonly writer = new Writer();
  /** The count in the final `advance`, which quiet ticks add to. */
  private advance = 0;

  append(entry: Entry): void {
    if (entry.length === 0 && this.advance > 0 && this.advance < MAX_ADVANCE) {
      this.writer.length -= WORD_BYTES;
    } else {
      for (const each of entry) command.write(this.writer, toWord(each));
      this.advance = 0;
    }
    command.write(this.writer, { op: Op.advance, seat: 0, value: ++this.advance });
  }

  bytes(): Uint8Array<ArrayBuffer> {
    return this.writer.bytes.slice(0, this.writer.length);
  }
}

/** Each tick's entry in turn. Throws a ProtocolError on reaching damage. */
export function* readJournal(bytes: Uint8Array): Generator<Entry> {
  const reader = new Reader(bytes);
  let entry: Command[] = [];
  let ticks = 0;
  while (reader.remaining > 0) {
    const word = command.read(reader);
    if (word.op !== Op.advance) {
      if (entry.push(toCommand(word)) > MAX_COMMANDS_PER_TICK) {
        throw new ProtocolError('a journal entry has too many commands');
      }
      continue;
    }
    if (word.value === 0) throw new ProtocolError('a journal advances by no ticks');
    ticks += word.value;
    if (ticks > MAX_MATCH_TICKS) throw new ProtocolError('the journal is longer than any match');
    yield entry;
    for (let quiet = 1; quiet < word.value; quiet++) yield QUIET;
    entry = [];
  }
  if (entry.length > 0) throw new ProtocolError('the journal is cut short');
}
