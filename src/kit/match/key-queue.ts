interface Change {
  readonly tick: number;
  readonly keys: number;
}

/**
 * Turns one pilot's key changes into the keys of each tick. The room and the predicting client
 * both use it, so an input that arrives on time has the same effect in both.
 *
 * A change lands on its own tick, or on the next one if it is late. Every press shows for at least
 * one tick, however soon it was released, and a burst of changes never builds up a delay.
 */
export class KeyQueue {
  private changes: Change[] = [];
  /** The keys after the changes taken so far. */
  private held = 0;
  /** Presses that no tick has shown yet. */
  private owed = 0;

  /** The bits whose presses count. The others are values, of which only the latest does. */
  private readonly buttons: number;

  constructor(buttons = -1) {
    this.buttons = buttons;
  }

  /** The keys once every change has landed. */
  get latest(): number {
    return this.changes.at(-1)?.keys ?? this.held;
  }

  get active(): boolean {
    return this.held !== 0 || this.changes.length > 0;
  }

  /** Changes land in the order they were made, whatever their ticks. */
  push(tick: number, keys: number): void {
    if (keys !== this.latest) this.changes.push({ tick, keys });
  }

  /** Forgets what is queued, and holds `keys`. */
  reset(keys: number): void {
    this.changes = [];
    this.held = keys;
    this.owed = 0;
  }

  /** The keys for `tick`, given those of the tick before. */
  take(tick: number, previous: number): number {
    for (let due = this.changes[0]; due && due.tick <= tick; due = this.changes[0]) {
      this.owed |= due.keys & ~this.held & this.buttons;
      this.held = due.keys;
      this.changes.shift();
    }
    // A key that is still down must come up for a tick before it can be pressed again.
    const blocked = this.owed & previous;
    const keys = (this.held | this.owed) & ~blocked;
    this.owed = blocked;
    return keys;
  }

  /** The keys of each tick after `tick`, for as long as any change is still to land. */
  preview(tick: number, previous: number): number[] {
    const keys: number[] = [];
    if (this.isSettled(previous)) return keys;
    const queue = this.copy();
    for (let last = previous; !queue.isSettled(last); keys.push(last)) {
      last = queue.take(tick + keys.length + 1, last);
    }
    return keys;
  }

  private isSettled(keys: number): boolean {
    return this.changes.length === 0 && this.owed === 0 && this.held === keys;
  }

  /** Takes `tick` as the room played it. Presses that it lacks were late, and are still to come. */
  confirm(tick: number, previous: number, actual: number): void {
    const pressed = this.take(tick, previous) & ~previous;
    this.owed |= pressed & ~actual & this.buttons;
  }

  copy(): KeyQueue {
    const copy = new KeyQueue(this.buttons);
    copy.changes = this.changes.slice();
    copy.held = this.held;
    copy.owed = this.owed;
    return copy;
  }
}
