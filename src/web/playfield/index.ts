import type { Frame } from '../../client/frame.ts';
import { openScreen } from './screen.ts';

export interface Playfield {
  /** Draws one picture. `now` is in milliseconds, on any steady clock. */
  draw(frame: Frame, now: number): void;
  destroy(): void;
}

/** Fills `host` with a canvas that shows the match. Rejects when the browser cannot draw it. */
export async function createPlayfield(
  host: HTMLElement,
  _options: { reducedMotion: boolean },
): Promise<Playfield> {
  const screen = await openScreen(host);
  return { draw: screen.render, destroy: screen.destroy };
}
