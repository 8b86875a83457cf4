import { ImageSource, Texture } from 'pixi.js';
import { Layer } from '../../playfield/render/layer.ts';
import type { Screen } from '../../playfield/render/screen.ts';
import type { Job, Painted, Reply, Task } from './painter/jobs.ts';

/** The wait after a failed download doubles from the first of these to the second. */
const RETRY_MS = { least: 1000, most: 16_000 };
/** A painting that no frame has asked for in this many is thrown away. */
const KEPT_FRAMES = 120;

export interface Painting extends Painted {
  readonly texture: Texture;
  readonly layer: Layer;
}

interface Entry {
  /** Null if it cannot be painted. */
  readonly painting: Painting | null;
  askedAt: number;
}

interface Order {
  readonly key: string;
  readonly job: Job;
}

/**
 * The pictures that the worker has painted. Each frame asks for all that it wants, most urgent first,
 * and the worker is given the first that is missing. So a seek leaves no queue of stale jobs.
 */
export class Paintings {
  readonly #entries = new Map<string, Entry>();
  readonly #upload: Screen['upload'];
  #worker: Worker | undefined;
  /** By sector, so that one which cannot be downloaded holds up no other. */
  readonly #retries = new Map<string, { at: number; wait: number }>();
  #busyWith: Order | undefined;
  /** Ready for when the worker answers, so that slow frames do not leave it idle. */
  #next: Order | undefined;
  readonly #uploading = new Set<string>();
  #frame = 0;
  #closed = false;
  /** Whether the latest frame asked for anything that is still to come. */
  waiting = false;

  constructor(upload: Screen['upload']) {
    this.#upload = upload;
  }

  /** Call it before each frame asks for anything. */
  begin(): void {
    this.#frame++;
    this.waiting = false;
    this.#next = undefined;
    for (const [key, { painting, askedAt }] of this.#entries) {
      if (this.#frame - askedAt < KEPT_FRAMES) continue;
      this.#entries.delete(key);
      discard(painting);
    }
  }

  /** `name` tells a sector's paintings apart. */
  get(sector: string, name: string, describe: () => Task): Painting | undefined {
    const key = `${sector} ${name}`;
    const entry = this.#entries.get(key);
    if (entry) {
      entry.askedAt = this.#frame;
      return entry.painting ?? undefined;
    }
    this.waiting = true;
    const isUnderWay = this.#busyWith?.key === key || this.#uploading.has(key);
    if (isUnderWay || performance.now() < (this.#retries.get(sector)?.at ?? 0)) return undefined;
    this.#next ??= { key, job: { ...describe(), sector } };
    if (!this.#busyWith) this.#sendNext();
    return undefined;
  }

  close(): void {
    this.#closed = true;
    this.#worker?.terminate();
    for (const { painting } of this.#entries.values()) painting?.picture.close();
  }

  #sendNext(): void {
    [this.#busyWith, this.#next] = [this.#next, undefined];
    if (!this.#busyWith) return;
    this.#worker ??= this.#startWorker();
    this.#worker.postMessage(this.#busyWith.job);
  }

  #startWorker(): Worker {
    const worker = new Worker(new URL('./painter/worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<Reply>) => this.#receive(data);
    worker.onerror = () => this.#receive('offline');
    return worker;
  }

  async #receive(reply: Reply): Promise<void> {
    if (!this.#busyWith || this.#closed) return;
    const { key, job } = this.#busyWith;
    const { sector } = job;
    if (reply === 'offline') {
      // A worker remembers an import that failed, so the next try needs a new one.
      this.#worker?.terminate();
      this.#worker = undefined;
      const wait = this.#retries.get(sector)?.wait ?? RETRY_MS.least;
      const longer = Math.min(2 * wait, RETRY_MS.most);
      this.#retries.set(sector, { at: performance.now() + wait, wait: longer });
      [this.#busyWith, this.#next] = [undefined, undefined];
    } else {
      this.#sendNext();
      this.#uploading.add(key);
      const painting = reply === 'missing' ? null : mount(reply);
      if (painting) await this.#upload(painting.texture);
      this.#uploading.delete(key);
      if (this.#closed) return;
      this.#entries.set(key, { painting, askedAt: this.#frame });
    }
  }
}

function mount(painted: Painted): Painting {
  const source = new ImageSource({
    resource: painted.picture,
    resolution: painted.detail,
    autoGenerateMipmaps: painted.index !== undefined,
    mipmapFilter: 'nearest',
  });
  const texture = new Texture({ source });
  return { ...painted, texture, layer: new Layer(texture) };
}

function discard(painting: Painting | null): void {
  painting?.layer.view.destroy();
  painting?.texture.destroy(true);
  painting?.picture.close();
}
