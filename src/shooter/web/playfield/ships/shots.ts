import type { Texture } from 'pixi.js';
import type { Frame } from '../../../client/frame.ts';
import { type Missile, ShotKind } from '../../../sim/index.ts';
import { dash, flechette, needle, plasma, rocket, SMOKE, starlet } from '../../art/index.ts';
import { type DrawnShip, eachBetween, muzzleOf, type Point, towards } from '../interpolation.ts';
import { fadeOut, fireOpacity, type Scene } from '../scene.ts';
import type { Cannon } from './cannon.ts';

const LEVELS = [0, 1, 2, 3];
const MUZZLE_FLASH_MS = 110;
const BLEND_MS = 240;
/** A shot first seen farther than this from its ship was fired before we began to watch. */
const MAX_BLEND = 360;
const PUFF_EVERY_MS = 24;
const PUFF_MS = 560;
const MAX_PUFFS = 700;

/** When a shot was first drawn, and how far its ship's drawn muzzle then was from it. */
interface Launch extends Point {
  readonly at: number;
  readonly startX: number;
  puffAt: number;
}

function launchOf(
  missile: Missile,
  shooter: DrawnShip | undefined,
  at: Point,
  now: number,
): Launch {
  const muzzle = shooter && muzzleOf(shooter);
  const fromShip = missile.weapon !== ShotKind.force && missile.weapon !== ShotKind.bit;
  if (!muzzle || !fromShip) return { x: 0, y: 0, at: now, startX: 0, puffAt: 0 };
  const gap = { x: muzzle.x - at.x, y: muzzle.y - at.y };
  return Math.hypot(gap.x, gap.y) <= MAX_BLEND
    ? { ...gap, at: now, startX: muzzle.x, puffAt: 0 }
    : { x: 0, y: 0, at: Number.NEGATIVE_INFINITY, startX: 0, puffAt: 0 };
}

/** The pilots' shots, the smoke behind them, and the flashes at their muzzles. */
export function createShots(
  { atlas, shapes, layers, reducedMotion, perSeat, seatTint }: Scene,
  cannon: Cannon,
) {
  const textures = perSeat(
    (colour) =>
      new Map<number, Texture[]>([
        [ShotKind.standard, LEVELS.map((level) => atlas.add(plasma(colour, level)))],
        [ShotKind.spread, LEVELS.map((level) => atlas.add(flechette(colour, level)))],
        [ShotKind.laser, LEVELS.map((level) => atlas.add(needle(colour, level)))],
        [ShotKind.missile, LEVELS.map((level) => atlas.add(rocket(colour, level)))],
        [ShotKind.force, [atlas.add(starlet(colour))]],
        [ShotKind.bit, [atlas.add(dash(colour))]],
      ]),
  );
  const { flare, plume } = shapes;
  const smoke = atlas.add(SMOKE);
  const firedAt = new Map<number, number>();
  let launches = new Map<number, Launch>();
  let puffs: (Point & { at: number; opacity: number })[] = [];

  function drawFlash(drawn: DrawnShip, now: number): void {
    const flash = fadeOut(firedAt.get(drawn.ship.seat), now, MUZZLE_FLASH_MS);
    if (flash === 0 || reducedMotion) return;
    const { x, y } = muzzleOf(drawn);
    layers.light.put(flare, x + 4, y, 0.9).shade(flash, seatTint(drawn.ship.seat));
    layers.light.put(flare, x + 4, y, 0.6 * flash);
  }

  /** The flame is in the seat's colour, since an orange one would pass for enemy fire. */
  function drawExhaust(tint: number, at: Point, heading: number, opacity: number): void {
    const behind = (back: number) => towards(at, heading, -back);
    layers.underglow.span(plume, behind(66), behind(14), 22).shade(opacity, tint);
    layers.underglow.span(plume, behind(44), behind(14), 11).shade(opacity);
  }

  function drawSmoke(now: number): void {
    puffs = puffs.filter((puff) => now - puff.at < PUFF_MS);
    for (const { x, y, at, opacity } of puffs) {
      const left = fadeOut(at, now, PUFF_MS);
      layers.underglow
        .put(smoke, x, y + 14 * Math.sin(at * at) * (1 - left), 1.5 - 1.05 * left)
        .turn(at)
        .shade(0.5 * left * opacity);
    }
  }

  function drawShot(
    missile: Missile,
    at: Point,
    launch: Launch,
    opacity: number,
    now: number,
  ): void {
    const looks = textures[missile.seat - 1]?.get(missile.weapon);
    const texture = looks?.[missile.power] ?? looks?.[0];
    if (!texture) return;
    const heading = Math.atan2(missile.dy, missile.dx);
    if (missile.weapon === ShotKind.missile) {
      drawExhaust(seatTint(missile.seat), at, heading, opacity);
      if (now - launch.puffAt >= PUFF_EVERY_MS && puffs.length < MAX_PUFFS) {
        launch.puffAt = now;
        puffs.push({ ...towards(at, heading, -34), at: now, opacity });
      }
      layers.blasts.put(texture, at.x, at.y, 1.1).turn(heading).shade(Math.sqrt(opacity));
      return;
    }
    const stretch = 1.2 - 0.75 * fadeOut(launch.at, now, BLEND_MS) ** 3;
    layers.underglow.put(texture, at.x, at.y, stretch, 1.1).turn(heading).shade(opacity);
  }

  return {
    draw({ previous, next, alpha, seat }: Frame, ships: readonly DrawnShip[], now: number): void {
      const earlier = launches;
      launches = new Map();
      eachBetween(previous.missiles, next.missiles, alpha, (missile, x, y) => {
        let launch = earlier.get(missile.id);
        if (!launch) {
          const shooter = ships.find(({ ship }) => ship.seat === missile.seat);
          launch = launchOf(missile, shooter, { x, y }, now);
          if (launch.startX > 0) firedAt.set(missile.seat, now);
        }
        launches.set(missile.id, launch);
        const pull = missile.seat === seat ? 0 : fadeOut(launch.at, now, BLEND_MS) ** 2;
        const at = { x: x + launch.x * pull, y: y + launch.y * pull };
        const opacity = fireOpacity(missile.seat, seat);
        if (missile.weapon === ShotKind.beam)
          cannon.drawBeam(missile, at, launch.startX, opacity, now);
        else drawShot(missile, at, launch, opacity, now);
      });
      drawSmoke(now);
      for (const ship of ships) drawFlash(ship, now);
    },
  };
}
