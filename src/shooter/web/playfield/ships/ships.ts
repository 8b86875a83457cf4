import { hasCrowds } from '../../../client/crowds.ts';
import type { Frame } from '../../../client/frame.ts';
import { placeGhost } from '../../../client/ghost-place.ts';
import { PIXEL, type Ship } from '../../../sim/index.ts';
import { clamp } from '../../../sim/math/units.ts';
import { FLAME, INK, SKIN_NAMES, seatTag, shipArt, WHITE, wreck } from '../../art/index.ts';
import { BURSTS } from '../effects/bursts.ts';
import type { Particles } from '../effects/particles.ts';
import type { DrawnShip, Point } from '../interpolation.ts';
import { type Layer, tintOf } from '../render/layer.ts';
import { fadeOut, type Scene } from '../scene.ts';

/** From a ship's centre back to its nozzle, in field pixels. */
const NOZZLE = 34;
/** A tag floats higher over a ship with Bits, to clear their orbit. */
const TAG_HEIGHT = { bare: 58, bits: 88 };
/** Pixels a tick at which a ship banks fully. */
const FULL_TILT = 14;
const SETTLE_MS = 80;
const HURT_MS = 260;
const TRAIL_MS = 420;
const TRAIL_STEP_MS = 25;
/** Pixels a millisecond at which exhaust is left behind. */
const TRAIL_DRIFT = 0.42;
/** A longer jump than this is a new ship arriving, which starts a new trail. */
const MAX_TRAIL_STEP = 120;
const EMBER_MS = 110;
/** A ship sheds embers from this health down. */
const LOW_HEALTH = 30;
const SHADOW_TINT = tintOf(INK);
/** The width of the ring that marks the viewer's ship in a crowd, in field pixels. */
const BEACON = 170;
const EMBER_TINT = tintOf(FLAME);
const GHOST_OPACITY = 0.5;

/** What the picture remembers about one seat. */
interface ShipState {
  /** Both ease between -1 and 1. */
  bank: number;
  thrust: number;
  /** Eases between 0 and 1. */
  shield: number;
  hurtAt?: number;
  emberAt: number;
  /** Where the nozzle has been, newest first. */
  trail: (Point & { at: number })[];
}

/** On an expedition a run keeps its hull, whichever skin its pilot comes back with. */
const hullOf = ({ outfit, skin }: Ship): number => outfit?.build.hull ?? skin - 1;

function tilt(delta: number): number {
  return clamp(delta / PIXEL / FULL_TILT, -1, 1);
}

