// Setting out: a bright bugle call in G Mixolydian, in 4/4.
import { INSTRUMENTS } from '../../music/instruments.ts';
import { harp, horn } from './instruments.ts';
import type { SectorMusic } from './sector-music.ts';

const { brass, chip } = INSTRUMENTS;

const THEME = [
  'G | D5:2 G5:4 A5:2 B5:6 G5:2',
  'F | A5:4 F5:2 C5:6 -:4',
  'C | C5:2 E5:4 F5:2 G5:6 E5:2',
  'G | D5:12 -:4',
  'G | D5:2 G5:4 A5:2 B5:6 D6:2',
  'F | C6:4 A5:2 F5:6 A5:4',
  'C | G5:4 E5:2 G5:2 C6:4 A5:4',
  'G | G5:12 -:4',
];

const BRIDGE = [
  'Em | B5:8 A5:2 G5:2 E5:4',
  'C | G5:8 E5:4 C5:4',
  'Dm | F5:4 A5:4 D6:6 C6:2',
  'G | B5:12 -:4',
  'Em | B5:8 A5:2 G5:2 B5:4',
  'C | E6:8 D6:4 C6:4',
  'F | A5:4 C6:4 A5:4 F5:4',
  'Dm | A5:6 F5:2 D5:4 -:4',
];

const RIFF = [
  'Dm | D5:2 D5:2 A5:3 D5:3 F5:2 E5:4',
  'Dm | D5:2 D5:2 B5:3 A5:3 F5:2 A5:4',
  'F | C6:3 A5:3 F5:2 C6:3 A5:3 F5:2',
  'Em | B5:4 G5:4 E5:4 -:4',
];

const CRUISE = {
  bass: '0--.0-2-0--.0-2-',
  arpeggio: '0.2.3.2.4.2.3.2.',
  kick: '0.......0.0.....',
  snare: '....0.......0...',
  hat: '0.0.0.0.0.0.0.0.',
  fill: '....0.......0.00',
};

const LIFT = {
  bass: '0-0-2-0-3-0-2-0-',
  arpeggio: '0234023402340234',
  kick: '0...0...0...0...',
  snare: '....0.......0...',
  hat: '..0-..0-..0-..0-',
  fill: '....0...0.0.0000',
};

const FIGHT = {
  bass: '0-000-000-003-2-',
  arpeggio: '3.323.323.324.32',
  kick: '0...0..00...0...',
  snare: '....0.......0..0',
  hat: '0.000.000.000.00',
  fill: '....0.0.00000000',
};

const STYLE = { key: 'G A B C D E F', stepsPerBar: 16, band: { arpeggio: harp } };

export const MUSIC: SectorMusic = {
  flight: {
    ...STYLE,
    beatsPerMinute: 132,
    sections: [
      { tune: THEME, lead: horn, groove: CRUISE },
      { tune: BRIDGE, lead: chip, groove: LIFT },
      { tune: THEME, lead: chip, groove: LIFT },
      { tune: BRIDGE, lead: horn, groove: CRUISE },
    ],
  },
  boss: {
    ...STYLE,
    beatsPerMinute: 156,
    sections: [
      { tune: RIFF, lead: chip, groove: FIGHT },
      { tune: RIFF, lead: brass, groove: FIGHT },
      { tune: THEME, lead: brass, groove: FIGHT },
      { tune: RIFF, lead: horn, groove: FIGHT },
      { tune: BRIDGE, lead: chip, groove: FIGHT },
    ],
  },
};
