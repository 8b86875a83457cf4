// Something crawling: a limping 5/8 in E Phrygian dominant, on reeds, over a heartbeat.
import { INSTRUMENTS } from '../../music/instruments.ts';
import { buzz, drip, drone, harp, rattle, reed, theremin } from './instruments.ts';
import type { SectorMusic } from './sector-music.ts';

const { brass } = INSTRUMENTS;

const THEME = [
  'E | E5:2 F5:1 E5:1 G#5:2 F5:4',
  'E | E5:6 B4:4',
  'F | C5:2 D5:1 C5:1 F5:2 A5:4',
  'E | G#5:6 -:4',
  'Am | A5:2 B5:1 A5:1 C6:2 B5:4',
  'Dm | A5:2 G#5:2 F5:2 D5:4',
  'F | F5:2 E5:1 F5:1 A5:2 F5:4',
  'E | E5:6 -:4',
];

const BRIDGE = [
  'Am | C6:6 B5:2 A5:2',
  'Am | E5:10',
  'Dm | D6:6 C6:2 A5:2',
  'Dm | F5:10',
  'F | A5:4 C6:2 A5:4',
  'E | G#5:4 B5:2 G#5:4',
  'Dm | F5:2 E5:2 D5:2 C5:4',
  'E | B4:6 -:4',
];

const RIFF = [
  'E | B5:1 C6:1 B5:1 C6:1 B5:2 E5:4',
  'F | C6:1 D6:1 C6:1 D6:1 C6:2 F5:4',
  'Dm | D6:2 A5:2 F5:2 G#5:2 A5:2',
  'E | G#5:2 F5:2 E5:6',
];

const CRUISE = {
  bass: '0-----0---',
  arpeggio: '...2..3.1.',
  kick: '0.0.......',
  snare: '......0...',
  hat: '.00..0..00',
  fill: '....0.0.00',
};

const LIFT = {
  bass: '0---2-0---',
  arpeggio: '0.12.13.21',
  kick: '0.0...0...',
  snare: '....0...0.',
  hat: '00.00.0.00',
  fill: '..0.0.0000',
};

const FIGHT = {
  bass: '0-00-03-2-',
  arpeggio: '3213213242',
  kick: '0.0..0.0..',
  snare: '...0....0.',
  hat: '0000.00000',
  fill: '0.0.000000',
};

const STYLE = {
  key: 'E F G# A B C D',
  stepsPerBar: 10,
  band: { bass: drone, pad: buzz, arpeggio: harp, snare: drip, hat: rattle },
};

export const MUSIC: SectorMusic = {
  flight: {
    ...STYLE,
    beatsPerMinute: 96,
    sections: [
      { tune: THEME, lead: reed, groove: CRUISE },
      { tune: BRIDGE, lead: theremin, groove: LIFT },
      { tune: THEME, lead: theremin, groove: LIFT },
      { tune: BRIDGE, lead: reed, groove: CRUISE },
    ],
  },
  boss: {
    ...STYLE,
    beatsPerMinute: 134,
    sections: [
      { tune: RIFF, lead: theremin, groove: FIGHT },
      { tune: RIFF, lead: brass, groove: FIGHT },
      { tune: THEME, lead: brass, groove: FIGHT },
      { tune: RIFF, lead: reed, groove: FIGHT },
      { tune: BRIDGE, lead: theremin, groove: FIGHT },
    ],
  },
};
