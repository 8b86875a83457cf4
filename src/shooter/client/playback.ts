import { Playback as KitPlayback } from '../../kit/client/index.ts';
import type { Replay } from '../../kit/index.ts';
import { shooter } from '../game.ts';
import type { GameEvent, GameWorld } from '../sim/index.ts';
import type { Frame } from './frame.ts';
import { exactPoses } from './poses.ts';

/** The start of a wave, and the kind of boss that it brings. */
export interface WaveMarker {
  readonly wave: number;
  readonly boss?: number;
}

export function waveMarker(world: GameWorld, events: readonly GameEvent[]): WaveMarker | undefined {
  if (!events.some(({ type }) => type === 'waveStarted')) return undefined;
  return {
    wave: world.wave.number,
    boss: events.find((event) => event.type === 'bossWarning')?.kind,
  };
}

export class Playback extends KitPlayback<GameWorld, GameEvent, WaveMarker> {
  constructor(replay: Replay) {
    super(shooter, replay, waveMarker);
  }

  override frame(now: number): Frame {
    const frame = super.frame(now);
    return { ...frame, poses: exactPoses(frame.previous, frame.next, frame.alpha) };
  }
}
