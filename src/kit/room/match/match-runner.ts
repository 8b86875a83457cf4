import type { Command, Entry } from '../../game/entry.ts';
import {
  type Game,
  type MatchSetup,
  maxTicks,
  seatNumbers,
  type World,
  type WorldEvent,
} from '../../game/game.ts';
import type { InputBuffer } from '../sockets/input-buffer.ts';
import type { Storage } from '../state/ports.ts';
import { type Fault, faultOf } from './fault.ts';
import { JournalStore, type Scores } from './journal-store.ts';

/** A pilot who should be in the world. */
export interface ActiveSeat {
  readonly seat: number;
  readonly run: number;
  readonly skin: number;
  readonly input: InputBuffer;
}

export interface PlayedTick {
  readonly entry: Entry;
  readonly events: readonly WorldEvent[];
}

/** The authoritative world, and the journal that can rebuild it. */
export class MatchRunner {
  private readonly game: Game;
  private readonly seats: number[];
  readonly journal: JournalStore;
  world: World;
  /** Why the match cannot go on, once the game or the stored journal has failed. */
  fault: Fault | null = null;
  private readonly scoresOf: (world: World) => Scores;
  private broken = false;

  /** Picks the match up from its stored journal, which is empty for a new one. Throws if `create` does. */
  constructor(game: Game, setup: MatchSetup, storage: Storage, scoresOf: (world: World) => Scores) {
    this.game = game;
    this.seats = seatNumbers(game);
    this.scoresOf = scoresOf;
    // A broken world has no scores to save, and its journal must be saved all the same.
    this.journal = new JournalStore(game, storage, () =>
      this.broken ? this.journal.lastScores() : scoresOf(this.world),
    );
    this.world = this.journal.checkpoint(setup);
    this.replay();
    this.readJournal();
  }

  get over(): boolean {
    return this.world.over || this.world.tick >= maxTicks(this.game);
  }

  /**
   * Plays one tick and hands it to `send`, or sets `fault`. The entry is whatever turns the pilots in the
   * world into `active`, so joins, leaves and restarts all take the same path.
   */
  play(active: readonly ActiveSeat[], send: (tick: PlayedTick) => void): void {
    const entry = this.entryFor(active);
    const tick = this.world.tick + 1;
    let events: WorldEvent[];
    try {
      events = this.game.step(this.world, entry);
    } catch (error) {
      this.fail(faultOf(error, tick));
      return;
    }
    this.attempt(() => {
      try {
        send({ entry, events });
      } finally {
        this.journal.append(entry, this.world);
      }
    });
  }

  /** Runs something that encodes or scores the world. If the world makes it throw, this sets `fault`. */
  attempt<T>(work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      this.audit();
      if (this.fault === null) throw error;
      return undefined;
    }
  }

  save(): void {
    this.attempt(() => this.journal.flush());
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
      this.fault ??= faultOf(error, this.world.tick);
      return null;
    }
  }

  /** A bug in `step` need not throw: it may leave a value, such as NaN, that nothing can encode or score. */
  private check(): void {
    this.game.encode(this.world);
    this.scoresOf(this.world);
  }

  private audit(): void {
    try {
      this.check();
    } catch (error) {
      this.fail(faultOf(error, this.world.tick));
    }
  }

  /** Goes back to the last tick that the journal vouches for and that left a sound world. */
  private fail(fault: Fault): void {
    this.broken = true;
    this.journal.flush();
    this.fault ??= fault;
    // The world was sound at the last save, and checking every tick before that would be slow.
    this.rewind(this.journal.lastScores().tick);
  }

  private rewind(checkAfter: number, lastTick?: number): void {
    try {
      this.world = this.journal.checkpoint(this.world.setup);
    } catch {
      // `create` worked before and does not now, so there is no world to go back to.
      return;
    }
    this.replay(checkAfter, lastTick);
  }

  /** Plays the stored journal on a checkpoint's world, as far as that goes well. */
  private replay(checkAfter = Number.POSITIVE_INFINITY, lastTick = Number.POSITIVE_INFINITY): void {
    const { world } = this;
    let sound = world.tick;
    try {
      for (const entry of this.journal.resumeFrom(sound)) {
        if (sound === lastTick) return;
        this.game.step(world, entry);
        if (world.tick > checkAfter) this.check();
        sound = world.tick;
      }
    } catch (error) {
      // This is where it began, which may be before it was noticed.
      this.fault = faultOf(error, sound + 1);
      if (sound < lastTick) this.rewind(checkAfter, sound);
    }
  }

  private entryFor(active: readonly ActiveSeat[]): Entry {
    const { game, world } = this;
    // Leaves come first: a pilot who has changed seats must be out of the world before rejoining.
    const entry: Command[] = this.seats
      .filter((seat) => {
        const player = game.playerAt(world, seat);
        return player && !active.some((pilot) => pilot.seat === seat && pilot.run === player.run);
      })
      .map((seat) => ({ type: 'leave', seat }));

    for (const { seat, run, skin, input } of active) {
      const player = game.playerAt(world, seat);
      const previous = player?.run === run ? player.keys : 0;
      if (player?.run !== run) entry.push({ type: 'join', seat, run, skin });
      const keys = input.keysFor(world.tick + 1, previous);
      if (keys !== previous) entry.push({ type: 'keys', seat, keys });
    }
    return entry;
  }
}
