// Water dripping on crystal: a slow waltz in B minor, on glass.
import { INSTRUMENTS } from '../../music/instruments.ts';
import { choir, drip, drone, glass, harp, timpani } from './instruments.ts';
import type { SectorMusic } from './sector-music.ts';

const { brass, flute } = INSTRUMENTS;

const THEME = [
  'Bm | F#5:4 B5:2 C#6:2 D6:4',
  'Bm | B5:8 F#5:4',
  'G | G5:4 B5:2 C#6:2 D6:4',
  'F#m | C#6:8 -:4',
  'Em | E6:4 D6:2 B5:2 G5:4',
  'Bm | D6:4 C#6:2 B5:2 F#5:4',
  'F#m | A5:4 F#5:4 C#5:4',
  'Bm | B4:8 -:4',
];

const BRIDGE = [
  'G | D5:6 E5:2 G5:4',
  'D | F#5:6 A5:6',
  'Em | G5:6 F#5:2 E5:4',
  'Bm | D5:8 -:4',
  'G | D5:6 G5:2 B5:4',
  'D | A5:6 D6:6',
  'A | C#6:4 A5:4 E5:4',
  'F#m | F#5:8 -:4',
];

const RIFF = [
  'Bm | B4:2 C#5:2 D5:2 F#5:2 G5:2 F#5:2',
  'G | B5:2 A5:2 G5:2 F#5:2 G5:2 D5:2',
  'Em | E5:2 F#5:2 G5:2 B5:2 C#6:2 B5:2',
  'F#m | C#6:3 A5:3 F#5:3 C#5:3',
];

const CRUISE = {
  bass: '0-----------',
  arpeggio: '..3...5..4..',
  kick: '0...........',
  snare: '.......0....',
  hat: '............',
  fill: '...0...0.0..',
};

const LIFT = {
  bass: '0-------2---',
  arpeggio: '0.2.3.4.5.3.',
  kick: '0...........',
  snare: '....0....0..',
  hat: '....0...0...',
  fill: '....0..0.0.0',
};

const FIGHT = {
  bass: '0-0-2-0-3-2-',
  arpeggio: '023432023432',
  kick: '0.....0..0..',
  snare: '...0.....0.0',
  hat: '0.00.00.00.0',
  fill: '...0..000000',
};

const STYLE = {
  key: 'B C# D E F# G A',
  stepsPerBar: 12,
  band: { bass: drone, arpeggio: harp, pad: choir, snare: drip, kick: timpani },
};

export const MUSIC: SectorMusic = {
  flight: {
    ...STYLE,
    beatsPerMinute: 88,
    sections: [
      { tune: THEME, lead: glass, groove: CRUISE },
      { tune: BRIDGE, lead: flute, groove: LIFT },
      { tune: THEME, lead: flute, groove: LIFT },
      { tune: BRIDGE, lead: glass, groove: CRUISE },
    ],
  },
  boss: {
    ...STYLE,
    beatsPerMinute: 138,
    sections: [
      { tune: RIFF, lead: flute, groove: FIGHT },
      { tune: RIFF, lead: brass, groove: FIGHT },
      { tune: THEME, lead: brass, groove: FIGHT },
      { tune: RIFF, lead: glass, groove: FIGHT },
      { tune: BRIDGE, lead: flute, groove: FIGHT },
    ],
  },
};
