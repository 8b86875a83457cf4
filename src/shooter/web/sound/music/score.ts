import type { InstrumentName } from './instruments.ts';
import { type Bar, type Note, readBar, readPattern, STEPS_PER_BAR } from './notation.ts';

/** What the band plays under a tune, each as a pattern that `readPattern` reads. */
export interface Groove {
  readonly bass: string;
  readonly arpeggio: string;
  readonly kick: string;
  readonly snare: string;
  readonly hat: string;
  /** The snare's last bar, which leads into the next section. */
  readonly fill: string;
}

export interface Section {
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

function rungPitch({ chord }: Bar, rung: number, lowest: number): number {
  const [root] = chord;
  const octaves = Math.ceil((lowest - root) / 12) + Math.floor(rung / chord.length);
  return (chord[rung % chord.length] ?? root) + 12 * octaves;
}

function arrangeBar(bar: Bar, { tune, lead, groove }: Section, index: number): PlayedNote[] {
  const pitched = (instrument: keyof typeof LOWEST, pattern: string) =>
    readPattern(pattern).map(({ rung, ...timing }) => ({
      ...timing,
      instrument,
      pitch: rungPitch(bar, rung, LOWEST[instrument]),
    }));
  const struck = (instrument: InstrumentName, pattern: string) =>
    readPattern(pattern).map(({ step, length }) => ({ step, length, instrument, pitch: 0 }));
  return [
    ...bar.melody.map((note) => ({ ...note, instrument: lead })),
    ...pitched('bass', groove.bass),
    ...pitched('arpeggio', groove.arpeggio),
    ...['0', '1', '2'].flatMap((rung) => pitched('pad', rung.padEnd(STEPS_PER_BAR, '-'))),
    ...struck('kick', groove.kick),
    ...struck('snare', index === tune.length - 1 ? groove.fill : groove.snare),
    ...struck('hat', groove.hat),
    ...(index === 0 ? struck('crash', '0'.padEnd(STEPS_PER_BAR, '.')) : []),
  ];
}

/** Every note of a track, bar by bar. */
export function arrange({ sections }: Track): PlayedNote[][] {
  return sections.flatMap((section) =>
    section.tune.map((text, index) => arrangeBar(readBar(text), section, index)),
  );
}
