// Hunted among wrecks: a breakbeat in F sharp minor, under a ghost of a tune.
import { INSTRUMENTS } from '../../music/instruments.ts';
import { growl, pulse, rattle, theremin } from './instruments.ts';
import type { SectorMusic } from './sector-music.ts';

const { brass, chip } = INSTRUMENTS;

const THEME = [
  'F#m | C#6:10 A5:2 G#5:2 A5:2',
  'F#m | F#5:12 -:4',
  'D | D6:10 A5:2 G#5:2 A5:2',
  'D | F#5:12 -:4',
  'Bm | B5:6 D6:6 F#6:4',
  'A | E6:6 C#6:6 A5:4',
  'C#m | G#5:6 E5:6 G#5:4',
  'F#m | F#5:12 -:4',
];

const BRIDGE = [
  'Bm | F#5:2 -:1 F#5:2 -:1 B5:2 -:2 A5:2 F#5:4',
  'Bm | D5:3 E5:3 F#5:6 -:4',
  'F#m | C#5:2 -:1 C#5:2 -:1 F#5:2 -:2 E5:2 C#5:4',
  'F#m | A4:3 B4:3 C#5:6 -:4',
  'D | F#5:2 -:1 F#5:2 -:1 A5:2 -:2 B5:2 D6:4',
  'E | B5:3 G#5:3 E5:6 -:4',
  'C#m | E5:3 G#5:3 C#6:6 B5:4',
  'C#m | G#5:12 -:4',
];

const RIFF = [
  'F#m | F#5:2 C#5:1 F#5:2 C#5:1 G#5:2 A5:2 G#5:2 F#5:4',
  'D | A5:2 D5:1 A5:2 D5:1 B5:2 A5:2 G#5:2 F#5:4',
  'Bm | D6:3 B5:3 F#5:2 D6:3 C#6:3 B5:2',
  'C#m | C#6:6 G#5:6 E5:4',
];

const CRUISE = {
  bass: '0-----0---0---2-',
  arpeggio: '3..3..3...2..2..',
  kick: '0.........0.....',
  snare: '....0.......0...',
  hat: '0.0.0.000.0.0.00',
  fill: '....0..0.0..0.00',
};

const LIFT = {
  bass: '0--0--0-..3-2-0-',
  arpeggio: '.3.23..3.23..4.3',
  kick: '0.0.......00....',
  snare: '....0..0.0..0...',
  hat: '0.000.0.0.000.0.',
  fill: '.0..0..0.00.0000',
};

const FIGHT = {
  bass: '0-0.0-0.03-02-0.',
  arpeggio: '3.3.2.3.4.3.2.32',
  kick: '0.0...0...0..0..',
  snare: '....0..0....0..0',
  hat: '000.000.000.000.',
  fill: '0.00.00.00000000',
};

const STYLE = {
  key: 'F# G# A B C# D E',
  stepsPerBar: 16,
  band: { bass: growl, arpeggio: pulse, hat: rattle },
};

export const MUSIC: SectorMusic = {
  flight: {
    ...STYLE,
    beatsPerMinute: 174,
    sections: [
      { tune: THEME, lead: theremin, groove: CRUISE },
      { tune: BRIDGE, lead: chip, groove: LIFT },
      { tune: THEME, lead: chip, groove: LIFT },
      { tune: BRIDGE, lead: theremin, groove: CRUISE },
    ],
  },
  boss: {
    ...STYLE,
    beatsPerMinute: 192,
    sections: [
      { tune: RIFF, lead: chip, groove: FIGHT },
      { tune: RIFF, lead: brass, groove: FIGHT },
      { tune: THEME, lead: brass, groove: FIGHT },
      { tune: RIFF, lead: theremin, groove: FIGHT },
      { tune: BRIDGE, lead: chip, groove: FIGHT },
    ],
  },
};
