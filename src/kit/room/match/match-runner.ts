import {
  type Command,
  createWorld,
  type Entry,
  type GameEvent,
  type GameWorld,
  type MatchSetup,
  SEATS,
  shipAt,
  step,
} from '../../../shooter/sim/index.ts';
import { encodeWorld } from '../../../shooter/wire/keyframe.ts';
import type { Controls } from '../sockets/input-buffer.ts';
import type { Storage } from '../state/ports.ts';
import { JournalStore, type Scores } from './journal-store.ts';

/** A pilot who should be on the field. */
export interface Flying {
  readonly seat: number;
  readonly run: number;
  readonly skin: number;
  readonly controls: Controls;
}

export interface PlayedTick {
  readonly entry: Entry;
  readonly events: readonly GameEvent[];
}

/** The authoritative world, and the journal that can rebuild it. */
export class MatchRunner {
  readonly journal: JournalStore;
  world: GameWorld;
  /** Why the match cannot go on, once `step` or the stored journal has failed. */
  fault: string | null = null;
  private broken = false;

  /** Picks the match up from its stored journal, which is empty for a new one. */
  constructor(setup: MatchSetup, storage: Storage, runsIn: (world: GameWorld) => Scores['runs']) {
    // A broken world has no scores to save, and its journal must be saved all the same.
    const scores = () =>
      this.broken ? undefined : { tick: this.world.tick, runs: runsIn(this.world) };
    this.journal = new JournalStore(storage, scores);
    this.world = createWorld(setup);
    this.replay();
    this.readJournal();
  }

  /**
   * Plays one tick and hands it to `send`, or sets `fault`. The entry is whatever turns the ships on the
   * field into `flying`, so joins, leaves and restarts all take the same path.
   */
  play(flying: readonly Flying[], send: (tick: PlayedTick) => void): void {
    const entry = this.entryFor(flying);
    let events: GameEvent[];
    try {
      events = step(this.world, entry);
    } catch (error) {
      this.fail(error);
      return;
    }
    try {
      try {
        send({ entry, events });
      } finally {
        this.journal.append(entry, this.world);
      }
    } catch (error) {
      this.audit();
      if (this.fault === null) throw error;
    }
  }

  /** Checks the match one last time, and gives its journal unless part of that is lost. */
  finish(): Uint8Array | null {
    this.audit();
    return this.readJournal();
  }

  private readJournal(): Uint8Array | null {
    try {
      return this.journal.whole();
    } catch (error) {
      this.fault ??= String(error);
      return null;
    }
  }

  /** A bug in `step` need not throw: it may leave a value, such as NaN, that nothing can encode. */
  private audit(): void {
    try {
      encodeWorld(this.world);
    } catch (error) {
      this.fail(error);
    }
  }

  /** Goes back to the last tick that the journal vouches for and that left a sound world. */
  private fail(error: unknown): void {
    this.broken = true;
    this.journal.flush();
    this.replay(encodeWorld);
    this.fault = String(error);
  }

  private replay(check?: (world: GameWorld) => unknown, lastTick = Number.POSITIVE_INFINITY): void {
    const world = this.journal.checkpoint(this.world.setup);
    this.world = world;
    let sound = world.tick;
    try {
      for (const entry of this.journal.resumeFrom(sound)) {
        if (sound === lastTick) return;
        step(world, entry);
        check?.(world);
        sound = world.tick;
      }
    } catch (error) {
      this.fault = String(error);
      if (sound < lastTick) this.replay(check, sound);
    }
  }

  private entryFor(flying: readonly Flying[]): Entry {
    const { world } = this;
    // Leaves come first: a pilot who has changed seats must be off the field before rejoining.
    const entry: Command[] = SEATS.filter((seat) => {
      const ship = shipAt(world, seat);
      return ship && !flying.some((pilot) => pilot.seat === seat && pilot.run === ship.run);
    }).map((seat) => ({ type: 'leave', seat }));

    for (const { seat, run, skin, controls } of flying) {
      const ship = shipAt(world, seat);
      const previous = ship?.run === run ? ship.keys : 0;
      if (ship?.run !== run) entry.push({ type: 'join', seat, run, skin });
      const keys = controls.keysFor(world.tick + 1, previous);
      if (keys !== previous) entry.push({ type: 'keys', seat, keys });
    }
    return entry;
  }
}
