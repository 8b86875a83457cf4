import { expect, test } from 'vitest';
import { Playback } from '../../src/kit/client/index.ts';
import { MAX_CHECKPOINTS } from '../../src/kit/client/playback/playback-index.ts';
import { readMoment } from '../../src/kit/client/playback/playback-time.ts';
import { maxTicks, tickMs } from '../../src/kit/game/game.ts';
import { hashOf } from '../../src/kit/match/checksum.ts';
import { JournalWriter } from '../../src/kit/match/journal.ts';
import { playBotMatch } from '../../src/shooter/bots/team.ts';
import { waveMarker } from '../../src/shooter/client/wave-marker.ts';
import { onEachGame } from '../support/games.ts';
import { randomJournal } from '../support/journals.ts';

const TICKS = 4000;

onEachGame(({ game, isShooter }) => {
  const mode = isShooter ? 'classic' : 'marathon';
  const open = (recording) => new Playback(game, recording, isShooter ? waveMarker : undefined);

  function* playMatch(setup) {
    if (isShooter) return yield* playBotMatch(setup, Array(2).fill({ skill: 'good' }));
    const world = game.create(setup);
    for (const entry of randomJournal({ game, seed: 7, ticks: TICKS, pilots: 2 })) {
      yield { world, entry, events: game.step(world, entry) };
    }
  }

  /** A match of two, with the hash of its world and its events after each tick. */
  function record() {
    const setup = { ruleset: game.modes[mode], seed: 7, speedPercent: 100 };
    const journal = new JournalWriter(game);
    const [hashes, happened] = [[], []];
    for (const { world, entry, events } of playMatch(setup)) {
      journal.append(entry);
      hashes[world.tick] = hashOf(game, world);
      happened[world.tick] = events;
      if (world.tick < TICKS) continue;
      const crew = [0, 1].map((run) => ({
        pilotId: `ADA2345${run}`,
        score: game.result(world, run).score,
      }));
      const labels = { matchId: '7KQ2M9XW4HTB', mode, finishedAt: 1_797_422_400_000 };
      const replay = {
        ...labels,
        setup,
        crew,
        ticks: TICKS,
        hash: hashes[TICKS],
        journal: journal.bytes(),
      };
      return { replay, hashes, happened };
    }
  }
  const { replay, hashes, happened } = record();

  const finishWork = (playback) => playback.work(() => true);
  function workFor(playback, steps) {
    let left = steps;
    playback.work(() => left-- > 0);
  }
  function indexed(recording = replay) {
    const playback = open(recording);
    finishWork(playback);
    return playback;
  }

  test('a seek, forwards or back, gives the same world as playing through', () => {
    const playback = indexed();
    for (const tick of [3210, 1, 100, 99, 2500, 101, TICKS - 1]) {
      playback.seek(tick);
      finishWork(playback);
      const { previous, next, events } = playback.frame(0);
      expect([hashOf(game, previous), hashOf(game, next)]).toEqual([
        hashes[tick],
        hashes[tick + 1],
      ]);
      expect(events).toEqual([]);
    }
  });

  test('playing at 8× needs no index, reports each event once, and stops at the end', () => {
    const playback = open(replay);
    playback.speed = 8;
    const events = [];
    let now = 0;
    for (; playback.running; now += 25) events.push(...playback.frame(now).events);
    expect(now - 25).toBe(Math.ceil((TICKS * tickMs(game)) / 8 / 25) * 25);
    expect(events).toEqual(happened.flat());
    expect(hashOf(game, playback.frame(now).next)).toBe(replay.hash);
    expect(playback.index.tick).toBe(0);

    playback.toggle();
    expect(playback).toMatchObject({ position: 0, running: true });
  });

  test('a pause holds the picture and the clock that effects follow', () => {
    const playback = open(replay);
    playback.frame(0);
    const { alpha, film } = playback.frame(120);
    playback.toggle();
    expect(playback.frame(200)).toMatchObject({
      alpha,
      film,
      events: [],
      next: { tick: Math.ceil(120 / tickMs(game)) },
    });
  });

  test('a seek past the index works only in the slices it is lent, and lands before the index ends', () => {
    const playback = open(replay);
    playback.seek(1050);
    workFor(playback, 500);
    expect([playback.seeking, playback.index.tick]).toEqual([true, 500]);
    workFor(playback, 600);
    expect([playback.seeking, playback.index.verdict]).toEqual([false, null]);
    expect(hashOf(game, playback.frame(0).previous)).toBe(hashes[1050]);
  });

  test('an hour keeps a bounded number of worlds, with one near every tick', () => {
    const { index } = indexed({ ...replay, ticks: maxTicks(game) });
    const kept = new Set();
    for (let tick = maxTicks(game) - 1; tick >= 0; tick -= 97) {
      kept.add(index.worldNear(tick).tick);
      expect(tick - index.worldNear(tick).tick).toBeLessThan(30 * game.tickRate);
    }
    expect(kept.size).toBeLessThanOrEqual(MAX_CHECKPOINTS);
  });

  if (isShooter) {
    test('every wave is marked where it starts, the tenth with its boss, and can be skipped to', () => {
      const playback = indexed();
      const { markers } = playback.index;
      const starts = happened.flatMap((events, tick) =>
        events.filter(({ type }) => type === 'waveStarted').map(({ wave }) => ({ tick, wave })),
      );
      expect(markers).toMatchObject(starts);
      expect(markers.slice(0, 10).map(({ boss }) => boss)).toEqual([...Array(9), 0]);

      playback.seek(starts[2].tick + 100);
      const visited = [1, -1, -1].map((direction) => {
        playback.skipToMarker(direction);
        return playback.position;
      });
      expect(visited).toEqual([3, 2, 1].map((place) => starts[place].tick));
    });
  }

  test('the picture follows the chosen pilot', () => {
    const playback = open(replay);
    playback.following = 1;
    expect(playback.frame(0).seat).toBe(2);
  });

  test('an honest replay is verified, and a tampered score is reported', () => {
    expect(indexed().index.verdict.matches).toBe(true);
    const [first, second] = replay.crew;
    const { verdict } = indexed({ ...replay, crew: [first, { ...second, score: 9 }] }).index;
    expect(verdict.matches).toBe(false);
    expect(verdict.runs[1]).toMatchObject({ recorded: 9, rerun: second.score });
  });

  test('a moment reads the same however it is written, and nonsense is the start', () => {
    expect(['90', '90s', '1:30', '1m30s', ' 1M30 '].map((text) => readMoment(game, text))).toEqual(
      Array(5).fill(90 * game.tickRate),
    );
    expect(['', 'soon', '-4'].map((text) => readMoment(game, text))).toEqual([0, 0, 0]);
  });
});
