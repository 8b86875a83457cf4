import type { Entry } from '../../game/entry.ts';
import type { Game, World, WorldEvent } from '../../game/game.ts';
import { KeyQueue } from '../../match/key-queue.ts';
import { EventFilter } from './event-filter.ts';

/** Further ahead than this, a guess is worth less than a held picture. */
export const maxPredictedTicks = ({ tickRate }: Game): number =>
  Math.max(2, Math.ceil(tickRate / 2));

const sameKeys = (guess: Entry, actual: Entry): boolean =>
  guess.length === actual.length &&
  guess.every((mine, index) => {
    const theirs = actual[index];
    const bothKeys = mine.type === 'keys' && theirs?.type === 'keys';
    return bothKeys && mine.seat === theirs.seat && mine.keys === theirs.keys;
  });

/**
 * The room's world, and a guess at where it will be when our keys get there. Other pilots are
 * assumed to keep their keys; when the room says otherwise, the guess is played again.
 */
export class Predictor<W extends World, E extends WorldEvent> {
  readonly confirmed: W;
  readonly events: EventFilter<E>;
  private readonly game: Game<W, E>;
  private readonly seat: number;
  /** Our keys that the room has yet to play. */
  private readonly unconfirmed: KeyQueue;
  private guess: { world: W; keys: KeyQueue; entries: Entry[] } | null = null;
  private peeked: W | null = null;
  rollbacks = 0;

  constructor(game: Game<W, E>, keyframe: W, seat: number, keys: number) {
    this.game = game;
    this.events = new EventFilter(game);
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
    if (this.guess && tick <= this.guess.world.tick) this.guess = null;
  }

  /** We hold `keys`, and nothing is on its way. */
  hold(keys: number): void {
    this.unconfirmed.reset(keys);
    this.guess = null;
  }

  /** The room has played `entry` on the next tick. */
  confirm(entry: Entry): void {
    const { confirmed, guess } = this;
    const before = this.keysIn(confirmed);
    this.events.note(this.game.step(confirmed, entry), confirmed.tick, 'confirmed');
    this.events.forgetBefore(confirmed.tick);
    if (this.game.playerAt(confirmed, this.seat)) {
      this.unconfirmed.confirm(confirmed.tick, before, this.keysIn(confirmed));
    } else {
      this.unconfirmed.reset(this.unconfirmed.latest);
    }
    const guessed = guess?.entries.shift();
    if (guessed && sameKeys(guessed, entry)) return;
    if (guessed) this.rollbacks++;
    this.guess = null;
  }

  /** The world at `tick`, and a throwaway tick after it, played with the keys held now. */
  predict(tick: number): { previous: W; next: W } {
    if (!this.guess || this.guess.world.tick > tick) {
      this.guess = {
        world: this.game.copy(this.confirmed),
        keys: this.unconfirmed.copy(),
        entries: [],
      };
      this.peeked = null;
    }
    const { world, keys, entries } = this.guess;
    while (world.tick < tick) {
      const entry = this.entryFor(world, keys);
      entries.push(entry);
      this.events.note(this.game.step(world, entry), world.tick, 'predicted');
      this.peeked = null;
    }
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
    const previous = this.keysIn(world);
    const keys = queue.take(world.tick + 1, previous);
    const changed = keys !== previous && this.game.playerAt(world, this.seat);
    return changed ? [{ type: 'keys', seat: this.seat, keys }] : [];
  }
}
