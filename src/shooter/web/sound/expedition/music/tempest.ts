// Riding the wind: a rolling 9/8 in F Dorian, with gusts for cymbals.
import { INSTRUMENTS } from '../../music/instruments.ts';
import { choir, harp, theremin, timpani, wind } from './instruments.ts';
import type { SectorMusic } from './sector-music.ts';

const { brass, flute } = INSTRUMENTS;

const THEME = [
  'Fm | F5:4 G5:2 Ab5:4 Bb5:2 C6:6',
  'Bb | D6:6 Bb5:6 F5:6',
  'Ab | Eb5:4 F5:2 Ab5:4 Bb5:2 C6:6',
  'Eb | Bb5:12 G5:6',
  'Fm | F5:4 G5:2 Ab5:4 Bb5:2 C6:6',
  'Bb | D6:6 F6:6 D6:6',
  'Cm | Eb6:4 D6:2 C6:4 Bb5:2 G5:6',
  'Fm | F5:12 -:6',
];

const BRIDGE = [
  'Ab | C6:12 Eb6:6',
  'Eb | Bb5:2 C6:2 Bb5:2 G5:6 Eb5:6',
  'Gm | Bb5:12 D6:6',
  'Fm | Ab5:2 Bb5:2 Ab5:2 F5:6 C5:6',
  'Ab | C6:12 Eb6:6',
  'Bb | F6:6 D6:6 Bb5:6',
  'Gm | D6:2 C6:2 Bb5:2 G5:6 Bb5:6',
  'Cm | C6:12 -:6',
];

const RIFF = [
  'Fm | C6:2 Ab5:2 F5:2 C6:2 Ab5:2 F5:2 Eb6:6',
  'Gm | D6:2 Bb5:2 G5:2 D6:2 Bb5:2 G5:2 F6:6',
  'Ab | Eb6:4 C6:2 Ab5:4 C6:2 Eb6:6',
  'Cm | G5:2 Bb5:2 C6:2 G5:6 Eb5:6',
];

const CRUISE = {
  bass: '0-----2-----3---2-',
  arpeggio: '0.1.2.3.4.5.4.3.2.',
  kick: '0...........0.....',
  snare: '......0...........',
  hat: '0-----------......',
  fill: '......0.....0.0.0.',
};

const LIFT = {
  bass: '0---0-2---2-3---2-',
  arpeggio: '012345432123454321',
  kick: '0.....0.....0.....',
  snare: '......0.........0.',
  hat: '0--------0--------',
  fill: '......0.0.0.000000',
};

const FIGHT = {
  bass: '0-0-0-0-0-0-3-2-0-',
  arpeggio: '543210543210543234',
  kick: '0...0.0...0.0.....',
  snare: '......0.....0...0.',
  hat: '0-----0-----0-----',
  fill: '0.0.0.000000000000',
};

const STYLE = {
  key: 'F G Ab Bb C D Eb',
  stepsPerBar: 18,
  band: { arpeggio: harp, pad: choir, hat: wind, kick: timpani },
};

export const MUSIC: SectorMusic = {
  flight: {
    ...STYLE,
    beatsPerMinute: 150,
    sections: [
      { tune: THEME, lead: flute, groove: CRUISE },
      { tune: BRIDGE, lead: theremin, groove: LIFT },
      { tune: THEME, lead: theremin, groove: LIFT },
      { tune: BRIDGE, lead: flute, groove: CRUISE },
    ],
  },
  boss: {
    ...STYLE,
    beatsPerMinute: 180,
    sections: [
      { tune: RIFF, lead: theremin, groove: FIGHT },
      { tune: RIFF, lead: brass, groove: FIGHT },
      { tune: THEME, lead: brass, groove: FIGHT },
      { tune: RIFF, lead: flute, groove: FIGHT },
      { tune: BRIDGE, lead: theremin, groove: FIGHT },
    ],
  },
};
