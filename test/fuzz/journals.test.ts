import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { toBytes } from '../../src/kit/codec/codec.ts';
import { maxTicks, rulesetFor } from '../../src/kit/game/game.ts';
import { Op } from '../../src/kit/match/commands.ts';
import { readJournal } from '../../src/kit/match/journal.ts';
import { ProtocolError } from '../../src/kit/protocol/index.ts';
import { maxCommands } from '../../src/kit/protocol/messages.ts';
import { command } from '../../src/kit/protocol/records.ts';
import { onEachGame } from '../support/games.ts';
import { randomJournal, writeJournal } from '../support/journals.ts';
import { fuzz, mutated, patience, randomBytes, withinReads } from './fuzz.ts';

onEachGame(({ game, isShooter, modes }) => {
  const written = (entries) => writeJournal(game, entries);

  /** The entries up to the end or the first damage, each byte being read once. */
  function soundEntries(bytes) {
    const entries = [];
    withinReads(bytes, bytes.length + 1, (view) => {
      for (const entry of readJournal(game, view)) entries.push(entry);
    });
    return entries;
  }

  const damaged = mutated(
    fc.constantFrom(
      ...[1, 2, 3, 4].map((seed) =>
        written(randomJournal({ game, seed, ticks: 200, churn: true })),
      ),
    ),
  );
  const word = command(game);
  const advance = (value) => toBytes(word, { op: Op.advance, seat: 0, value });
  const longAdvances = fc
    .array(fc.tuple(fc.nat(0x3f), fc.nat(0xff)), { maxLength: 60, size: 'max' })
    .map((ends) =>
      Buffer.concat(
        ends.map(([high, low]) =>
          isShooter ? Uint8Array.of(0xc0 | high, low) : advance((high << 8) | low),
        ),
      ),
    );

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
          expect(counts.length).toBeLessThanOrEqual(maxTicks(game));
          expect(counts.every((count) => count <= maxCommands(game))).toBe(true);
          expect(counts.reduce((sum, count) => sum + count, 0)).toBeLessThanOrEqual(
            bytes.length / 2,
          );
        });
      });
    },
  );

  test('the longest match is read, and one tick more is refused', () => {
    const quiet = (ticks) => written(Array(ticks).fill([]));
    expect([...readJournal(game, quiet(maxTicks(game)))]).toHaveLength(maxTicks(game));
    expect(() => [...readJournal(game, quiet(maxTicks(game) + 1))]).toThrow(ProtocolError);
  });

  test('a megabyte that claims two billion ticks is refused within 36 bytes', () => {
    const bomb = new Uint8Array(1 << 20).fill(0xff);
    const drain = (view) => {
      for (const _ of readJournal(game, view));
      return 'accepted';
    };
    expect(withinReads(bomb, 36, drain)).toBeUndefined();
  });

  test(
    'what is read of a damaged journal plays into a world with a sound keyframe',
    patience,
    () => {
      fuzz(100, damaged, (bytes) => {
        const world = game.create({
          ruleset: rulesetFor(game, modes[0]),
          seed: 1,
          speedPercent: 200,
        });
        for (const entry of soundEntries(bytes).slice(0, 300)) game.step(world, entry);
        expect(game.decode(game.encode(world))).toEqual(world);
      });
    },
  );
});
