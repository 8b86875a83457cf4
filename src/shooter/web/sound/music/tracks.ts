import { type GameWorld, stageOf } from '../../../sim/index.ts';
import { GROOVES } from './grooves.ts';
import { INSTRUMENTS } from './instruments.ts';
import type { Track } from './score.ts';
import * as tunes from './tunes.ts';

const { bell, brass, chip, flute } = INSTRUMENTS;

const menu: Track = {
  beatsPerMinute: 104,
  key: 'D E F# G A B C#',
  sections: [
    { tune: tunes.MENU_A, lead: bell, groove: GROOVES.drift },
    { tune: tunes.MENU_B, lead: flute, groove: GROOVES.stroll },
    { tune: tunes.MENU_A, lead: flute, groove: GROOVES.stroll },
    { tune: tunes.MENU_B, lead: bell, groove: GROOVES.drift },
  ],
};

/** Each tune repeats on another instrument, so that the loop is slower to tire. */
export const TRACKS = {
  menu,
  firstStage: {
    beatsPerMinute: 144,
    key: 'A B C D E F G G#',
    sections: [
      { tune: tunes.FIRST_A, lead: chip, groove: GROOVES.drive },
      { tune: tunes.FIRST_B, lead: brass, groove: GROOVES.soar },
      { tune: tunes.FIRST_A, lead: bell, groove: GROOVES.stroll },
      { tune: tunes.FIRST_A, lead: brass, groove: GROOVES.drive },
      { tune: tunes.FIRST_B, lead: chip, groove: GROOVES.soar },
    ],
  },
  secondStage: {
    beatsPerMinute: 126,
    key: 'D E F G A B C',
    sections: [
      { tune: tunes.SECOND_A, lead: chip, groove: GROOVES.prowl },
      { tune: tunes.SECOND_B, lead: flute, groove: GROOVES.drive },
      { tune: tunes.SECOND_A, lead: bell, groove: GROOVES.stroll },
      { tune: tunes.SECOND_A, lead: brass, groove: GROOVES.prowl },
      { tune: tunes.SECOND_B, lead: brass, groove: GROOVES.soar },
    ],
  },
  thirdStage: {
    beatsPerMinute: 156,
    key: 'C D Eb F G Ab Bb B',
    sections: [
      { tune: tunes.THIRD_A, lead: brass, groove: GROOVES.gallop },
      { tune: tunes.THIRD_B, lead: chip, groove: GROOVES.soar },
      { tune: tunes.THIRD_A, lead: bell, groove: GROOVES.prowl },
      { tune: tunes.THIRD_A, lead: chip, groove: GROOVES.gallop },
      { tune: tunes.THIRD_B, lead: brass, groove: GROOVES.soar },
    ],
  },
  boss: {
    beatsPerMinute: 168,
    key: 'E F G G# A B C D',
    sections: [
      { tune: tunes.BOSS_A, lead: brass, groove: GROOVES.hammer },
      { tune: tunes.BOSS_B, lead: chip, groove: GROOVES.gallop },
      { tune: tunes.BOSS_A, lead: chip, groove: GROOVES.hammer },
      { tune: tunes.BOSS_B, lead: brass, groove: GROOVES.soar },
    ],
  },
  gameOver: {
    beatsPerMinute: 132,
    key: 'A B C D E F G#',
    sections: [{ tune: tunes.GAME_OVER, lead: flute, groove: GROOVES.toll }],
    followedBy: menu,
  },
} satisfies Record<string, Track>;

const STAGES = ['firstStage', 'secondStage', 'thirdStage'] as const;

export function trackFor(world: GameWorld): Track {
  if (world.over) return TRACKS.gameOver;
  return TRACKS[
    world.boss || world.journey?.boss ? 'boss' : (STAGES[stageOf(world)] ?? 'firstStage')
  ];
}
