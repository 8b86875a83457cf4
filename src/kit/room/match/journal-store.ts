import * as z from 'zod';
import { Writer } from '../../codec/bytes.ts';
import type { Entry } from '../../game/entry.ts';
import type { Game, MatchSetup, World } from '../../game/game.ts';
import { JournalWriter, readJournal } from '../../match/journal.ts';
import type { Storage } from '../state/ports.ts';
import { namedRun } from '../state/record.ts';

/** A crash loses at most this much play, and each save is one billed row. */
export const SAVE_SECONDS = 2;
/** Only the open chunk is in memory. Each chunk costs one billed row more, to delete. */
export const CHUNK_SECONDS = 60;

const CHUNK_PREFIX = 'journal:';
/** The world at the start of the open chunk. It saves replaying the others, and is only a cache. */
const CHECKPOINT_KEY = 'checkpoint';

const stored = z.object({ version: z.literal(1), bytes: z.instanceof(Uint8Array) });
const checkpoint = stored.extend({ revision: z.string().optional() });
/** Saved with each chunk, for a release that cannot play the chunk. */
const scores = z.object({
  tick: z.int(),
  tickRate: z.int().optional(),
  /** Of the world. It shows whether other code plays the journal as this did. */
  hash: z.int().optional(),
  summary: z.looseObject({}),
  recap: z.looseObject({}).optional(),
  runs: z.array(namedRun),
});
export type Scores = z.infer<typeof scores>;
const withScores = z.object({ scores });

const toStored = (bytes: Uint8Array) => ({ version: 1, bytes });

/** The running match's journal, in the room's storage. */
export class JournalStore {
  private readonly game: Game;
  private readonly storage: Storage;
  private readonly chunkTicks: number;
  private open: JournalWriter;
  private openKey: string;
  private unsaved = false;
  private readonly scores?: () => Scores | undefined;

  constructor(game: Game, storage: Storage, scores?: () => Scores | undefined) {
    this.game = game;
    this.chunkTicks = CHUNK_SECONDS * game.tickRate;
    this.open = new JournalWriter(game);
    this.openKey = this.chunkKey(0);
    this.storage = storage;
    this.scores = scores;
  }

  /** Adds the entry that has just brought `world` to its tick. */
  append(entry: Entry, world: World): void {
    this.open.append(entry);
    this.unsaved = true;
    if (world.tick % (SAVE_SECONDS * this.game.tickRate) !== 0) return;
    this.storage.putLazily(this.openKey, this.openChunk());
    if (world.tick % this.chunkTicks !== 0) return;
    const { revision } = this.game;
    const saved = { ...toStored(this.game.encode(world)), ...(revision && { revision }) };
    this.storage.putLazily(CHECKPOINT_KEY, saved);
    this.startChunk(world.tick);
  }

  flush(): void {
    if (this.unsaved) this.storage.put(this.openKey, this.openChunk());
    this.unsaved = false;
  }

  /** The latest world that needs no replaying. */
  checkpoint(setup: MatchSetup): World {
    try {
      const { bytes, revision } = checkpoint.parse(this.storage.get(CHECKPOINT_KEY));
      if (revision === this.game.revision) return this.game.decode(bytes);
    } catch {
      // There is none yet, or another release wrote it.
    }
    return this.game.create(setup);
  }

  /** The stored entries after a checkpoint's tick. Once they are all read, `append` carries on. */
  *resumeFrom(checkpointTick: number): Generator<Entry> {
    let tick = checkpointTick;
    this.startChunk(tick);
    for (let chunk = this.storage.get(this.openKey); chunk !== undefined; ) {
      for (const entry of readJournal(this.game, stored.parse(chunk).bytes)) {
        yield entry;
        this.open.append(entry);
        tick++;
      }
      if (this.chunkKey(tick) === this.openKey) return;
      this.startChunk(tick);
      chunk = this.storage.get(this.openKey);
    }
  }

  /** Throws if a chunk is missing or cannot be read. */
  whole(): Uint8Array {
    const writer = new Writer();
    for (let tick = 0; this.chunkKey(tick) < this.openKey; tick += this.chunkTicks) {
      const { bytes } = stored.parse(this.storage.get(this.chunkKey(tick)));
      if ([...readJournal(this.game, bytes)].length !== this.chunkTicks)
        throw new Error(`${this.chunkKey(tick)} is cut short`);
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
    return saved.at(-1)?.scores ?? { tick: 0, summary: {}, runs: [] };
  }

  discard(): void {
    for (const key of this.storage.keys(CHUNK_PREFIX)) this.storage.delete(key);
    this.storage.delete(CHECKPOINT_KEY);
  }

  /** The chunk that holds the entry after `tick`. */
  private chunkKey(tick: number): string {
    return CHUNK_PREFIX + String(Math.floor(tick / this.chunkTicks)).padStart(4, '0');
  }

  private openChunk() {
    return { ...toStored(this.open.bytes()), scores: this.scores?.() };
  }

  private startChunk(tick: number): void {
    this.open = new JournalWriter(this.game);
    this.openKey = this.chunkKey(tick);
    this.unsaved = false;
  }
}
