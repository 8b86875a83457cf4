import * as z from 'zod';
import {
  createWorld,
  type Entry,
  type GameWorld,
  type MatchSetup,
  TICKS_PER_SECOND,
} from '../../../shooter/sim/index.ts';
import { decodeWorld, encodeWorld } from '../../../shooter/wire/keyframe.ts';
import { Writer } from '../../codec/bytes.ts';
import { JournalWriter, readJournal } from '../../match/journal.ts';
import type { Storage } from '../state/ports.ts';
import { namedRun } from '../state/record.ts';

/** A crash loses at most this much play, and each save is one billed row. */
const SAVE_EVERY_TICKS = 2 * TICKS_PER_SECOND;
/** Only the open chunk is in memory. Each chunk costs one billed row more, to delete. */
const CHUNK_TICKS = 60 * TICKS_PER_SECOND;

const CHUNK_PREFIX = 'journal:';
/** The world at the start of the open chunk. It saves replaying the others, and is only a cache. */
const CHECKPOINT_KEY = 'checkpoint';

const stored = z.object({ version: z.literal(1), bytes: z.instanceof(Uint8Array) });
/** Saved with each chunk, for a release that cannot play the chunk. */
const scores = z.object({ tick: z.int(), runs: z.array(namedRun) });
export type Scores = z.infer<typeof scores>;
const withScores = z.object({ scores });

const toStored = (bytes: Uint8Array) => ({ version: 1, bytes });

/** The chunk that holds the entry after `tick`. */
const chunkKey = (tick: number) =>
  CHUNK_PREFIX + String(Math.floor(tick / CHUNK_TICKS)).padStart(4, '0');

/** The running match's journal, in the room's storage. */
export class JournalStore {
  private readonly storage: Storage;
  private open = new JournalWriter();
  private openKey = chunkKey(0);
  private unsaved = false;
  private readonly scores?: () => Scores | undefined;

  constructor(storage: Storage, scores?: () => Scores | undefined) {
    this.storage = storage;
    this.scores = scores;
  }

  /** Adds the entry that has just brought `world` to its tick. */
  append(entry: Entry, world: GameWorld): void {
    this.open.append(entry);
    this.unsaved = true;
    if (world.tick % SAVE_EVERY_TICKS !== 0) return;
    this.storage.putLazily(this.openKey, this.openChunk());
    if (world.tick % CHUNK_TICKS !== 0) return;
    this.storage.putLazily(CHECKPOINT_KEY, toStored(encodeWorld(world)));
    this.startChunk(world.tick);
  }

  flush(): void {
    if (this.unsaved) this.storage.put(this.openKey, this.openChunk());
    this.unsaved = false;
  }

  /** The latest world that needs no replaying. */
  checkpoint(setup: MatchSetup): GameWorld {
    try {
      return decodeWorld(stored.parse(this.storage.get(CHECKPOINT_KEY)).bytes);
    } catch {
      // There is none yet, or another release wrote it.
      return createWorld(setup);
    }
  }

  /** The stored entries after a checkpoint's tick. Once they are all read, `append` carries on. */
  *resumeFrom(checkpointTick: number): Generator<Entry> {
    let tick = checkpointTick;
    this.startChunk(tick);
    for (let chunk = this.storage.get(this.openKey); chunk !== undefined; ) {
      for (const entry of readJournal(stored.parse(chunk).bytes)) {
        yield entry;
        this.open.append(entry);
        tick++;
      }
      if (chunkKey(tick) === this.openKey) return;
      this.startChunk(tick);
      chunk = this.storage.get(this.openKey);
    }
  }

  /** Throws if a chunk is missing or cannot be read. */
  whole(): Uint8Array {
    const writer = new Writer();
    for (let tick = 0; chunkKey(tick) < this.openKey; tick += CHUNK_TICKS) {
      const { bytes } = stored.parse(this.storage.get(chunkKey(tick)));
      if ([...readJournal(bytes)].length !== CHUNK_TICKS)
        throw new Error(`${chunkKey(tick)} is cut short`);
      writer.append(bytes);
    }
    writer.append(this.open.bytes());
    return writer.take();
  }

  lastScores(): Scores {
    const { storage } = this;
    const saved = storage
      .keys(CHUNK_PREFIX)
      .flatMap((key) => withScores.safeParse(storage.get(key)).data ?? []);
    return saved.at(-1)?.scores ?? { tick: 0, runs: [] };
  }

  discard(): void {
    for (const key of this.storage.keys(CHUNK_PREFIX)) this.storage.delete(key);
    this.storage.delete(CHECKPOINT_KEY);
  }

  private openChunk() {
    return { ...toStored(this.open.bytes()), scores: this.scores?.() };
  }

  private startChunk(tick: number): void {
    this.open = new JournalWriter();
    this.openKey = chunkKey(tick);
    this.unsaved = false;
  }
}
