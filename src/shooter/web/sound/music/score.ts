import type { InstrumentName } from './instruments.ts';
import { type Bar, type Note, readBar, readPattern, STEPS_PER_BAR } from './notation.ts';

/** The accompaniment to a tune, each as a pattern that `readPattern` reads. */
export interface Groove {
  readonly bass: string;
  readonly arpeggio: string;
  readonly kick: string;
  readonly snare: string;
  readonly hat: string;
  /** The snare's last bar, which leads into the next section. */
  readonly fill: string;
}

interface Section {
  /** Bars that `readBar` reads. */
  readonly tune: readonly string[];
  readonly lead: InstrumentName;
  readonly groove: Groove;
}

export interface Track {
  readonly beatsPerMinute: number;
  /** The notes that it may use. */
  readonly key: string;
  readonly sections: readonly Section[];
}

export interface PlayedNote extends Note {
  readonly instrument: InstrumentName;
}

/** The lowest root of each part, as a MIDI note. */
const LOWEST = { bass: 33, pad: 52, arpeggio: 55 };

function degreePitch({ chord }: Bar, degree: number, lowest: number): number {
  const [root] = chord;
  const octaves = Math.ceil((lowest - root) / 12) + Math.floor(degree / chord.length);
  return (chord[degree % chord.length] ?? root) + 12 * octaves;
}

function arrangeBar(bar: Bar, { tune, lead, groove }: Section, index: number): PlayedNote[] {
  const pitched = (instrument: keyof typeof LOWEST, pattern: string) =>
    readPattern(pattern).map(({ degree, ...timing }) => ({
      ...timing,
      instrument,
      pitch: degreePitch(bar, degree, LOWEST[instrument]),
    }));
  const drum = (instrument: InstrumentName, pattern: string) =>
    readPattern(pattern).map(({ step, length }) => ({ step, length, instrument, pitch: 0 }));
  return [
    ...bar.melody.map((note) => ({ ...note, instrument: lead })),
    ...pitched('bass', groove.bass),
    ...pitched('arpeggio', groove.arpeggio),
    ...['0', '1', '2'].flatMap((degree) => pitched('pad', degree.padEnd(STEPS_PER_BAR, '-'))),
    ...drum('kick', groove.kick),
    ...drum('snare', index === tune.length - 1 ? groove.fill : groove.snare),
    ...drum('hat', groove.hat),
    ...(index === 0 ? drum('crash', '0'.padEnd(STEPS_PER_BAR, '.')) : []),
  ];
}

/** Every note of a track, bar by bar. */
export function arrange({ sections }: Track): PlayedNote[][] {
  return sections.flatMap((section) =>
    section.tune.map((text, index) => arrangeBar(readBar(text), section, index)),
  );
}
