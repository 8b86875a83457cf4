import type { Entry } from '../../game/entry.ts';
import { type Game, seatNumbers, type World, type WorldEvent } from '../../game/game.ts';
import { type EventFilter, SAME_EVENT_SECONDS, type TickSource } from './event-filter.ts';

/** Longer than a restart takes the room back, and than a relay frame is in coming. */
const MEMORY_SECONDS = 5;
/** A whole number is an id or a count, unless its name says that it is a place or a time. */
const MEASURE = /^(?:[xyz]\d?|tick|time|at)$|[a-z](?:[XYZ]|Tick|At)$/;
const NEAR = 2;
const NEAR_SHARE = 0.25;

/** An event with its numbers taken out. */
interface Signature {
  readonly shape: string;
  readonly numbers: readonly { value: number; isMeasure: boolean }[];
}

function signatureOf(event: WorldEvent): Signature {
  const numbers: Signature['numbers'][number][] = [];
  const shape = JSON.stringify(event, (name, value: unknown) => {
    if (typeof value !== 'number') return value;
    numbers.push({ value, isMeasure: !Number.isInteger(value) || MEASURE.test(name) });
    return 0;
  });
  return { shape, numbers };
}

/** 0 for equal events of one shape, and infinite for those that cannot be the same event. */
function distance(a: Signature, b: Signature): number {
  return a.numbers.reduce((sum, { value, isMeasure }, index) => {
    const other = b.numbers[index];
    if (!other || Object.is(value, other.value)) return sum;
    const gap = Math.abs(value - other.value);
    const reach = Math.max(NEAR, NEAR_SHARE * Math.abs(value));
    return (isMeasure || other.isMeasure) && gap <= reach ? sum + gap : Number.POSITIVE_INFINITY;
  }, 0);
}

/** The room plays the first tick before it sends a keyframe, so its events must be played for. */
function firstTickEvents<E extends WorldEvent>(game: Game<World, E>, keyframe: World): E[] {
  const entry = seatNumbers(game).flatMap((seat): Entry => {
    const player = game.playerAt(keyframe, seat);
    if (!player) return [];
    const join = { type: 'join', seat, run: player.run, skin: 1 } as const;
    return player.keys === 0 ? [join] : [join, { type: 'keys', seat, keys: player.keys }];
  });
  try {
    return game.step(game.create(keyframe.setup), entry);
  } catch {
    // The room played it without a fault, so the rules differ, which the first hash will show.
    return [];
  }
}

/**
 * For a game whose events have no keys, so that two equal ones are two events. Those of ticks that
 * are rolled back become spares, and each spare stands in for one like event of the ticks played instead.
 */
export class CountedEvents<E extends WorldEvent> implements EventFilter<E> {
  private readonly game: Game<World, E>;
  private readonly seed: number;
  private readonly window: number;
  /** The events of the ticks that stand, final or guessed. */
  private readonly played = new Map<number, readonly E[]>();
  /** By shape, oldest first. */
  private readonly spares = new Map<string, { tick: number; signature: Signature }[]>();
  private fresh: { tick: number; event: E }[] = [];
  private confirmedTick = 0;

  constructor(game: Game<World, E>, keyframe: World) {
    this.game = game;
    this.seed = keyframe.setup.seed;
    this.window = Math.ceil(SAME_EVENT_SECONDS * game.tickRate);
    this.resume(keyframe);
  }

  resume(keyframe: World): boolean {
    const { setup, tick } = keyframe;
    if (setup.seed !== this.seed) return false;
    if (tick === 1 && this.confirmedTick === 0) {
      this.note(firstTickEvents(this.game, keyframe), 1, 'confirmed');
    }
    this.confirmedTick = tick;
    this.rewindTo();
    return true;
  }

  note(events: readonly E[], tick: number, source: TickSource): void {
    if (source === 'confirmed') this.rewindTo();
    if (source !== 'predicted') this.confirmedTick = tick;
    const isFinal = ({ type }: E) => this.game.confirmedEvents?.has(type) ?? false;
    const standing = source === 'predicted' ? events.filter((event) => !isFinal(event)) : events;
    if (standing.length === 0) return;
    this.played.set(tick, standing);
    const unseen = source === 'foreseen' ? events.filter(isFinal) : standing;
    for (const event of this.withoutSpares(unseen, tick)) this.fresh.push({ tick, event });
  }

  forgetBefore(confirmedTick: number): void {
    const oldest = confirmedTick - MEMORY_SECONDS * this.game.tickRate;
    if ((this.fresh[0]?.tick ?? oldest) < oldest) {
      this.fresh = this.fresh.filter(({ tick }) => tick >= oldest);
    }
    for (const tick of this.played.keys()) if (tick < oldest) this.played.delete(tick);
    for (const [shape, spares] of this.spares) {
      const kept = spares.filter(({ tick }) => tick > confirmedTick - this.window);
      if (kept.length > 0) this.spares.set(shape, kept);
      else this.spares.delete(shape);
    }
  }

  rewindTo(): void {
    for (const [tick, events] of this.played) {
      if (tick <= this.confirmedTick) continue;
      this.played.delete(tick);
      for (const signature of events.map(signatureOf)) {
        const spares = this.spares.get(signature.shape) ?? [];
        const place = spares.findLastIndex((spare) => spare.tick <= tick) + 1;
        spares.splice(place, 0, { tick, signature });
        this.spares.set(signature.shape, spares);
      }
    }
  }

  take(): E[] {
    return this.fresh.splice(0).map(({ event }) => event);
  }

  /** Equal events are paired first, so that a new one does not take the spare of its neighbour. */
  private withoutSpares(events: readonly E[], tick: number): readonly E[] {
    if (this.spares.size === 0) return events;
    return events
      .map((event) => ({ event, signature: signatureOf(event) }))
      .filter(({ signature }) => !this.spend(signature, tick, 0))
      .filter(({ signature }) => !this.spend(signature, tick, Number.MAX_VALUE))
      .map(({ event }) => event);
  }

  /** Uses up the oldest spare that is no further from the event than `within`. */
  private spend(signature: Signature, tick: number, within: number): boolean {
    const spares = this.spares.get(signature.shape) ?? [];
    const index = spares.findIndex(
      (spare) =>
        Math.abs(spare.tick - tick) <= this.window &&
        distance(signature, spare.signature) <= within,
    );
    if (index >= 0) spares.splice(index, 1);
    return index >= 0;
  }
}
