import './ghost-label.css';
import type { Frame } from '../../client/frame.ts';
import { placeGhost } from '../../client/ghost-place.ts';
import { HEIGHT, WIDTH } from './render/screen.ts';

/** Below this share of the field's height, the name goes above the ship. */
const NEAR_FLOOR = 0.88;

/** The ghost's name. It is page text over the canvas, since the atlas has no letters for a name. */
export function createGhostLabel(host: HTMLElement) {
  const label = document.createElement('p');
  label.className = 'ghost-label';
  return {
    draw(frame: Frame): void {
      const place = placeGhost(frame);
      if (!place) {
        label.remove();
        return;
      }
      const { x, y, ship, whereabouts } = place;
      const name = `\u2068${frame.ghost?.name}\u2069`;
      const far = x > 0 ? `${name}, ${whereabouts} ›` : `‹ ${name}, ${whereabouts}`;
      const text = ship ? name : far;
      if (label.textContent !== text) label.textContent = text;
      label.style.setProperty('--x', String(x / WIDTH));
      label.style.setProperty('--y', String(y / HEIGHT));
      label.dataset.above = String(y / HEIGHT > NEAR_FLOOR);
      if (!label.isConnected) host.append(label);
    },
    destroy: () => label.remove(),
  };
}
