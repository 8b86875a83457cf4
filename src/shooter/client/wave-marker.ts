import type { GameEvent, GameWorld } from '../sim/index.ts';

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
