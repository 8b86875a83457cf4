import type { Game, World, WorldEvent } from '../../game/game.ts';
import { type EventFilter, SAME_EVENT_SECONDS, type TickSource } from './event-filter.ts';

/** Events that nobody drew in time are dropped, so a tab that wakes plays no burst of them. */
const STALE_SECONDS = 0.6;

type Key = number | string;

/** For a game with an `eventKey`: events of one type and key, close in time, are one event. */
export class KeyedEvents<E extends WorldEvent> implements EventFilter<E> {
  private readonly game: Game<World, E>;
  private readonly seenAt = new Map<string, Map<Key, number>>();
  private readonly staleTicks: number;
  private newest = 0;
  private fresh: { tick: number; event: E }[] = [];

  constructor(game: Game<World, E>) {
    this.game = game;
    this.staleTicks = Math.ceil(STALE_SECONDS * game.tickRate);
  }

  resume(): boolean {
    return false;
  }

  note(events: readonly E[], tick: number, source: TickSource): void {
    this.newest = Math.max(this.newest, tick);
    const shown = source === 'foreseen' || tick < this.newest - this.staleTicks;
    for (const event of events) {
      if (this.game.confirmedEvents?.has(event.type) ? source === 'predicted' : shown) continue;
      const key = this.game.eventKey?.(event) ?? '';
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

  rewindTo(tick: number): void {
    this.newest = Math.min(this.newest, tick);
  }

  take(): E[] {
    return this.fresh.splice(0).map(({ event }) => event);
  }
}
