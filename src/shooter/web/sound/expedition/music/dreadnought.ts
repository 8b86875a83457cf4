// A fleet on parade: a heavy march in G harmonic minor, on low horns and drums.
import { INSTRUMENTS } from '../../music/instruments.ts';
import { horn, pulse, timpani } from './instruments.ts';
import type { SectorMusic } from './sector-music.ts';

const { brass } = INSTRUMENTS;

const THEME = [
  'Gm | G4:6 D4:2 G4:3 A4:1 Bb4:4',
  'Cm | C5:6 Bb4:2 G4:8',
  'Eb | Bb4:6 G4:2 Bb4:3 C5:1 Eb5:4',
  'D | D5:8 A4:4 -:4',
  'Gm | G4:6 D4:2 G4:3 A4:1 Bb4:4',
  'Cm | C5:6 D5:2 Eb5:4 G5:4',
  'D | F#5:4 D5:3 C5:1 Bb4:4 A4:4',
  'Gm | G4:12 -:4',
];

const BRIDGE = [
  'Eb | G5:3 G5:1 G5:4 Eb5:4 Bb4:4',
  'Gm | D5:3 D5:1 D5:8 Bb4:4',
  'Cm | Eb5:3 Eb5:1 Eb5:4 C5:4 G4:4',
  'D | A4:12 -:4',
  'Eb | G5:3 G5:1 G5:4 A5:4 Bb5:4',
  'Gm | G5:3 G5:1 D5:8 G5:4',
  'Cm | Eb5:4 G5:4 Eb5:4 C5:4',
  'D | D5:4 F#5:4 A5:4 -:4',
];

const RIFF = [
  'Gm | G5:1 G5:1 G5:2 -:2 D5:2 Eb5:4 D5:4',
  'Gm | G5:1 G5:1 G5:2 -:2 D5:2 Bb5:4 A5:4',
  'Cm | C6:3 G5:1 Eb5:4 G5:3 Eb5:1 C5:4',
  'D | D5:2 Eb5:2 F#5:4 A5:4 F#5:4',
];

const CRUISE = {
  bass: '0--.2--.0--.2--.',
  arpeggio: '0..00...0..00...',
  kick: '0.......0.......',
  snare: '....0.00....0.00',
  hat: '................',
  fill: '0.000.000.000000',
};

const LIFT = {
  bass: '0-.00-.02-.23-.2',
  arpeggio: '..2...3...2...3.',
  kick: '0...0...0...0...',
  snare: '..000..0..000.0.',
  hat: '0-......0-......',
  fill: '0.000.0000000000',
};

const FIGHT = {
  bass: '000-000-000-2-3-',
  arpeggio: '3..23..23..24.3.',
  kick: '0...0...0...0.0.',
  snare: '..00..00..00.000',
  hat: '0.0.0.0.0.0.0.0.',
  fill: '0000.000.0000000',
};

const STYLE = {
  key: 'G A Bb C D Eb F#',
  stepsPerBar: 16,
  band: { kick: timpani, arpeggio: pulse },
};

export const MUSIC: SectorMusic = {
  flight: {
    ...STYLE,
    beatsPerMinute: 108,
    sections: [
      { tune: THEME, lead: horn, groove: CRUISE },
      { tune: BRIDGE, lead: brass, groove: LIFT },
      { tune: THEME, lead: brass, groove: LIFT },
      { tune: BRIDGE, lead: horn, groove: CRUISE },
    ],
  },
  boss: {
    ...STYLE,
    beatsPerMinute: 140,
    sections: [
      { tune: RIFF, lead: brass, groove: FIGHT },
      { tune: RIFF, lead: brass, groove: FIGHT },
      { tune: THEME, lead: brass, groove: FIGHT },
      { tune: RIFF, lead: horn, groove: FIGHT },
      { tune: BRIDGE, lead: brass, groove: FIGHT },
    ],
  },
};
