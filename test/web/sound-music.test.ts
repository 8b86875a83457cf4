import { describe, expect, test } from 'vitest';
import { createWorld, MODES } from '../../src/shooter/sim/index.ts';
import { pitchClass, readBar, readPattern } from '../../src/shooter/web/sound/music/notation.ts';
import { arrange } from '../../src/shooter/web/sound/music/score.ts';
import { Sequencer } from '../../src/shooter/web/sound/music/sequencer.ts';
import { TRACKS, trackFor } from '../../src/shooter/web/sound/music/tracks.ts';

const DRUMS = ['kick', 'snare', 'hat', 'crash'];

test('a bar is read as its chord and its notes', () => {
  expect(readBar('F#m | C#4:6 -:2 Bb5:8')).toEqual({
    chord: [6, 9, 13],
    melody: [
      { step: 0, length: 6, pitch: 61 },
      { step: 8, length: 8, pitch: 82 },
    ],
  });
});

test('a bar of the wrong length is refused', () => {
  expect(() => readBar('Am | A4:8 C5:7')).toThrow('lasts 15 sixteenths');
  expect(() => readPattern('0-0-0-')).toThrow('not a bar');
});

describe.each(Object.entries(TRACKS))('%s', (name, track) => {
  test('has only whole bars, and stays in its key', () => {
    const key = track.key.split(' ').map(pitchClass);
    const pitched = arrange(track)
      .flat()
      .filter(({ part }) => !DRUMS.includes(part));
    expect(pitched.length).toBeGreaterThan(0);
    expect(pitched.filter(({ pitch }) => !key.includes(pitch % 12))).toEqual([]);
  });

  test('starts each bar of its melody on a note of the chord', () => {
    const clashes = track.sections
      .flatMap(({ tune }) => tune)
      .filter((text) => {
        const { chord, melody } = readBar(text);
        return !chord.some((note) => note % 12 === melody[0].pitch % 12);
      });
    expect(clashes).toEqual([]);
  });

  if (name === 'gameOver') return;
  test('has two tunes of eight bars, with bass, harmony and drums throughout', () => {
    const tunes = new Set(track.sections.map(({ tune }) => tune));
    expect([...tunes].map(({ length }) => length)).toEqual([8, 8]);
    for (const bar of arrange(track)) {
      const band = bar.map(({ part }) => part);
      expect(band).toEqual(expect.arrayContaining(['bass', 'pad', 'arpeggio', 'kick', 'hat']));
    }
  });
});

test('the music follows the stage, gives way to a boss, and ends with the sting', () => {
  const world = createWorld({ ruleset: MODES.classic, seed: 7, speedPercent: 100 });
  const onWave = (number) => trackFor({ ...world, wave: { ...world.wave, number } });
  expect([1, 11, 21, 31].map(onWave)).toEqual([
    TRACKS.firstStage,
    TRACKS.secondStage,
    TRACKS.thirdStage,
    TRACKS.firstStage,
  ]);
  expect(trackFor({ ...world, boss: {} })).toBe(TRACKS.boss);
  expect(trackFor({ ...world, boss: {}, over: true })).toBe(TRACKS.gameOver);
});

/** Runs a sequencer for 90 s, asking for `trackAt(now)` ten times a second. */
function play(trackAt) {
  const sequencer = new Sequencer(0);
  return Array.from({ length: 900 }, (_, tenth) => {
    sequencer.request(trackAt(tenth / 10));
    return sequencer.take(tenth / 10);
  }).flat();
}

test('a change of track waits for the bar line, and leaves no gap', () => {
  const steps = play((now) => (now < 3 ? TRACKS.menu : TRACKS.boss));
  expect(steps.findIndex(({ track }) => track === TRACKS.boss)).toBe(32);
  for (const [index, { when }] of steps.slice(1).entries()) {
    expect(when).toBeCloseTo(steps[index].when + steps[index].seconds, 9);
  }
  expect(steps.every(({ notes }, index) => index % 16 !== 0 || notes.length > 0)).toBe(true);
});

test('the sting plays once, and then the menu music returns', () => {
  const tracks = play(() => TRACKS.gameOver).map(({ track }) => track);
  expect(tracks.lastIndexOf(TRACKS.gameOver)).toBe(3 * 16 - 1);
  expect(tracks.at(-1)).toBe(TRACKS.menu);
});

test('notes missed in a stall are skipped, not played in a heap', () => {
  const sequencer = new Sequencer(0);
  sequencer.take(0);
  const steps = sequencer.take(10);
  expect(steps).toHaveLength(3);
  expect(steps[0].when).toBeGreaterThanOrEqual(10);
});
