// Replays beside rules that have moved on.
import { axis } from 'edgewing/kit';
import { expect, test } from 'vitest';
import { Playback } from '../../src/kit/client/index.ts';
import { hashOf } from '../../src/kit/match/checksum.ts';
import { JournalWriter } from '../../src/kit/match/journal.ts';
import { decodeReplay, encodeReplay, verifyReplay } from '../../src/kit/match/replay.ts';
import { andThen, hosted, tally } from '../room/defined-support.ts';

const TICKS = 250;

function record(game) {
  const setup = { ruleset: 'tally-1', seed: 7, speedPercent: 100 };
  const world = game.create(setup);
  const journal = new JournalWriter(game);
  while (world.tick < TICKS) {
    const entry = world.tick === 0 ? [{ type: 'join', seat: 4, run: 0, skin: 1 }] : [];
    game.step(world, entry);
    journal.append(entry);
  }
  return encodeReplay({
    matchId: 'ABCDEFGH2345',
    mode: 'tally-1',
    setup,
    finishedAt: Date.UTC(2026, 0),
    ticks: TICKS,
    hash: hashOf(game, world),
    crew: [{ pilotId: 'ADA23456', bot: false, score: TICKS }],
    journal: journal.bytes(),
  });
}

const file = record(hosted());
const NEXT = { id: 'tally-2', seats: 2, tickRate: 60, input: { x: axis(), y: axis(), z: axis() } };

function watch(playback, seconds) {
  let frame = playback.frame(0);
  for (let now = 100; now <= seconds * 1000; now += 100) frame = playback.frame(now);
  return frame;
}

test.each([
  ['kept', [tally]],
  ['kept by a version that is kept', [{ ...tally, id: 'tally-1.5', previous: [tally] }]],
])('an older version that is %s plays with its own seats, input and tick rate', (_, previous) => {
  const game = hosted({ ...NEXT, previous });
  const replay = decodeReplay(game, file);
  expect(verifyReplay(game, replay).matches).toBe(true);
  const playback = new Playback(game, replay);
  playback.work(() => true);
  expect(playback.index.verdict.matches).toBe(true);
  expect(watch(playback, 2)).toMatchObject({ seat: 4, previous: { tick: 20 } });
});

test('a version that is not kept is named', () => {
  expect(() => decodeReplay(hosted(NEXT), file)).toThrow(/does not keep.*"tally-1".*previous/);
});

test('rules that changed under the id do not verify', () => {
  const game = hosted(andThen((world) => Object.assign(world, { wind: 1 })));
  const verdict = verifyReplay(game, decodeReplay(game, file));
  expect(verdict).toMatchObject({ matches: false, worldMatches: false });
});

test.each([1, 101, 120, TICKS])(
  'a step that throws on tick %i stops the replay before it',
  (at) => {
    const game = hosted(andThen((world, { tick }) => tick === at && world.gone.away));
    const replay = decodeReplay(game, file);
    const failure = { tick: at, error: expect.stringContaining('TypeError') };
    expect(verifyReplay(game, replay)).toMatchObject({ matches: false, failure });

    const [watched, sought] = [new Playback(game, replay), new Playback(game, replay)];
    watch(watched, 30);
    sought.seek(TICKS);
    for (const playback of [watched, sought]) {
      playback.work(() => true);
      expect(playback.index.verdict).toMatchObject({ matches: false, failure });
      expect([playback.ended, playback.frame(0).next.tick]).toEqual([true, at - 1]);
    }
  },
);
