import type { Track } from '../../music/score.ts';

export interface SectorMusic {
  readonly flight: Track;
  readonly boss: Track;
  /** Takes over when the boss has lost half of its health. */
  readonly climax?: Track;
}
