// A machine with a tooth missing: 7/8 in C Phrygian, on anvils.
import { INSTRUMENTS } from '../../music/instruments.ts';
import { anvil, clank, growl, pulse } from './instruments.ts';
import type { SectorMusic } from './sector-music.ts';

const { brass, chip } = INSTRUMENTS;

const THEME = [
  'Cm | C5:2 -:2 C5:2 Db5:2 C5:2 G4:4',
  'Cm | C5:2 -:2 Eb5:2 Db5:2 C5:6',
  'Db | Db5:2 -:2 F5:2 Ab5:2 G5:2 F5:4',
  'Cm | G5:4 Eb5:4 C5:4 -:2',
  'Cm | C5:2 -:2 C5:2 Db5:2 C5:2 G4:4',
  'Cm | C5:2 -:2 Eb5:2 F5:2 G5:6',
  'Bbm | Bb5:2 -:2 F5:2 Db5:2 Eb5:2 Db5:4',
  'Cm | C5:8 -:6',
];

const BRIDGE = [
  'Fm | F5:4 Ab5:4 C6:6',
  'Eb | Bb5:4 G5:4 Eb5:6',
  'Db | F5:4 Ab5:4 Db6:6',
  'Cm | C6:8 G5:6',
  'Fm | F5:4 Ab5:4 C6:6',
  'Ab | Eb6:4 C6:4 Ab5:6',
  'Bbm | Bb5:4 F5:4 Db5:6',
  'Db | Ab5:2 G5:2 F5:2 Eb5:2 Db5:6',
];

const RIFF = [
  'Cm | G5:3 G5:3 Ab5:2 G5:2 C5:4',
  'Db | Ab5:3 Ab5:3 Bb5:2 Ab5:2 Db5:4',
  'Cm | C6:3 C6:3 Db6:2 C6:2 G5:4',
  'Bbm | Db6:2 Bb5:2 F5:2 Db5:2 F5:2 Db5:4',
];

const CRUISE = {
  bass: '0-.00-.00-3-0-',
  arpeggio: '..3...3...3.2.',
  kick: '0...0...0.....',
  snare: '......0.....0.',
  hat: '0.0.0.0.0.0.00',
  fill: '..0...0.0.0.0.',
};

const LIFT = {
  bass: '0-0-0-0-0-2-3-',
  arpeggio: '3.033.033.0323',
  kick: '0...0...0..0..',
  snare: '..0...0.....0.',
  hat: '.0.0.0.0.0.0-.',
  fill: '..0...0.0.0000',
};

const FIGHT = {
  bass: '00.00.000.3.2.',
  arpeggio: '32.32.323.4.3.',
  kick: '0..0..0.0...0.',
  snare: '....0.....0..0',
  hat: '0.000.000.000.',
  fill: '0..0..0.000000',
};

const STYLE = {
  key: 'C Db Eb F G Ab Bb',
  stepsPerBar: 14,
  band: { bass: growl, arpeggio: pulse, snare: anvil },
};

export const MUSIC: SectorMusic = {
  flight: {
    ...STYLE,
    beatsPerMinute: 122,
    sections: [
      { tune: THEME, lead: clank, groove: CRUISE },
      { tune: BRIDGE, lead: chip, groove: LIFT },
      { tune: THEME, lead: chip, groove: LIFT },
      { tune: BRIDGE, lead: clank, groove: CRUISE },
    ],
  },
  boss: {
    ...STYLE,
    beatsPerMinute: 152,
    sections: [
      { tune: RIFF, lead: chip, groove: FIGHT },
      { tune: RIFF, lead: brass, groove: FIGHT },
      { tune: THEME, lead: brass, groove: FIGHT },
      { tune: RIFF, lead: clank, groove: FIGHT },
      { tune: BRIDGE, lead: chip, groove: FIGHT },
    ],
  },
};
