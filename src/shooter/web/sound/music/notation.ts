/** Music is written in sixteenth notes. A bar has this many unless its track says otherwise. */
export const STEPS_PER_BAR = 16;

const LETTERS = 'C D EF G A B';

export interface Note {
  /** Where it starts in its bar, and how long it lasts, in sixteenths. */
  readonly step: number;
  readonly length: number;
  /** A MIDI note number: 60 is middle C. */
  readonly pitch: number;
}

export interface Bar {
  /** Root, third and fifth, in semitones above a C. */
  readonly chord: readonly [number, number, number];
  readonly melody: readonly Note[];
}

/** Semitones above C of a name such as `F#` or `Bb`. */
export function pitchClass(name: string): number {
  if (!/^[A-G][#b]?$/.test(name)) throw new SyntaxError(`"${name}" is not a note`);
  const accidental = name.endsWith('#') ? 1 : name.endsWith('b') ? -1 : 0;
  return LETTERS.indexOf(name.charAt(0)) + accidental;
}

/** Reads a bar such as `Am | A4:6 C5:2 -:8`: a chord, then notes and rests with their lengths. */
export function readBar(text: string, steps = STEPS_PER_BAR): Bar {
  const [chord = '', tune = ''] = text.split(' | ');
  const root = pitchClass(chord.replace(/m$/, ''));
  const melody: Note[] = [];
  let step = 0;
  for (const word of tune.split(' ')) {
    const [name = '', count] = word.split(':');
    const length = Number(count);
    if (name !== '-') {
      const pitch = pitchClass(name.slice(0, -1)) + 12 * (Number(name.slice(-1)) + 1);
      melody.push({ step, length, pitch });
    }
    step += length;
  }
  if (step !== steps) throw new SyntaxError(`"${text}" lasts ${step} sixteenths`);
  return { chord: [root, root + (chord.endsWith('m') ? 3 : 4), root + 7], melody };
}

/**
 * Reads a bar of accompaniment, one character a sixteenth: `.` rests, `-` holds, and a digit
 * plays that degree of the chord (0 root, 1 third, 2 fifth, 3 the octave, and so on upwards).
 */
export function readPattern(
  pattern: string,
  steps = STEPS_PER_BAR,
): { step: number; length: number; degree: number }[] {
  if (pattern.length !== steps || !/^(\d-*|\.)+$/.test(pattern)) {
    throw new SyntaxError(`"${pattern}" is not a bar of accompaniment`);
  }
  return [...pattern.matchAll(/\d-*/g)].map(({ index, 0: held }) => ({
    step: index,
    length: held.length,
    degree: Number(held.charAt(0)),
  }));
}
