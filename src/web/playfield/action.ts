import type { Frame } from '../../client/frame.ts';
import type { GameEvent } from '../../game/index.ts';
import { PIXEL } from '../../game/index.ts';
import { DANGER } from '../art/palette.ts';
import { BURSTS } from './bursts.ts';
import { coreTint, createEnemies } from './enemies.ts';
import { tintOf } from './layer.ts';
import { type DrawnShip, drawnShips, type Point } from './motion.ts';
import { createParticles } from './particles.ts';
import { createPopups } from './popups.ts';
import { afterglow, type Scene, seatTint } from './scene.ts';
import { createShips } from './ships.ts';
import { createShots } from './shots.ts';

const DANGER_TINT = tintOf(DANGER);
const SHAKE_MS = 320;

function inPixels({ x, y }: Point): Point {
  return { x: x / PIXEL, y: y / PIXEL };
}

/** Everything in front of the backdrop, and the effects that each event sets off. */
export function createAction(scene: Scene) {
  const particles = createParticles(scene);
  const enemies = createEnemies(scene);
  const ships = createShips(scene, particles);
  const shots = createShots(scene);
  const popups = createPopups(scene);
  let jolt = { at: 0, pixels: 0 };
  let flying: readonly number[] = [];

  /** A ship blows up as it becomes a wreck, so never for a death that was only predicted. */
  function explodeNewWrecks(drawn: readonly DrawnShip[], viewer: number, now: number): void {
    for (const each of drawn) {
      const { seat } = each.ship;
      if (!each.wrecked || !flying.includes(seat)) continue;
      particles.burst(BURSTS.death, each, seatTint(seat), now);
      jolt = { at: now, pixels: seat === viewer ? 18 : 6 };
    }
    flying = drawn.filter(({ wrecked }) => !wrecked).map(({ ship }) => ship.seat);
  }

  function play(event: GameEvent, drawn: readonly DrawnShip[], viewer: number, now: number): void {
    const seat = 'seat' in event ? event.seat : 0;
    const ship = drawn.find((each) => each.ship.seat === seat);
    const own = seat === viewer;
    switch (event.type) {
      case 'enemyFired':
        particles.burst(BURSTS.enemyMuzzle, inPixels(event), DANGER_TINT, now);
        break;
      case 'enemyHit':
        enemies.flash(event.id, now);
        particles.burst(BURSTS.hit, inPixels(event), seatTint(seat), now);
        break;
      case 'enemyKilled':
        particles.burst(BURSTS.kill, inPixels(event), coreTint(event.kind), now);
        popups.add(inPixels(event), event.points, seat, own ? 1.5 : 1, now);
        break;
      case 'shipEntered':
        particles.burst(BURSTS.arrival, inPixels(event), seatTint(seat), now);
        break;
      case 'shipDamaged':
        ships.hurt(seat, now);
        particles.burst(BURSTS.damage, ship ?? inPixels(event), DANGER_TINT, now);
        if (own) jolt = { at: now, pixels: 8 };
        break;
      case 'waveBonus':
        if (ship) popups.add({ x: ship.x, y: ship.y - 40 }, event.points, seat, 1.6, now);
        break;
    }
  }

  return {
    draw(frame: Frame, now: number, elapsed: number): void {
      const drawn = drawnShips(frame);
      for (const event of frame.events) play(event, drawn, frame.seat, now);
      explodeNewWrecks(drawn, frame.seat, now);
      enemies.draw(frame, now);
      ships.draw(drawn, frame.seat, now, elapsed);
      shots.draw(frame, drawn, now);
      particles.draw(now);
      popups.draw(now);
    },
    /** How far the latest blow has knocked the picture, in field pixels. */
    shake(now: number): Point {
      const reach = scene.reducedMotion ? 0 : jolt.pixels * afterglow(jolt.at, now, SHAKE_MS) ** 2;
      return { x: reach * Math.sin(now / 11), y: reach * Math.cos(now / 17) };
    },
  };
}
