import { Container } from 'pixi.js';
import type { Layer } from '../../playfield/render/layer.ts';

/** A place in the picture for layers that come and go, since each painting is a texture of its own. */
export class LayerStack {
  readonly view = new Container();
  #layers: Layer[] = [];

  /** Shows a layer in this frame, over those that were used before it. */
  use(layer: Layer): Layer {
    if (!this.#layers.includes(layer)) this.#layers.push(layer);
    return layer;
  }

  finish(): void {
    const views = this.#layers.map(({ view }) => view);
    const { children } = this.view;
    if (views.length !== children.length || views.some((view, at) => view !== children[at])) {
      this.view.removeChildren();
      for (const view of views) this.view.addChild(view);
    }
    for (const layer of this.#layers.splice(0)) layer.finish();
  }
}
