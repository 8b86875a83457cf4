import type { Game, World, WorldEvent } from '../../game/game.ts';

/** A rollback can move an event by a few ticks. Further apart than this, it happened twice. */
const SAME_EVENT_SECONDS = 0.4;
/** Events that nobody drew in time are dropped, so a tab that wakes plays no burst of them. */
const STALE_SECONDS = 0.6;

type Key = number | string;

/** Lets each event through once, however often its tick is played again. */
export class EventFilter<E extends WorldEvent> {
  private readonly game: Game<World, E>;
  private readonly seenAt = new Map<string, Map<Key, number>>();
  private readonly staleTicks: number;
  private newest = 0;
  private fresh: { tick: number; event: E }[] = [];

  constructor(game: Game<World, E>) {
    this.game = game;
    this.staleTicks = Math.ceil(STALE_SECONDS * game.tickRate);
  }

  /** A tick is `foreseen` if the room played it just as it had been predicted. */
  note(events: readonly E[], tick: number, source: 'predicted' | 'confirmed' | 'foreseen'): void {
    this.newest = Math.max(this.newest, tick);
    const shown = source === 'foreseen' || tick < this.newest - this.staleTicks;
    for (const event of events) {
      if (this.game.confirmedEvents?.has(event.type) ? source === 'predicted' : shown) continue;
      const key = this.game.eventKey?.(event) ?? JSON.stringify(event);
      const ofType = this.seenAt.get(event.type) ?? new Map<Key, number>();
      const seenAt = ofType.get(key);
      this.seenAt.set(event.type, ofType.set(key, tick));
      if (
        seenAt === undefined ||
        Math.abs(tick - seenAt) > SAME_EVENT_SECONDS * this.game.tickRate
      ) {
        this.fresh.push({ tick, event });
      }
    }
  }

  forgetBefore(confirmedTick: number): void {
    const oldest = confirmedTick - this.staleTicks;
    this.fresh = this.fresh.filter(({ tick }) => tick >= oldest);
    for (const ofType of this.seenAt.values()) {
      for (const [key, tick] of ofType) if (tick < oldest) ofType.delete(key);
    }
  }

  /** The picture has gone back to this tick, so what follows it is yet to be shown. */
  rewindTo(tick: number): void {
    this.newest = Math.min(this.newest, tick);
  }

  take(): E[] {
    return this.fresh.splice(0).map(({ event }) => event);
  }
}
