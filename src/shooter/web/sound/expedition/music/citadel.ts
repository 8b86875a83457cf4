// The last assault: 12/8 in D minor, for organ and choir. Its theme turns major as the boss fails.
import { INSTRUMENTS } from '../../music/instruments.ts';
import { choir, horn, organ, pulse, timpani } from './instruments.ts';
import type { SectorMusic } from './sector-music.ts';

const { brass } = INSTRUMENTS;

const THEME = [
  'Dm | D5:6 A5:6 G5:2 F5:2 E5:2 F5:6',
  'Bb | D5:6 Bb5:6 A5:2 G5:2 F5:2 D5:6',
  'Gm | G5:6 D6:6 C6:2 Bb5:2 A5:2 Bb5:6',
  'A | A5:12 E5:6 C#5:6',
  'Dm | D5:6 A5:6 G5:2 F5:2 E5:2 F5:6',
  'Bb | F5:6 D6:6 C6:2 Bb5:2 A5:2 Bb5:6',
  'A | C#6:6 E6:6 A5:6 C#6:6',
  'Dm | D6:18 -:6',
];

const BRIDGE = [
  'F | A5:10 G5:2 A5:6 C6:6',
  'C | G5:10 F5:2 E5:12',
  'Gm | Bb5:10 A5:2 Bb5:6 D6:6',
  'Dm | A5:18 -:6',
  'Bb | F5:4 G5:2 A5:4 Bb5:2 D6:12',
  'Gm | G5:4 A5:2 Bb5:4 C6:2 D6:12',
  'A | E6:6 C#6:6 A5:6 G5:6',
  'A | E5:6 A5:12 -:6',
];

const RIFF = [
  'Dm | D5:2 D5:2 D5:2 C#5:2 D5:2 F5:2 A5:6 Bb5:6',
  'A | A5:2 A5:2 A5:2 G5:2 F5:2 E5:2 C#5:12',
  'Gm | G5:2 G5:2 G5:2 F5:2 G5:2 Bb5:2 D6:6 C#6:6',
  'Dm | D6:6 A5:6 F5:6 D5:6',
  'Bb | Bb5:2 Bb5:2 Bb5:2 A5:2 Bb5:2 D6:2 F6:12',
  'Gm | D6:4 Bb5:2 G5:4 Bb5:2 D6:6 E6:6',
  'A | E6:2 C#6:2 A5:2 C#6:2 A5:2 E5:2 A5:2 E5:2 C#5:2 E5:6',
  'A | A4:6 Bb4:6 A4:6 C#5:6',
];

const TRIUMPH = [
  'D | D5:6 A5:6 G5:2 F#5:2 E5:2 F#5:6',
  'G | D5:6 B5:6 A5:2 G5:2 F#5:2 G5:6',
  'Em | G5:6 E6:6 D6:2 B5:2 A5:2 B5:6',
  'A | A5:12 C#6:6 E6:6',
  'D | F#6:6 D6:6 A5:2 B5:2 C#6:2 D6:6',
  'Bb | F6:6 D6:6 Bb5:12',
  'C | E6:6 C6:6 G5:6 E6:6',
  'D | D6:18 -:6',
];

const CRUISE = {
  bass: '0---0-0---0-0---0-2---3-',
  arpeggio: '0.2.3.0.2.3.0.2.3.4.3.2.',
  kick: '0...........0...........',
  snare: '......0...........0.....',
  hat: '0...0.0...0.0...0.0...0.',
  fill: '......0.....0.0.0.000000',
};

const LIFT = {
  bass: '0-0-0-2-2-2-3-3-3-2-2-2-',
  arpeggio: '3.4.5.3.4.5.3.4.5.4.3.2.',
  kick: '0.....0.....0.....0.....',
  snare: '......0...0.......0...0.',
  hat: '0.0.0.0.0.0.0.0.0.0.0.0.',
  fill: '......0.0.0.000000000000',
};

const FIGHT = {
  bass: '0-000-0-000-0-000-3-2-0-',
  arpeggio: '320320320320420420430432',
  kick: '0...0.0.....0...0.0.....',
  snare: '......0.........0.0...0.',
  hat: '0.000.0.000.0.000.0.0-0-',
  fill: '0.0.0.000000000000000000',
};

const STYLE = {
  key: 'D E F G A Bb C C#',
  stepsPerBar: 24,
  band: { pad: choir, kick: timpani, arpeggio: pulse },
};

export const MUSIC: SectorMusic = {
  flight: {
    ...STYLE,
    beatsPerMinute: 164,
    sections: [
      { tune: THEME, lead: organ, groove: CRUISE },
      { tune: BRIDGE, lead: horn, groove: LIFT },
      { tune: THEME, lead: horn, groove: LIFT },
      { tune: BRIDGE, lead: organ, groove: CRUISE },
    ],
  },
  boss: {
    ...STYLE,
    beatsPerMinute: 186,
    sections: [
      { tune: RIFF, lead: organ, groove: FIGHT },
      { tune: THEME, lead: brass, groove: FIGHT },
      { tune: RIFF, lead: brass, groove: FIGHT },
      { tune: BRIDGE, lead: organ, groove: FIGHT },
    ],
  },
  climax: {
    ...STYLE,
    key: 'D E F F# G A Bb B C C#',
    beatsPerMinute: 200,
    sections: [
      { tune: TRIUMPH, lead: brass, groove: FIGHT },
      { tune: RIFF, lead: organ, groove: FIGHT },
      { tune: TRIUMPH, lead: organ, groove: LIFT },
    ],
  },
};
