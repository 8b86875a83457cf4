// Clockwork made of light: an even 5/4 in A Lydian, on organ and glass.
import { INSTRUMENTS } from '../../music/instruments.ts';
import { choir, drip, drone, glass, organ } from './instruments.ts';
import type { SectorMusic } from './sector-music.ts';

const { brass, flute } = INSTRUMENTS;

const THEME = [
  'A | E5:6 A5:6 D#6:4 E6:4',
  'B | D#6:12 B5:4 F#5:4',
  'A | C#5:6 E5:6 B5:4 C#6:4',
  'B | B5:16 -:4',
  'F#m | A5:6 C#6:6 G#5:4 F#5:4',
  'C#m | G#5:12 E5:4 C#5:4',
  'B | D#5:6 F#5:6 B5:4 G#5:4',
  'A | A5:16 -:4',
];

const BRIDGE = [
  'C#m | G#5:4 E5:4 C#5:4 E5:4 G#5:4',
  'G#m | B5:12 D#5:8',
  'F#m | A5:4 F#5:4 C#5:4 F#5:4 A5:4',
  'E | B5:12 E5:8',
  'C#m | C#6:4 G#5:4 E5:4 G#5:4 C#6:4',
  'G#m | D#6:12 B5:8',
  'A | E6:6 C#6:6 A5:8',
  'B | F#5:12 D#5:4 -:4',
];

const RIFF = [
  'F#m | F#5:3 C#6:3 F#5:3 D#6:3 C#6:4 A5:4',
  'G#m | G#5:3 D#6:3 G#5:3 E6:3 D#6:4 B5:4',
  'A | E6:3 C#6:3 A5:3 D#5:3 E5:4 A5:4',
  'G#m | B5:6 G#5:6 D#5:8',
];

const CRUISE = {
  bass: '0-----------2-------',
  arpeggio: '3...5...4...6...5...',
  kick: '0...................',
  snare: '............0.......',
  hat: '....0...0.......0...',
  fill: '............0...0.0.',
};

const LIFT = {
  bass: '0-----0-----2---3---',
  arpeggio: '3..5..4..6..5...4...',
  kick: '0...........0.......',
  snare: '......0.........0...',
  hat: '..0...0...0...0...0.',
  fill: '......0.....0.0.0.0.',
};

const FIGHT = {
  bass: '0--0--0--0--2-2-3-2-',
  arpeggio: '3..4..5..6..5...4...',
  kick: '0..0..0..0..0...0...',
  snare: '......0.......0...0.',
  hat: '0.00.00.00.00.0.0.0.',
  fill: '0..0..0..0..00000000',
};

const STYLE = {
  key: 'A B C# D# E F# G#',
  stepsPerBar: 20,
  band: { bass: drone, arpeggio: glass, pad: choir, snare: drip },
};

export const MUSIC: SectorMusic = {
  flight: {
    ...STYLE,
    beatsPerMinute: 100,
    sections: [
      { tune: THEME, lead: organ, groove: CRUISE },
      { tune: BRIDGE, lead: flute, groove: LIFT },
      { tune: THEME, lead: flute, groove: LIFT },
      { tune: BRIDGE, lead: organ, groove: CRUISE },
    ],
  },
  boss: {
    ...STYLE,
    beatsPerMinute: 144,
    sections: [
      { tune: RIFF, lead: flute, groove: FIGHT },
      { tune: RIFF, lead: brass, groove: FIGHT },
      { tune: THEME, lead: brass, groove: FIGHT },
      { tune: RIFF, lead: organ, groove: FIGHT },
      { tune: BRIDGE, lead: flute, groove: FIGHT },
    ],
  },
};