/** The pilots' ships and wrecks, with their trails, shields and seat numbers. */
export function createShips(scene: Scene, particles: Particles) {
  const { atlas, shapes, layers, reducedMotion, dangerTint, perSeat, seatTint } = scene;
  const hulls = perSeat((colour) => SKIN_NAMES.map((_, skin) => atlas.add(shipArt(skin, colour))));
  const ghosts = SKIN_NAMES.map((_, skin) => atlas.add(shipArt(skin, WHITE)));
  const wrecks = SKIN_NAMES.map((_, skin) => atlas.add(wreck(skin)));
  const tags = perSeat((colour, seat) => ({
    own: atlas.add(seatTag(seat, colour, true)),
    teammate: atlas.add(seatTag(seat, colour, false)),
  }));
  const { glow, plume, shockwave, shield } = shapes;
  const states = perSeat<ShipState>(() => ({
    bank: 0,
    thrust: 0,
    shield: 0,
    emberAt: 0,
    trail: [],
  }));

  function drawTrail({ ship, x, y }: DrawnShip, state: ShipState, now: number): void {
    const nozzle = { x: x - NOZZLE, y, at: now };
    const newest = state.trail[0];
    if (newest && Math.hypot(newest.x - nozzle.x, newest.y - y) > MAX_TRAIL_STEP) state.trail = [];
    if (!newest || now - newest.at >= TRAIL_STEP_MS) state.trail.unshift(nozzle);
    state.trail = state.trail.filter((puff) => now - puff.at < TRAIL_MS);
    let from: Point = nozzle;
    for (const puff of state.trail) {
      const to = { x: puff.x - (now - puff.at) * TRAIL_DRIFT, y: puff.y };
      const warmth = fadeOut(puff.at, now, TRAIL_MS);
      // Soft glows four times as long as their spacing merge into an even ribbon.
      layers.underglow
        .span(glow, from, to, 6 + 16 * warmth, 4)
        .shade(0.55 * warmth, seatTint(ship.seat));
      from = to;
    }
  }

  function drawEngine({ ship, x, y }: DrawnShip, state: ShipState, now: number): void {
    const flicker = reducedMotion ? 0 : 0.08 * Math.sin(now / 23 + ship.seat);
    const length = 0.75 + 0.35 * state.thrust + flicker;
    const reach = (length * plume.width) / 2;
    const top = y - state.bank * 4;
    layers.underglow
      .put(plume, x - NOZZLE - reach + 3, top, length, 1)
      .shade(1, seatTint(ship.seat));
    layers.underglow.put(plume, x - NOZZLE - reach / 2 + 3, top, length / 2, 0.5);
  }

  function drawFlying(drawn: DrawnShip, state: ShipState, own: boolean, now: number): void {
    const { ship, x, y } = drawn;
    const hull = hulls[ship.seat - 1]?.[hullOf(ship)];
    if (!hull) return;
    const tint = seatTint(ship.seat);
    const roll = 1 - 0.2 * Math.abs(state.bank);
    const pitch = state.bank * 0.12;
    const hurt = fadeOut(state.hurtAt, now, HURT_MS);
    if (!reducedMotion) drawTrail(drawn, state, now);
    drawEngine(drawn, state, now);
    if (own) layers.underglow.put(glow, x, y, 2.9, 2).shade(0.5, tint);
    layers.ships.put(hull, x, y, 1, roll).turn(pitch);
    if (hurt > 0) layers.ships.put(hull, x, y, 1, roll).turn(pitch).shade(hurt, dangerTint);
    if (state.shield > 0.02) {
      const shimmer = reducedMotion ? 0.6 : 0.6 + 0.15 * Math.sin(now / 70);
      layers.light
        .put(shield, x, y, 1.05 - 0.2 * state.shield)
        .turn(reducedMotion ? 0 : now / 500)
        .shade(state.shield * shimmer, tint);
    }
  }

  function drawWreck({ ship, x, y }: DrawnShip, now: number): void {
    const texture = wrecks[hullOf(ship)];
    const sway = reducedMotion ? 0 : Math.sin(now / 700 + ship.seat);
    const beacon = 0.4 + 0.15 * sway;
    layers.underglow.put(glow, x, y, 2.2).shade(beacon, seatTint(ship.seat));
    if (texture) layers.ships.put(texture, x, y + 3 * sway).turn(0.3 + 0.1 * sway);
  }

  /** With no colour, trail or fire, and under the real ships, so that it is never taken for one. */
  function drawGhost(frame: Frame): void {
    const place = placeGhost(frame);
    if (!place?.ship) return;
    const { ship, x, y } = place;
    const texture = (ship.health > 0 ? ghosts : wrecks)[hullOf(ship)];
    layers.underglow.put(glow, x, y, 2.4, 1.7).shade(GHOST_OPACITY / 2);
    if (texture) layers.ships.put(texture, x, y).shade(GHOST_OPACITY);
  }

  /** A shadow sets the hull off from the fleet behind it, and a ring shows through any fire. */
  function drawBeacon({ ship, x, y }: DrawnShip): void {
    layers.ships.put(glow, x, y, 3.4, 2.6).shade(0.9, SHADOW_TINT);
    layers.beacon.put(shockwave, x, y, BEACON / shockwave.width).shade(0.8, seatTint(ship.seat));
  }

  function drawTag({ ship, x, y }: DrawnShip, own: boolean, layer: Layer): void {
    const tag = tags[ship.seat - 1];
    if (!tag) return;
    const height = ship.bits.length > 0 ? TAG_HEIGHT.bits : TAG_HEIGHT.bare;
    // At the top of the field the tag moves behind the ship, where it can still be seen.
    const squeeze = Math.max(0, height + 16 - y);
    layer.put(
      own ? tag.own : tag.teammate,
      x - 4 - squeeze,
      y - height + squeeze,
      own ? 1.15 : 0.95,
    );
  }

  return {
    hurt(seat: number, now: number): void {
      const state = states[seat - 1];
      if (state) state.hurtAt = now;
    },
    draw(ships: readonly DrawnShip[], frame: Frame, now: number, elapsed: number): void {
      const { seat: viewer, next } = frame;
      drawGhost(frame);
      const settle = 1 - Math.exp(-elapsed / SETTLE_MS);
      for (const drawn of ships) {
        const { ship, wrecked } = drawn;
        const state = states[ship.seat - 1];
        if (!state) continue;
        state.bank += (tilt(ship.dy) - state.bank) * settle;
        state.thrust += (tilt(ship.dx) - state.thrust) * settle;
        state.shield += (Number(ship.shield > 0) - state.shield) * settle;
        if ((wrecked || ship.health <= LOW_HEALTH) && now - state.emberAt > EMBER_MS) {
          state.emberAt = now;
          particles.burst(BURSTS.ember, drawn, EMBER_TINT, now);
        }
        const own = ship.seat === viewer;
        const marked = own && hasCrowds(next);
        if (marked) drawBeacon(drawn);
        if (wrecked) drawWreck(drawn, now);
        else drawFlying(drawn, state, own, now);
        drawTag(drawn, own, marked ? layers.beacon : layers.labels);
      }
    },
  };
}
