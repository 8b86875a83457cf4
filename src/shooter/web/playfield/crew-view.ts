import { hasCrowds } from '../../client/crowds.ts';
import type { Frame } from '../../client/frame.ts';
import { EnemyShot, type GameEvent } from '../../sim/index.ts';
import { POWER_UP_LOOKS } from '../art/index.ts';
import { BURSTS } from './effects/bursts.ts';
import { createParticles } from './effects/particles.ts';
import { createPopups } from './effects/popups.ts';
import { type DrawnShip, inPixels, muzzleOf, type Point } from './interpolation.ts';
import { createPowerUps } from './power-ups.ts';
import { tintOf } from './render/layer.ts';
import { fadeOut, type Scene } from './scene.ts';
import { createCannon } from './ships/cannon.ts';
import { createGear } from './ships/gear.ts';
import { createRevives } from './ships/revives.ts';
import { createShips } from './ships/ships.ts';
import { createShots } from './ships/shots.ts';

const SHAKE_MS = 320;
/** In pixels. Hits are frequent in a crowd, where the pilot needs a steady picture to dodge. */
const HIT_SHAKE = { alone: 8, crowd: 3 };

export type CrewView = ReturnType<typeof createCrewView>;

/** What every mode shows: the ships, their fire and their effects. `words` are the mode's own popups. */
export function createCrewView(scene: Scene, words: readonly string[] = []) {
  const { dangerTint, seatTint } = scene;
  const particles = createParticles(scene);
  const ships = createShips(scene, particles);
  const cannon = createCannon(scene);
  const shots = createShots(scene, cannon);
  const gear = createGear(scene, cannon);
  const powerUps = createPowerUps(scene);
  const revives = createRevives(scene);
  const popups = createPopups(scene, words);
  let lastShake = { at: 0, pixels: 0 };
  let flying: readonly number[] = [];

  function shake(pixels: number, at: number): void {
    lastShake = { at, pixels };
  }

  /** A ship blows up as it becomes a wreck, so never for a death that was only predicted. */
  function explodeNewWrecks(drawn: readonly DrawnShip[], viewer: number, now: number): void {
    for (const each of drawn) {
      const { seat } = each.ship;
      if (!each.wrecked || !flying.includes(seat)) continue;
      particles.burst(BURSTS.death, each, seatTint(seat), now);
      shake(seat === viewer ? 18 : 6, now);
    }
    flying = drawn.filter(({ wrecked }) => !wrecked).map(({ ship }) => ship.seat);
  }

  /** Events that are constant in a crowd have a smaller effect there, or none. */
  function play(event: GameEvent, drawn: readonly DrawnShip[], frame: Frame, now: number): void {
    const crowded = hasCrowds(frame.next);
    const seat = 'seat' in event ? event.seat : 0;
    const ship = drawn.find((each) => each.ship.seat === seat);
    const own = seat === frame.seat;
    const tint = seatTint(seat);
    const at = 'x' in event ? inPixels(event) : { x: 0, y: 0 };
    const burst = (kind: keyof typeof BURSTS, colour = tint, from: Point = at) =>
      particles.burst(BURSTS[kind], from, colour, now);
    switch (event.type) {
      case 'chargeLevel':
        if (ship) burst('charged', tint, muzzleOf(ship));
        break;
      case 'beamFired':
        if (!ship) break;
        burst(own && event.level > 1 ? 'beam' : 'charged', tint, muzzleOf(ship));
        if (own) shake(event.level ** 2, now);
        break;
      case 'forceChanged':
        if (ship) burst('clasp');
        break;
      case 'shotBlocked':
        if (crowded || ship) burst(crowded ? 'scratch' : 'blocked');
        break;
      case 'powerUpCollected': {
        const look = POWER_UP_LOOKS[event.kind];
        if (!look || !ship) break;
        burst('pickup', tintOf(look.colour));
        popups.say(ship, look.label, own ? tintOf(look.colour) : tint, own ? 1.6 : 1, now);
        break;
      }
      case 'shipRevived':
        if (!ship) break;
        burst('pickup');
        popups.say(at, 'REVIVED', tint, 1.6, now);
        break;
      case 'enemyFired':
        if (!crowded && event.kind !== EnemyShot.laser) burst('enemyMuzzle', dangerTint);
        break;
      case 'shipEntered':
        burst('arrival');
        break;
      case 'shipDamaged':
        ships.hurt(seat, now);
        burst('damage', dangerTint, ship);
        if (own) shake(crowded ? HIT_SHAKE.crowd : HIT_SHAKE.alone, now);
        break;
    }
  }

  return {
    particles,
    popups,
    shake,
    draw(frame: Frame, drawn: readonly DrawnShip[], now: number, elapsed: number): void {
      for (const event of frame.events) play(event, drawn, frame, now);
      explodeNewWrecks(drawn, frame.seat, now);
      powerUps.draw(frame, now);
      ships.draw(drawn, frame, now, elapsed);
      gear.draw(frame, drawn, now);
      revives.draw(frame, drawn, now);
      shots.draw(frame, drawn, now);
      particles.draw(now);
      popups.draw(now);
    },
    /** After a seek, a ship that is a wreck did not die just now. */
    reset(): void {
      flying = [];
    },
    /** How far the screen shake moves the picture, in field pixels. */
    offset(now: number): Point {
      const reach = scene.reducedMotion
        ? 0
        : lastShake.pixels * fadeOut(lastShake.at, now, SHAKE_MS) ** 2;
      return { x: reach * Math.sin(now / 11), y: reach * Math.cos(now / 17) };
    },
  };
}
