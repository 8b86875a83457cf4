import type { GameEvent, GameWorld } from '../sim/index.ts';

/** Any longer, and an enemy that really survived would be a danger that nobody can see. */
const GRACE_TICKS = 6;

/**
 * A wrong guess at a teammate's aim mostly puts a kill off rather than undoing it. So an enemy whose
 * explosion has been shown stays out of the picture for a moment, instead of flickering back.
 */
export class Casualties {
  private readonly explodedAt = new Map<number, number>();

  /** `events` are being shown, on the picture of `tick`. */
  note(events: readonly GameEvent[], tick: number): void {
    for (const [id, at] of this.explodedAt) {
      if (Math.abs(tick - at) > GRACE_TICKS) this.explodedAt.delete(id);
    }
    for (const event of events) {
      if (event.type === 'enemyKilled') this.explodedAt.set(event.id, tick);
    }
  }

  /** The world to draw. The one given is not changed. */
  hide(world: GameWorld): GameWorld {
    const enemies = world.enemies.filter(({ id }) => !this.explodedAt.has(id));
    return enemies.length === world.enemies.length ? world : { ...world, enemies };
  }
}
