import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { JournalWriter, readJournal } from '../../src/kit/match/journal.ts';
import { ProtocolError } from '../../src/kit/protocol/index.ts';
import { maxCommands } from '../../src/kit/protocol/messages.ts';
import { shooter } from '../../src/shooter/game.ts';
import { createWorld, MAX_MATCH_TICKS, MODES, step } from '../../src/shooter/sim/index.ts';
import { decodeWorld, encodeWorld } from '../../src/shooter/wire/keyframe.ts';
import { bytesOf } from '../protocol/frames.ts';
import { randomJournal } from '../support/journals.ts';
import { fuzz, mutated, patience, randomBytes, withinReads } from './fuzz.ts';

function written(entries) {
  const writer = new JournalWriter(shooter);
  for (const entry of entries) writer.append(entry);
  return writer.bytes();
}

/** The entries up to the end or the first damage, each byte being read once. */
function soundEntries(bytes) {
  const entries = [];
  withinReads(bytes, bytes.length + 1, (view) => {
    for (const entry of readJournal(shooter, view)) entries.push(entry);
  });
  return entries;
}

const damaged = mutated(
  fc.constantFrom(
    ...[1, 2, 3, 4].map((seed) => written(randomJournal({ seed, ticks: 200, churn: true }))),
  ),
);
const longAdvances = fc
  .array(fc.integer({ min: 0xc000, max: 0xffff }), { maxLength: 60, size: 'max' })
  .map((words) => bytesOf(words.map((word) => word.toString(16)).join('')));

describe(
  'a journal gives no more ticks than a match has, nor commands than words',
  patience,
  () => {
    test.each([
      ['random bytes', randomBytes(64), 1000],
      ['damaged journals', damaged, 500],
      ['long advances', longAdvances, 40],
    ])('%s', (_, journals, runs) => {
      fuzz(runs, journals, (bytes) => {
        const counts = soundEntries(bytes).map(({ length }) => length);
        expect(counts.length).toBeLessThanOrEqual(MAX_MATCH_TICKS);
        expect(counts.every((count) => count <= maxCommands(shooter))).toBe(true);
        expect(counts.reduce((sum, count) => sum + count, 0)).toBeLessThanOrEqual(bytes.length / 2);
      });
    });
  },
);

test('the longest match is read, and one tick more is refused', () => {
  const quiet = (ticks) => written(Array(ticks).fill([]));
  expect([...readJournal(shooter, quiet(MAX_MATCH_TICKS))]).toHaveLength(MAX_MATCH_TICKS);
  expect(() => [...readJournal(shooter, quiet(MAX_MATCH_TICKS + 1))]).toThrow(ProtocolError);
});

test('a megabyte that claims two billion ticks is refused within 36 bytes', () => {
  const bomb = new Uint8Array(1 << 20).fill(0xff);
  const drain = (view) => {
    for (const _ of readJournal(shooter, view));
    return 'accepted';
  };
  expect(withinReads(bomb, 36, drain)).toBeUndefined();
});

test('what is read of a damaged journal plays into a world with a sound keyframe', patience, () => {
  fuzz(100, damaged, (bytes) => {
    const world = createWorld({ ruleset: MODES.classic, seed: 1, speedPercent: 200 });
    for (const entry of soundEntries(bytes).slice(0, 300)) step(world, entry);
    expect(decodeWorld(encodeWorld(world))).toEqual(world);
  });
});
