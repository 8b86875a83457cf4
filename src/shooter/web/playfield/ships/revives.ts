import type { Frame } from '../../../client/frame.ts';
import { PIXEL, REVIVED, rulesetOf } from '../../../sim/index.ts';
import { label, TURN } from '../../art/index.ts';
import type { DrawnShip } from '../interpolation.ts';
import type { Scene } from '../scene.ts';

const SEGMENTS = 36;

/** The ring that calls teammates to a wreck, and fills while one of them hovers there. */
export function createRevives({ atlas, shapes, layers, reducedMotion, seatTint }: Scene) {
  const { bar, glow, plume } = shapes;
  const call = atlas.add(label('REVIVE'));

  function drawRing({ ship, x, y }: DrawnShip, radius: number, now: number): void {
    const tint = seatTint(ship.seat);
    const pulse = reducedMotion ? 0.6 : 0.6 + 0.2 * Math.sin(now / 200);
    for (let segment = 0; segment < SEGMENTS; segment++) {
      const angle = ((segment + 0.5) / SEGMENTS) * TURN;
      const left = x + radius * Math.sin(angle);
      const top = y - radius * Math.cos(angle);
      const lit = segment / SEGMENTS < ship.revive / REVIVED;
      layers.light
        .put(bar, left, top, 0.52, lit ? 0.34 : 0.1)
        .turn(angle)
        .shade(lit ? 1 : pulse, tint);
      if (lit) layers.light.put(glow, left, top, 0.6).shade(0.4);
    }
    layers.labels.put(call, x, y + 50).shade(pulse + 0.2, tint);
  }

  return {
    draw({ confirmed }: Frame, ships: readonly DrawnShip[], now: number): void {
      const flying = ships.filter(({ wrecked }) => !wrecked);
      // On an expedition a wreck waits for rescue even while there are spare lives.
      if ((confirmed.lives > 0 && !confirmed.journey) || flying.length === 0) return;
      const range = rulesetOf(confirmed.setup.ruleset).ship.revive.range / PIXEL;
      for (const wreck of ships.filter(({ wrecked }) => wrecked)) {
        drawRing(wreck, range, now);
        if (wreck.ship.revive === 0) continue;
        const gap = ({ x, y }: DrawnShip) => Math.hypot(x - wreck.x, y - wreck.y);
        const rescuer = flying.reduce((nearest, each) =>
          gap(each) < gap(nearest) ? each : nearest,
        );
        if (gap(rescuer) > 2 * range) continue;
        layers.underglow.span(plume, rescuer, wreck, 36).shade(0.8, seatTint(rescuer.ship.seat));
      }
    },
  };
}
