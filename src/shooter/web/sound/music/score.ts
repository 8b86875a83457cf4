import { INSTRUMENTS, type Instrument } from './instruments.ts';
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
  readonly lead: Instrument;
  readonly groove: Groove;
}

type Backing = 'bass' | 'arpeggio' | 'pad' | 'kick' | 'snare' | 'hat' | 'crash';
export type Part = 'lead' | Backing;

export interface Track {
  readonly beatsPerMinute: number;
  /** The notes that it may use. */
  readonly key: string;
  /** Its metre, in sixteenths: 12 is 3/4, and 14 is 7/8. */
  readonly stepsPerBar?: number;
  /** The parts that are not played on their usual instrument. */
  readonly band?: Partial<Record<Backing, Instrument>>;
  readonly sections: readonly Section[];
  /** With this it plays once and hands over. Without, it loops. */
  readonly followedBy?: Track;
}

export interface PlayedNote extends Note {
  readonly part: Part;
  readonly instrument: Instrument;
}

/** The lowest root of each part, as a MIDI note. */
const LOWEST = { bass: 33, pad: 52, arpeggio: 55 };

function degreePitch({ chord }: Bar, degree: number, lowest: number): number {
  const [root] = chord;
  const octaves = Math.ceil((lowest - root) / 12) + Math.floor(degree / chord.length);
  return (chord[degree % chord.length] ?? root) + 12 * octaves;
}

export const stepsPerBar = (track: Track): number => track.stepsPerBar ?? STEPS_PER_BAR;

function arrangeBar(track: Track, section: Section, text: string, index: number): PlayedNote[] {
  const { tune, lead, groove } = section;
  const steps = stepsPerBar(track);
  const bar = readBar(text, steps);
  const play = (part: Backing, pattern: string, pitchOf = (_degree: number) => 0) =>
    readPattern(pattern, steps).map(({ degree, ...timing }) => ({
      ...timing,
      part,
      instrument: track.band?.[part] ?? INSTRUMENTS[part],
      pitch: pitchOf(degree),
    }));
  const pitched = (part: keyof typeof LOWEST, pattern: string) =>
    play(part, pattern, (degree) => degreePitch(bar, degree, LOWEST[part]));
  return [
    ...bar.melody.map((note): PlayedNote => ({ ...note, part: 'lead', instrument: lead })),
    ...pitched('bass', groove.bass),
    ...pitched('arpeggio', groove.arpeggio),
    ...['0', '1', '2'].flatMap((degree) => pitched('pad', degree.padEnd(steps, '-'))),
    ...play('kick', groove.kick),
    ...play('snare', index === tune.length - 1 ? groove.fill : groove.snare),
    ...play('hat', groove.hat),
    ...(index === 0 ? play('crash', '0'.padEnd(steps, '.')) : []),
  ];
}

/** Every note of a track, bar by bar. */
export function arrange(track: Track): PlayedNote[][] {
  return track.sections.flatMap((section) =>
    section.tune.map((text, index) => arrangeBar(track, section, text, index)),
  );
}
