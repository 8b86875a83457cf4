import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MAX_RUNS, SKINS } from '../../src/kit/game/entry.ts';
import { allKeys, maxTicks, seatNumbers } from '../../src/kit/game/game.ts';
import { JournalWriter, readJournal } from '../../src/kit/match/journal.ts';
import { ProtocolError } from '../../src/kit/protocol/index.ts';
import { shooter } from '../../src/shooter/game.ts';
import { bytesOf } from '../protocol/frames.ts';
import { ALL_GAMES } from '../support/games.ts';
import { randomJournal, writeJournal } from '../support/journals.ts';
import { toy } from '../toy/game.ts';

const written = (entries, game = shooter) => writeJournal(game, entries);
const read = (bytes, game = shooter) => [...readJournal(game, bytes)];
const quiet = (ticks) => Array(ticks).fill([]);

describe.each(ALL_GAMES)('a journal of the %s', (_, game) => {
  const journals = fc
    .record({ seed: fc.nat(), ticks: fc.nat(600), pilots: fc.integer({ min: 1, max: game.seats }) })
    .map((options) => randomJournal({ ...options, game, churn: true }));

  test('reads back as it was written', () => {
    fc.assert(
      fc.property(journals, (entries) => {
        expect(read(written(entries, game), game)).toEqual(entries);
      }),
      { seed: 1, numRuns: 50 },
    );
  });

  test('can be written in two parts and laid end to end', () => {
    fc.assert(
      fc.property(journals, fc.nat(), (entries, at) => {
        const cut = at % (entries.length + 1);
        const parts = [entries.slice(0, cut), entries.slice(cut)];
        expect(read(Buffer.concat(parts.map((part) => written(part, game))), game)).toEqual(
          entries,
        );
      }),
      { seed: 2, numRuns: 50 },
    );
  });

  test('holds the fullest entry, with the largest value of every field', () => {
    const entry = seatNumbers(game).flatMap((seat) => [
      { type: 'leave', seat },
      { type: 'join', seat, run: MAX_RUNS - 1, skin: SKINS },
      { type: 'keys', seat, keys: allKeys(game) },
    ]);
    expect(read(written([entry], game), game)).toEqual([entry]);
    const overfull = written([[...entry, entry[0]]], game);
    expect(() => read(overfull, game)).toThrow(/too many/);
  });

  test('holds the longest match, and one tick more is refused', () => {
    expect(read(written(quiet(maxTicks(game)), game), game)).toHaveLength(maxTicks(game));
    expect(() => read(written(quiet(maxTicks(game) + 1), game), game)).toThrow(ProtocolError);
  });
});

test.each([
  ['a seat', { type: 'leave', seat: toy.seats + 1 }, /no seat 7/],
  ['a key', { type: 'keys', seat: 1, keys: allKeys(toy) + 1 }, /no command/],
])('%s that fits a word but that the toy lacks is refused', (_, command, reason) => {
  expect(() => read(written([[command]], toy), toy)).toThrow(reason);
});

describe("the shooter's journal", () => {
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
