import { ImageSource, Texture } from 'pixi.js';
import { row } from '../../game/index.ts';
import { STAGES, sceneryOf } from '../art/stages.ts';
import type { Plane } from './backdrop-planes.ts';
import { Layer } from './layer.ts';
import type { PaintedStage } from './scenery-worker.ts';
import type { Screen } from './screen.ts';

/** Has stages painted in the background, each the first time that it is asked for. */
export class Studio {
  readonly #worker = new Worker(new URL('./scenery-worker.ts', import.meta.url), {
    type: 'module',
  });
  readonly #orders = new Map<number, readonly Plane[] | 'painting'>();
  #closed = false;

  /** `hang` is given each stage's planes once, from back to front. */
  constructor(upload: Screen['upload'], hang: (planes: readonly Plane[]) => void) {
    this.#worker.onmessage = async ({ data: { stage, pictures } }: MessageEvent<PaintedStage>) => {
      const planes = sceneryOf(row(STAGES, stage)).map((scenery, index) => {
        const source = new ImageSource({ resource: row(pictures, index) });
        const texture = new Texture({ source });
        return { scenery, texture, layer: new Layer(texture) };
      });
      for (const { texture } of planes) await upload(texture);
      if (this.#closed) return;
      hang(planes);
      this.#orders.set(stage, planes);
    };
  }

  /** A stage's planes, if they are ready yet. */
  order(stage: number): readonly Plane[] | undefined {
    const order = this.#orders.get(stage);
    if (order) return order === 'painting' ? undefined : order;
    this.#orders.set(stage, 'painting');
    this.#worker.postMessage(stage);
    return undefined;
  }

  close(): void {
    this.#closed = true;
    this.#worker.terminate();
  }
}
