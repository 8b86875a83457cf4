import type { MatchParts } from '../../../kit/web/index.ts';
import type { Frame } from '../../client/frame.ts';
import { waveMarker } from '../../client/wave-marker.ts';
import { type Course, WAVES_COURSE } from '../controls/lessons.ts';
import { Arsenal } from './arsenal.tsx';
import { bossName, bulletins } from './bulletins.ts';
import { Combo } from './crew.tsx';
import { BossBar, WaveAndLives } from './gauges.tsx';
import { tips } from './hints.ts';
import { advice } from './revival.ts';

type Parts = Required<MatchParts<Frame>>;

/** What the HUD shows and says in one kind of match. */
export interface ModeHud
  extends Pick<Parts, 'bulletins' | 'advice' | 'tips' | 'chapter'>,
    Record<'Multiplier' | 'Gauges' | 'Status' | 'Gear', Parts['Gauges']> {
  /** The crew shares a score, so the pilots' cards have none. */
  readonly oneScore: boolean;
  readonly course: Course;
  readonly ending?: Parts['ending'];
}

/** For classic and swarm. */
export const WAVES_HUD: ModeHud = {
  oneScore: false,
  course: WAVES_COURSE,
  Multiplier: Combo,
  Gauges: WaveAndLives,
  Status: BossBar,
  Gear: Arsenal,
  bulletins,
  advice,
  tips,
  chapter(world, events) {
    const marker = waveMarker(world, events);
    if (!marker) return undefined;
    const boss = marker.boss === undefined ? '' : ` · ${bossName(world, marker.boss)}`;
    return { title: `Wave ${marker.wave}${boss}`, major: boss !== '' };
  },
};
