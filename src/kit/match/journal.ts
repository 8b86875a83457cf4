// A journal is a row of words: one tick's commands, then `advance n`, which plays them and
// the n - 1 quiet ticks that follow. Two journals laid end to end are therefore a journal.

import { Reader, Writer } from '../codec/bytes.ts';
import { ProtocolError } from '../codec/errors.ts';
import type { Command, Entry } from '../game/entry.ts';
import { type Game, maxTicks } from '../game/game.ts';
import { maxCommands } from '../protocol/messages.ts';
import { command } from '../protocol/records.ts';
import { Op, toCommand, toWord } from './commands.ts';

/** More than four seats leave a two-byte word fewer bits for its count. */
const maxAdvance = ({ seats }: Game) => (seats > 4 ? 0x3ff : 0xfff);
const QUIET: Entry = [];

export class JournalWriter {
  private readonly writer = new Writer();
  private readonly word: ReturnType<typeof command>;
  private readonly maxAdvance: number;
  /** Where the final `advance` starts. */
  private advanceAt = 0;
  /** The count in the final `advance`, which quiet ticks add to. */
  private advance = 0;

  constructor(game: Game) {
    this.word = command(game);
    this.maxAdvance = maxAdvance(game);
  }

  append(entry: Entry): void {
    if (entry.length === 0 && this.advance > 0 && this.advance < this.maxAdvance) {
      this.writer.length = this.advanceAt;
    } else {
      for (const each of entry) this.word.write(this.writer, toWord(each));
      this.advance = 0;
    }
    this.advanceAt = this.writer.length;
    this.word.write(this.writer, { op: Op.advance, seat: 0, value: ++this.advance });
  }

  bytes(): Uint8Array<ArrayBuffer> {
    return this.writer.bytes.slice(0, this.writer.length);
  }
}

/** Each tick's entry in turn. Throws a ProtocolError on reaching damage. */
export function* readJournal(game: Game, bytes: Uint8Array): Generator<Entry> {
  const codec = command(game);
  const reader = new Reader(bytes);
  let entry: Command[] = [];
  let ticks = 0;
  while (reader.remaining > 0) {
    const word = codec.read(reader);
    if (word.op !== Op.advance) {
      if (entry.push(toCommand(game, word)) > maxCommands(game)) {
        throw new ProtocolError('a journal entry has too many commands');
      }
      continue;
    }
    if (word.value === 0) throw new ProtocolError('a journal advances by no ticks');
    ticks += word.value;
    if (ticks > maxTicks(game)) throw new ProtocolError('the journal is longer than any match');
    yield entry;
    for (let quiet = 1; quiet < word.value; quiet++) yield QUIET;
    entry = [];
  }
  if (entry.length > 0) throw new ProtocolError('the journal is cut short');
}
