import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { JournalWriter, readJournal } from '../../src/kit/match/journal.ts';
import { ProtocolError } from '../../src/kit/protocol/index.ts';
import { shooter } from '../../src/shooter/game.ts';
import { bytesOf } from '../protocol/frames.ts';
import { randomJournal } from '../support/journals.ts';

function written(entries) {
  const writer = new JournalWriter(shooter);
  for (const entry of entries) writer.append(entry);
  return writer.bytes();
}
const read = (bytes) => [...readJournal(shooter, bytes)];
const quiet = (ticks) => Array(ticks).fill([]);

const journals = fc
  .record({ seed: fc.nat(), ticks: fc.nat(600), pilots: fc.integer({ min: 1, max: 4 }) })
  .map((options) => randomJournal({ ...options, churn: true }));

describe('a journal', () => {
  test('reads back as it was written', () => {
    fc.assert(
      fc.property(journals, (entries) => {
        expect(read(written(entries))).toEqual(entries);
      }),
      { seed: 1, numRuns: 50 },
    );
  });

  test('can be written in two parts and laid end to end', () => {
    fc.assert(
      fc.property(journals, fc.nat(), (entries, at) => {
        const cut = at % (entries.length + 1);
        const parts = [entries.slice(0, cut), entries.slice(cut)];
        expect(read(Buffer.concat(parts.map(written)))).toEqual(entries);
      }),
      { seed: 2, numRuns: 50 },
    );
  });

  test('spends one word on a command and one on the ticks up to the next', () => {
    const first = [
      { type: 'join', seat: 4, run: 5, skin: 6 },
      { type: 'keys', seat: 2, keys: 0x1ff },
    ];
    expect(written([first, [], [], [{ type: 'leave', seat: 3 }]])).toEqual(
      bytesOf('702e 11ff c003 a000 c001'),
    );
  });

  test.each([
    [0, 0],
    [4095, 2],
    [4096, 4],
    [10_000, 6],
  ])('holds %i quiet ticks in %i bytes', (ticks, size) => {
    const bytes = written(quiet(ticks));
    expect(bytes).toHaveLength(size);
    expect(read(bytes)).toEqual(quiet(ticks));
  });

  test('leaves the bytes that it gave out alone as it grows', () => {
    const writer = new JournalWriter(shooter);
    writer.append([]);
    const early = writer.bytes();
    writer.append([]);
    expect([read(early), read(writer.bytes())]).toEqual([quiet(1), quiet(2)]);
  });
});

describe('a damaged journal', () => {
  test.each([
    ['half a word', 'c0', /cut short/],
    ['commands that no tick plays', '0010', /cut short/],
    ['an advance of no ticks', 'c000', /no ticks/],
    ['a key that does not exist', '0200 c001', /no command/],
    ['skin 0', '4000 c001', /no command/],
    ['skin 7', '4007 c001', /no command/],
    ['a run past the last', '4ff9 c001', /no command/],
    ['13 commands on one tick', `${'0010'.repeat(13)} c001`, /too many/],
  ])('gives its sound ticks, then refuses %s', (_, damage, reason) => {
    const bytes = bytesOf(`c002 ${damage}`);
    const [first, second] = readJournal(shooter, bytes);
    expect([first, second]).toEqual(quiet(2));
    expect(() => read(bytes)).toThrow(ProtocolError);
    expect(() => read(bytes)).toThrow(reason);
  });
});
