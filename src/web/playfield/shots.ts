import type { Frame } from '../../client/frame.ts';
import { FLARE, SHOT_LOOKS } from '../art/effects.ts';
import { type DrawnShip, eachBetween, type Point } from './motion.ts';
import { afterglow, perSeat, type Scene, seatTint } from './scene.ts';

/** From a ship's centre to its nose, in field pixels. */
const MUZZLE = 42;
const MUZZLE_FLASH_MS = 110;
const BLEND_MS = 240;
/** A shot first seen farther than this from its ship was fired before we began to watch. */
const MAX_BLEND = 360;
const TEAMMATE_OPACITY = 0.45;

/** When a shot was first drawn, and how far its ship's drawn muzzle then was from it. */
interface Launch extends Point {
  readonly at: number;
}

const LONG_AGO: Launch = { x: 0, y: 0, at: Number.NEGATIVE_INFINITY };

function launchFrom(shooter: Point | undefined, x: number, y: number, now: number): Launch {
  if (!shooter) return LONG_AGO;
  const launch = { x: shooter.x + MUZZLE - x, y: shooter.y - y, at: now };
  return Math.hypot(launch.x, launch.y) <= MAX_BLEND ? launch : LONG_AGO;
}

/** The pilots' shots, and the flashes at their muzzles. */
export function createShots({ atlas, layers, reducedMotion }: Scene) {
  const textures = perSeat((colour) => SHOT_LOOKS.map((look) => atlas.add(look(colour))));
  const flare = atlas.add(FLARE);
  const firedAt = new Map<number, number>();
  let launches = new Map<number, Launch>();

  function drawFlash({ ship, x, y }: DrawnShip, now: number): void {
    const flash = afterglow(firedAt.get(ship.seat), now, MUZZLE_FLASH_MS);
    if (flash === 0 || reducedMotion) return;
    const left = x + MUZZLE + 4;
    layers.light.put(flare, left, y).scale(0.9).shade(flash, seatTint(ship.seat));
    layers.light.put(flare, left, y).scale(0.6 * flash);
  }

  return {
    draw({ previous, next, alpha, seat }: Frame, ships: readonly DrawnShip[], now: number): void {
      const earlier = launches;
      launches = new Map();
      eachBetween(previous.missiles, next.missiles, alpha, (missile, x, y) => {
        let launch = earlier.get(missile.id);
        if (!launch) {
          const shooter = ships.find(({ ship }) => ship.seat === missile.seat);
          launch = launchFrom(shooter, x, y, now);
          if (launch !== LONG_AGO) firedAt.set(missile.seat, now);
        }
        launches.set(missile.id, launch);

        const texture = textures[missile.seat - 1]?.[missile.weapon];
        if (!texture) return;
        const teammate = missile.seat !== seat;
        const youth = afterglow(launch.at, now, BLEND_MS);
        const pull = teammate ? youth * youth : 0;
        layers.underglow
          .put(texture, x + launch.x * pull, y + launch.y * pull)
          .scale(1.25 - 0.75 * youth ** 3, 1.1)
          .turn(Math.atan2(missile.dy, missile.dx))
          .shade(teammate && seat !== 0 ? TEAMMATE_OPACITY : 1);
      });
      for (const ship of ships) drawFlash(ship, now);
    },
  };
}
