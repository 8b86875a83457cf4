import type { Frame } from '../../client/frame.ts';
import { GAME_SECOND } from '../../sim/index.ts';
import { POWER_UP_LOOKS, powerUp, seatTag } from '../art/index.ts';
import { eachBetween } from './interpolation.ts';
import { tintOf } from './render/layer.ts';
import type { Scene } from './scene.ts';

const EXPIRING = 3 * GAME_SECOND;
/** Under three flashes a second, which is the limit for people who are sensitive to them. */
const BLINK_MS = 350;
const RIPPLE_MS = 1100;
const NOT_YOURS_OPACITY = 0.4;

/** Power-ups. A reserved one wears its seat's ring and number, and is dim for everyone else. */
export function createPowerUps({ atlas, shapes, layers, reducedMotion, perSeat, seatTint }: Scene) {
  const kinds = POWER_UP_LOOKS.map((look) => ({
    badge: atlas.add(powerUp(look)),
    tint: tintOf(look.colour),
  }));
  const tags = perSeat((colour, seat) => atlas.add(seatTag(seat, colour, false)));
  const { glow, shockwave, shield } = shapes;

  function blink(life: number, now: number): number {
    if (life >= EXPIRING) return 1;
    if (reducedMotion) return 0.25 + (0.5 * life) / EXPIRING;
    return now % BLINK_MS < BLINK_MS * 0.55 ? 1 : 0.2;
  }

  return {
    draw({ previous, next, alpha, seat: viewer }: Frame, now: number): void {
      const clock = reducedMotion ? 0 : now;
      eachBetween(previous.powerUps, next.powerUps, alpha, ({ kind, seat, life }, x, y) => {
        const look = kinds[kind];
        if (!look) return;
        const offered = seat === 0 || seat === viewer || viewer === 0;
        const opacity = blink(life, now) * (offered ? 1 : NOT_YOURS_OPACITY);
        const spread = (clock / RIPPLE_MS) % 1;
        layers.ships.put(look.badge, x, y, 1 + 0.05 * Math.sin(clock / 160)).shade(opacity);
        if (offered) {
          layers.underglow.put(glow, x, y, 2.4).shade(0.7 * opacity, look.tint);
          layers.underglow
            .put(shockwave, x, y, 0.55 + 0.55 * spread)
            .shade(opacity * (1 - spread), look.tint);
        }
        const tag = tags[seat - 1];
        if (!tag) return;
        layers.light
          .put(shield, x, y, 0.72)
          .turn(clock / 600)
          .shade(opacity, seatTint(seat));
        layers.ships.put(tag, x + 34, y - 34, 0.75).shade(Math.min(1, opacity * 1.8));
      });
    },
  };
}
