// What plays between sectors, and after the last.
import { INSTRUMENTS } from '../../music/instruments.ts';
import type { Track } from '../../music/score.ts';
import { TRACKS } from '../../music/tracks.ts';
import { choir, drone, glass, harp, horn, timpani } from './instruments.ts';

const { bell, brass, flute } = INSTRUMENTS;

const REST = ['Eb | G5:8 Bb5:4 F5:4', 'Ab | Eb5:12 C5:4', 'Cm | Eb5:8 G5:4 D5:4', 'Bb | F5:12 -:4'];

const ONWARD = [
  'Ab | C6:8 Bb5:4 Ab5:4',
  'Gm | Bb5:12 G5:4',
  'Fm | Ab5:8 G5:4 F5:4',
  'Bb | D5:12 -:4',
];

const CALL = [
  'Eb | Bb4:2 Eb5:2 G5:2 Bb5:6 G5:2 Bb5:2',
  'Ab | C6:6 Ab5:2 C6:4 Eb6:4',
  'Bb | D6:3 Bb5:3 F5:2 Bb5:3 C6:3 D6:2',
  'Eb | Eb6:14 -:2',
];

const LANDING = ['Ab | Eb5:4 Ab5:4 C6:8', 'Bb | D6:4 Bb5:4 F5:4 Ab5:4', 'Eb | G5:4 Bb5:4 Eb6:8'];

const FLOAT = {
  bass: '0---------------',
  arpeggio: '0.2.3.4.5...4...',
  kick: '................',
  snare: '................',
  hat: '................',
  fill: '................',
};

const PARADE = {
  bass: '0--.0-0-2--.3--.',
  arpeggio: '0234023402340234',
  kick: '0...0...0...0...',
  snare: '..00..0...00..0.',
  hat: '0-......0-......',
  fill: '0000000.0.......',
};

const STYLE = {
  key: 'Eb F G Ab Bb C D',
  band: { bass: drone, arpeggio: harp, pad: choir, kick: timpani },
};

/** For the draft and the gates. */
export const CALM: Track = {
  ...STYLE,
  beatsPerMinute: 116,
  sections: [
    { tune: REST, lead: flute, groove: FLOAT },
    { tune: ONWARD, lead: glass, groove: FLOAT },
  ],
};

export const FANFARE: Track = {
  ...STYLE,
  beatsPerMinute: 138,
  sections: [{ tune: CALL, lead: brass, groove: PARADE }],
  followedBy: CALM,
};

/** Ends an expedition that came home, in place of the sting of defeat. */
export const HOMECOMING: Track = {
  ...STYLE,
  beatsPerMinute: 120,
  sections: [
    { tune: CALL, lead: horn, groove: PARADE },
    { tune: LANDING, lead: bell, groove: FLOAT },
  ],
  followedBy: TRACKS.menu,
};
