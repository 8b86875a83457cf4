import { ImageSource, Texture } from 'pixi.js';
import { row } from '../../../sim/index.ts';
import { STAGES } from '../../art/scenery/stages.ts';
import { Layer } from '../render/layer.ts';
import type { Screen } from '../render/screen.ts';
import type { Plane } from './planes.ts';
import type { PaintedStage } from './scenery-worker.ts';

const RETRY_MS = 2000;

/** Paints each stage in a worker, the first time that it is asked for. */
export class StageLoader {
  readonly #stages = new Map<number, readonly Plane[] | 'painting'>();
  readonly #receive: (message: MessageEvent<PaintedStage>) => void;
  #worker: Worker;
  #closed = false;

  /** `onLoad` is given each stage's planes once, from back to front. */
  constructor(upload: Screen['upload'], onLoad: (planes: readonly Plane[]) => void) {
    this.#receive = async ({ data: { stage, pictures } }) => {
      const planes = row(STAGES, stage).map((scenery, index) => {
        const source = new ImageSource({ resource: row(pictures, index) });
        const texture = new Texture({ source });
        return { scenery, texture, layer: new Layer(texture) };
      });
      for (const { texture } of planes) await upload(texture);
      if (this.#closed) return;
      onLoad(planes);
      this.#stages.set(stage, planes);
    };
    this.#worker = this.#startWorker();
  }

  #startWorker(): Worker {
    const worker = new Worker(new URL('./scenery-worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = this.#receive;
    worker.onerror = (event) => {
      // A plain event means that its script could not be downloaded, so it has painted nothing.
      if (event instanceof ErrorEvent) return;
      setTimeout(() => {
        if (this.#closed) return;
        this.#worker = this.#startWorker();
        this.#stages.clear();
      }, RETRY_MS);
    };
    return worker;
  }

  /** A stage's planes, if they are ready yet. */
  load(stage: number): readonly Plane[] | undefined {
    const known = this.#stages.get(stage);
    if (known) return known === 'painting' ? undefined : known;
    this.#stages.set(stage, 'painting');
    this.#worker.postMessage(stage);
    return undefined;
  }

  close(): void {
    this.#closed = true;
    this.#worker.terminate();
  }
}
