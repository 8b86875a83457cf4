import type { Frame } from '../../../client/frame.ts';
import { type Force, ForceState, PIXEL } from '../../../sim/index.ts';
import { bit, forcePod } from '../../art/index.ts';
import { shipRules } from '../../ship-rules.ts';
import { type DrawnShip, escortAt, muzzleOf, type Point } from '../interpolation.ts';
import { fireOpacity, type Scene } from '../scene.ts';
import type { Cannon } from './cannon.ts';

/** The largest box that the pod's picture fills without being enlarged. */
const POD_BOX = 44 * PIXEL;

/** What flies with a ship: its Force pod, its Bits and the charge at its muzzle. */
export function createGear(
  { atlas, shapes, layers, reducedMotion, perSeat, seatTint }: Scene,
  cannon: Cannon,
) {
  const pods = perSeat((colour) => [1, 2].map((level) => atlas.add(forcePod(colour, level))));
  const bits = perSeat((colour) => atlas.add(bit(colour)));
  const { glow, plume, shield } = shapes;

  /** Attached, it is held level by a short arc. Free, it spins inside a cage of light. */
  function drawForce(
    drawn: DrawnShip,
    force: Force,
    at: Point,
    opacity: number,
    clock: number,
  ): void {
    const { seat } = drawn.ship;
    const pod = pods[seat - 1]?.[force.level - 1];
    if (!pod) return;
    const tint = seatTint(seat);
    const free = force.state !== ForceState.attached;
    const size = Math.max(1, force.width / POD_BOX);
    const pulse = 0.75 + 0.2 * Math.sin(clock / 90);
    if (force.state !== ForceState.launched) {
      layers.underglow.span(plume, drawn, at, free ? 9 : 30).shade(opacity * pulse, tint);
    }
    if (free) {
      const wake = { x: at.x - force.dx / 40, y: at.y - force.dy / 40 };
      layers.underglow.span(plume, wake, at, 40).shade(0.7 * opacity, tint);
      layers.light
        .put(shield, at.x, at.y, 0.62 * size)
        .turn(-clock / 200)
        .shade(opacity * pulse, tint);
    }
    layers.ships.put(pod, at.x, at.y, force.side * size, size).turn(free ? clock / 130 : 0);
    layers.light.put(glow, at.x, at.y, 0.7 * pulse).shade(0.6 * opacity, tint);
  }

  return {
    draw({ next, alpha, seat }: Frame, ships: readonly DrawnShip[], now: number): void {
      for (const drawn of ships) {
        const { ship, wrecked } = drawn;
        const texture = bits[ship.seat - 1];
        if (wrecked || !texture) continue;
        const opacity = fireOpacity(ship.seat, seat);
        for (const each of ship.bits) {
          const { x, y } = escortAt(drawn, each, alpha);
          layers.ships.put(texture, x, y);
        }
        if (ship.force) {
          const at = escortAt(drawn, ship.force, alpha);
          drawForce(drawn, ship.force, at, opacity, reducedMotion ? 0 : now);
        }
        if (ship.charge > 0) {
          cannon.drawCharge(shipRules(next, ship), ship, muzzleOf(drawn), opacity, now);
        }
      }
    },
  };
}
