import type { Entry } from '../../game/entry.ts';
import type { Game, World, WorldEvent } from '../../game/game.ts';
import { KeyQueue } from '../../match/key-queue.ts';
import { type Change, sameChange, sameCommand } from '../../match/relay.ts';
import { CountedEvents } from './counted-events.ts';
import type { EventFilter } from './event-filter.ts';
import { KeyedEvents } from './keyed-events.ts';

/** Further ahead than this, a guess is worth less than a held picture. */
export const maxPredictedTicks = ({ tickRate }: Game): number =>
  Math.max(2, Math.ceil(tickRate / 2));

const sameEntry = (guess: Entry, actual: Entry): boolean =>
  guess.length === actual.length &&
  guess.every((command, index) => sameCommand(command, actual[index]));

/**
 * The room's world, and a guess at where it will be when our keys get there. Other pilots are
 * assumed to keep their keys, but for the changes announced; when the room says otherwise, the guess is played again.
 */
export class Predictor<W extends World, E extends WorldEvent> {
  readonly confirmed: W;
  readonly events: EventFilter<E>;
  private readonly game: Game<W, E>;
  private readonly seat: number;
  /** Our keys that the room has yet to play. */
  private readonly unconfirmed: KeyQueue;
  private guess: { world: W; keys: KeyQueue; entries: Entry[]; finals: number[] } | null = null;
  private announced: readonly Change[] = [];
  private peeked: W | null = null;
  /** The tick of the guess on which `step` threw. A guess stops short of it. */
  private failsAt: number | null = null;
  rollbacks = 0;

  /** `shown` is the filter of the predictor before, which knows what must not be shown again. */
  constructor(game: Game<W, E>, keyframe: W, seat: number, keys: number, shown?: EventFilter<E>) {
    this.game = game;
    if (shown?.resume(keyframe)) this.events = shown;
    else this.events = game.eventKey ? new KeyedEvents(game) : new CountedEvents(game, keyframe);
    this.unconfirmed = new KeyQueue(game.buttons);
    this.confirmed = keyframe;
    this.seat = seat;
    this.unconfirmed.reset(keys);
  }

  /** Our keys change on `tick`. */
  press(tick: number, keys: number): void {
    this.unconfirmed.push(tick, keys);
    this.guess?.keys.push(tick, keys);
    this.peeked = null;
    this.failsAt = null;
    if (this.guess && tick <= this.guess.world.tick) this.guess = null;
  }

  /** We hold `keys`, and nothing is on its way. */
  hold(keys: number): void {
    this.unconfirmed.reset(keys);
    this.announced = [];
    this.failsAt = null;
    this.guess = null;
    this.events.rewindTo(this.confirmed.tick);
  }

  /** Every change that the room has for the ticks to come. */
  announce(changes: readonly Change[]): void {
    const before = this.announced.filter(({ tick }) => tick > this.confirmed.tick);
    const after = changes.filter(({ command }) => command.seat !== this.seat);
    const without = (some: readonly Change[], others: readonly Change[]) =>
      some.filter((change) => !others.some((other) => sameChange(change, other)));
    const news = [...without(before, after), ...without(after, before)];
    this.announced = after;
    if (news.length === 0) return;
    this.peeked = null;
    this.failsAt = null;
    const guessedTo = this.guess?.world.tick ?? 0;
    if (!news.some(({ tick }) => tick <= guessedTo)) return;
    this.rollbacks++;
    this.guess = null;
  }

  /** The latest guess, as far as it has been played. */
  get predicted(): W {
    return this.guess?.world ?? this.confirmed;
  }

  /** The first tick of the guess on which something happens that only the room may declare. */
  get awaitedTick(): number | undefined {
    return (
      this.guess?.finals.find((tick) => tick > this.confirmed.tick) ?? this.failsAt ?? undefined
    );
  }

  /** The room has played `entry` on the next tick. */
  confirm(entry: Entry): void {
    const { confirmed, guess } = this;
    const before = this.keysIn(confirmed);
    const guessed = guess?.entries.shift();
    const foreseen = guessed && sameEntry(guessed, entry);
    this.events.note(
      this.game.step(confirmed, entry),
      confirmed.tick,
      foreseen ? 'foreseen' : 'confirmed',
    );
    this.events.forgetBefore(confirmed.tick);
    if (this.game.playerAt(confirmed, this.seat)) {
      this.unconfirmed.confirm(confirmed.tick, before, this.keysIn(confirmed));
    } else {
      this.unconfirmed.reset(this.unconfirmed.latest);
    }
    if (foreseen) return;
    this.failsAt = null;
    if (guessed) this.rollbacks++;
    this.guess = null;
  }

  /**
   * The world at `tick`, and a throwaway tick after it, played with the keys held now. If `step`
   * throws, the picture is held before that tick, and the room decides whether the guess was right.
   */
  predict(tick: number): { previous: W; next: W } {
    for (;;) {
      const last = Math.min(tick, (this.failsAt ?? Number.POSITIVE_INFINITY) - 1);
      try {
        return this.guessTo(last);
      } catch {
        const reached = (this.guess?.entries.length ?? 0) + this.confirmed.tick;
        this.failsAt = this.peeked ? reached + 1 : Math.min(reached, last);
        this.guess = null;
        if (last <= this.confirmed.tick || this.failsAt <= this.confirmed.tick + 1) {
          this.failsAt = this.confirmed.tick + 1;
          return { previous: this.confirmed, next: this.confirmed };
        }
      }
    }
  }

  private guessTo(tick: number): { previous: W; next: W } {
    if (!this.guess || this.guess.world.tick > tick) {
      this.guess = {
        world: this.game.copy(this.confirmed),
        keys: this.unconfirmed.copy(),
        entries: [],
        finals: [],
      };
      this.peeked = null;
      this.events.rewindTo(tick);
    }
    const { world, keys, entries, finals } = this.guess;
    while (world.tick < tick) {
      this.peeked = null;
      const entry = this.entryFor(world, keys);
      entries.push(entry);
      const events = this.game.step(world, entry);
      this.events.note(events, world.tick, 'predicted');
      if (world.over || events.some(({ type }) => this.game.confirmedEvents?.has(type)))
        finals.push(world.tick);
    }
    if (tick + 1 === this.failsAt) return { previous: world, next: world };
    if (!this.peeked) {
      this.peeked = this.game.copy(world);
      this.game.step(this.peeked, this.entryFor(world, keys.copy()));
    }
    return { previous: world, next: this.peeked };
  }

  private keysIn(world: W): number {
    return this.game.playerAt(world, this.seat)?.keys ?? 0;
  }

  private entryFor(world: W, queue: KeyQueue): Entry {
    const tick = world.tick + 1;
    const previous = this.keysIn(world);
    const keys = queue.take(tick, previous);
    const entry = this.announced.flatMap((change) => (change.tick === tick ? change.command : []));
    if (keys !== previous) entry.push({ type: 'keys', seat: this.seat, keys });
    return entry
      .filter(({ seat }) => this.game.playerAt(world, seat))
      .sort((a, b) => a.seat - b.seat);
  }
}
