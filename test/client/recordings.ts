import { hashOf } from '../../src/kit/match/checksum.ts';
import { writeJournal } from '../support/journals.ts';

export const joinAt = (seat, run = seat - 1) => ({ type: 'join', seat, run, skin: 1 });
export const keysAt = (seat, keys) => ({ type: 'keys', seat, keys });
export const leaveAt = (seat) => ({ type: 'leave', seat });

/** A journal of `ticks` entries, with commands on the ticks named. */
export const script = (ticks, commands) =>
  Array.from({ length: ticks }, (_, index) => commands[index + 1] ?? []);

/** The replay of a journal, and a copy of its world after each tick. */
export function recordMatch(game, mode, entries, seed = 7) {
  const setup = { ruleset: game.modes[mode], seed, speedPercent: 100 };
  const world = game.create(setup);
  const worlds = [game.copy(world)];
  for (const entry of entries) {
    game.step(world, entry);
    worlds.push(game.copy(world));
  }
  const runs = 1 + Math.max(...entries.flat().map(({ run = 0 }) => run));
  const replay = {
    matchId: '7KQ2M9XW4HTB',
    mode,
    setup,
    finishedAt: 1_797_422_400_000,
    ticks: entries.length,
    hash: hashOf(game, world),
    crew: Array.from({ length: runs }, (_, run) => ({
      pilotId: `ADA2345${run}`,
      bot: false,
      score: game.result(world, run)?.score ?? 0,
    })),
    journal: writeJournal(game, entries),
  };
  return { replay, worlds };
}
