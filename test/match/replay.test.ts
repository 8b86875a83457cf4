import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_RUNS } from '../../src/kit/game/entry.ts';
import { maxTicks, seatNumbers } from '../../src/kit/game/game.ts';
import { checksum, hashOf } from '../../src/kit/match/checksum.ts';
import { JournalWriter } from '../../src/kit/match/journal.ts';
import {
  decodeReplay,
  encodeReplay,
  MAX_REPLAY_BYTES,
  ReplayError,
  verifyReplay,
} from '../../src/kit/match/replay.ts';
import { onEachGame } from '../support/games.ts';
import { randomJournal } from '../support/journals.ts';

onEachGame(({ game, isShooter, modes }) => {
  const setup = { ruleset: game.modes[modes[0]], seed: 5, speedPercent: 100 };

  function record(entries, { pilots = game.seats, play = true } = {}) {
    const world = game.create(setup);
    const journal = new JournalWriter(game);
    for (const entry of entries) {
      journal.append(entry);
      if (play) game.step(world, entry);
    }
    const crew = Array.from({ length: pilots }, (_, run) => ({
      pilotId: `PILOT${100 + run}`,
      bot: run === 1,
      score: game.result(world, run)?.score ?? 0,
    }));
    return {
      matchId: 'ABCDEFGHJKMN',
      mode: modes[0],
      setup,
      finishedAt: 1_800_000_000_123,
      ticks: entries.length,
      hash: hashOf(game, world),
      crew,
      journal: journal.bytes(),
    };
  }

  const replay = record(randomJournal({ game, seed: 5, ticks: 400 }));
  const file = encodeReplay(replay);

  function faultOf(bytes) {
    try {
      decodeReplay(game, bytes);
      return null;
    } catch (error) {
      expect(error).toBeInstanceOf(ReplayError);
      return error.fault;
    }
  }

  const withByte = (at, value) => file.map((byte, index) => (index === at ? value : byte));

  test('a replay survives its file, and its rerun gives its scores', () => {
    expect(decodeReplay(game, file)).toEqual(replay);
    const verdict = verifyReplay(game, decodeReplay(game, file));
    expect(verdict.matches).toBe(true);
    expect(verdict.runs.some(({ rerun }) => rerun > 0)).toBe(true);
  });

  test('a raised score, or another seed, does not verify', () => {
    const crew = replay.crew.map((pilot) => ({ ...pilot, score: pilot.score + 1 }));
    expect(verifyReplay(game, { ...replay, crew })).toMatchObject({
      matches: false,
      worldMatches: true,
    });
    expect(verifyReplay(game, { ...replay, setup: { ...setup, seed: 6 } }).worldMatches).toBe(
      false,
    );
  });

  const withFirst = (changes) => ({ crew: replay.crew.with(0, { ...replay.crew[0], ...changes }) });

  test.each([
    [`labelled ${modes[1]}`, { mode: modes[1] }],
    ['6 times', { crew: [...replay.crew, ...new Array(5).fill({ ...replay.crew[0], score: 0 })] }],
    ['no match id', { matchId: 'world record' }],
    ['no pilot id', withFirst({ pilotId: 'the best' })],
    ['as a person', withFirst({ pilotId: 'WINGMAN1' })],
    ["another's seat", withFirst({ pilotId: 'WINGMAN9', bot: true })],
    ['date', { finishedAt: 0 }],
  ])('a replay that contradicts itself opens, but does not verify: %s', (cause, changes) => {
    const verdict = verifyReplay(game, decodeReplay(game, encodeReplay({ ...replay, ...changes })));
    expect(verdict).toMatchObject({
      matches: false,
      contradictions: [expect.stringContaining(cause)],
    });
  });

  test('each kind of bad file is named', () => {
    expect(faultOf(new TextEncoder().encode('<!doctype html><title>404</title>'))).toBe(
      'not-a-replay',
    );
    expect(faultOf(new Uint8Array(MAX_REPLAY_BYTES + 1))).toBe('oversized');
    expect(faultOf(withByte(9, 3))).toBe('too-new');
    expect(
      faultOf(encodeReplay({ ...replay, setup: { ...setup, ruleset: `${modes[0]}-99` } })),
    ).toBe('too-new');
    expect(faultOf(encodeReplay({ ...replay, ticks: 401 }))).toBe('damaged');
    expect(faultOf(encodeReplay({ ...replay, crew: [] }))).toBe('damaged');
    for (let length = 0; length < file.length; length++) {
      expect(faultOf(file.subarray(0, length))).toBe('cut');
    }
    for (let at = 14; at < file.length; at++)
      expect(faultOf(withByte(at, file[at] ^ 4))).toBe('damaged');
  });

  test('a changed file with a mended checksum is refused, or can be rerun', () => {
    fc.assert(
      fc.property(fc.nat(file.length - 5), fc.nat(255), (at, value) => {
        const forged = withByte(at, value);
        new DataView(forged.buffer).setUint32(forged.length - 4, checksum(forged.subarray(0, -4)));
        if (faultOf(forged) === null)
          expect(verifyReplay(game, decodeReplay(game, forged)).runs).toHaveLength(game.seats);
      }),
      { seed: 1, numRuns: 150 },
    );
  });

  if (isShooter) {
    test('ten minutes of four pilots take at most 50 kB', () => {
      const bytes = encodeReplay(
        record(randomJournal({ game, seed: 1, ticks: 12_000 }), { play: false }),
      );
      expect(bytes.length).toBeGreaterThan(25_000);
      expect(bytes.length).toBeLessThanOrEqual(50_000);
    });

    test('the fullest journal that a room can write fits a row of D1', () => {
      const entry = seatNumbers(game).flatMap((seat) => [
        { type: 'leave', seat },
        { type: 'join', seat, run: seat, skin: 1 },
        { type: 'keys', seat, keys: 1 },
      ]);
      const longest = record(new Array(maxTicks(game)).fill(entry), {
        pilots: MAX_RUNS,
        play: false,
      });
      expect(encodeReplay(longest).length).toBeLessThanOrEqual(MAX_REPLAY_BYTES);
      expect(MAX_REPLAY_BYTES).toBeLessThan(2_000_000);
    });
  }
});
