import { hasCrowds } from '../../client/crowds.ts';
import type { Frame } from '../../client/frame.ts';
import type { GameEvent } from '../../sim/index.ts';
import { EnemyShot, PIXEL } from '../../sim/index.ts';
import { POWER_UP_LOOKS } from '../art/gear.ts';
import { createBossView } from './bosses/boss.ts';
import { BURSTS } from './effects/bursts.ts';
import { createParticles } from './effects/particles.ts';
import { createPopups } from './effects/popups.ts';
import { Takings } from './effects/score-batcher.ts';
import { coreTint, createEnemies, isProminent } from './enemies/enemies.ts';
import { createEnemyFire } from './enemies/enemy-fire.ts';
import { type DrawnShip, drawnShips, muzzleOf, type Point } from './interpolation.ts';
import { createPowerUps } from './power-ups.ts';
import { tintOf } from './render/layer.ts';
import { afterglow, type Scene } from './scene.ts';
import { createCannon } from './ships/cannon.ts';
import { createGear } from './ships/gear.ts';
import { createRevives } from './ships/revives.ts';
import { createShips } from './ships/ships.ts';
import { createShots } from './ships/shots.ts';

const SHAKE_MS = 320;
/** In a crowd, a hit is frequent and slight, and the pilot needs a steady picture to find a way out. */
const HIT_JOLT = { alone: 8, crowd: 3 };

function inPixels({ x, y }: Point): Point {
  return { x: x / PIXEL, y: y / PIXEL };
}

/** Everything in front of the backdrop, and the effects that each event sets off. */
export function createAction(scene: Scene) {
  const { dangerTint, seatTint } = scene;
  const particles = createParticles(scene);
  const enemies = createEnemies(scene);
  const ships = createShips(scene, particles);
  const cannon = createCannon(scene);
  const shots = createShots(scene, cannon);
  const gear = createGear(scene, cannon);
  const powerUps = createPowerUps(scene);
  const revives = createRevives(scene);
  const enemyFire = createEnemyFire(scene);
  const popups = createPopups(scene);
  const takings = new Takings();
  let jolt = { at: 0, pixels: 0 };
  const boss = createBossView(scene, particles, (pixels, at) => {
    jolt = { at, pixels };
  });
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

  /** The effects of a pilot's cannon, pod and pickups. */
  function playGear(event: GameEvent, ship: DrawnShip, own: boolean, now: number): void {
    const tint = seatTint(ship.ship.seat);
    switch (event.type) {
      case 'chargeLevel':
        particles.burst(BURSTS.charged, muzzleOf(ship), tint, now);
        break;
      case 'beamFired':
        particles.burst(
          own && event.level > 1 ? BURSTS.beam : BURSTS.charged,
          muzzleOf(ship),
          tint,
          now,
        );
        if (own) jolt = { at: now, pixels: event.level ** 2 };
        break;
      case 'forceChanged':
        particles.burst(BURSTS.clasp, inPixels(event), tint, now);
        break;
      case 'shotBlocked':
        particles.burst(BURSTS.blocked, inPixels(event), tint, now);
        break;
      case 'powerUpCollected': {
        const look = POWER_UP_LOOKS[event.kind];
        if (!look) break;
        particles.burst(BURSTS.pickup, inPixels(event), tintOf(look.colour), now);
        popups.say(ship, look.label, own ? tintOf(look.colour) : tint, own ? 1.6 : 1, now);
        break;
      }
      case 'shipRevived':
        particles.burst(BURSTS.pickup, inPixels(event), tint, now);
        popups.say(inPixels(event), 'REVIVED', tint, 1.6, now);
        break;
    }
  }

  /** Plays the lesser form of an event that a crowd sets off all the time. False if it has none. */
  function playInCrowd(event: GameEvent, now: number): boolean {
    switch (event.type) {
      case 'enemyFired':
        return true;
      case 'enemyHit':
        enemies.flash(event.id, now);
        return true;
      case 'shotBlocked':
        particles.burst(BURSTS.scratch, inPixels(event), seatTint(event.seat), now);
        return true;
      case 'enemyKilled': {
        const burst = isProminent(event.kind) ? BURSTS.kill : BURSTS.pop;
        particles.burst(burst, inPixels(event), coreTint(event.kind), now);
        takings.add(event.seat, event.points, inPixels(event), now);
        return true;
      }
      default:
        return false;
    }
  }

  function play(event: GameEvent, drawn: readonly DrawnShip[], frame: Frame, now: number): void {
    const crowded = hasCrowds(frame.next);
    if (crowded && playInCrowd(event, now)) return;
    const seat = 'seat' in event ? event.seat : 0;
    const ship = drawn.find((each) => each.ship.seat === seat);
    const own = seat === frame.seat;
    if (ship) playGear(event, ship, own, now);
    switch (event.type) {
      case 'enemyFired':
        if (event.kind === EnemyShot.laser) break;
        particles.burst(BURSTS.enemyMuzzle, inPixels(event), dangerTint, now);
        break;
      case 'enemyHit':
        enemies.flash(event.id, now);
        particles.burst(BURSTS.hit, inPixels(event), seatTint(seat), now);
        break;
      case 'enemyKilled':
        particles.burst(BURSTS.kill, inPixels(event), coreTint(event.kind), now);
        popups.score(inPixels(event), event.points, seatTint(seat), own ? 1.5 : 1, now);
        break;
      case 'bossKilled':
        popups.score(inPixels(event), event.points, seatTint(seat), 3, now);
        break;
      case 'shipEntered':
        particles.burst(BURSTS.arrival, inPixels(event), seatTint(seat), now);
        break;
      case 'shipDamaged':
        ships.hurt(seat, now);
        particles.burst(BURSTS.damage, ship ?? inPixels(event), dangerTint, now);
        if (own) jolt = { at: now, pixels: crowded ? HIT_JOLT.crowd : HIT_JOLT.alone };
        break;
      case 'waveBonus':
        if (ship)
          popups.score({ x: ship.x, y: ship.y - 40 }, event.points, seatTint(seat), 1.6, now);
        break;
    }
  }

  return {
    /** From back to front. */
    layers: [...boss.layers, ...Object.values(scene.layers)],
    draw(frame: Frame, now: number, elapsed: number): void {
      const drawn = drawnShips(frame);
      for (const event of frame.events) play(event, drawn, frame, now);
      for (const { seat, points, ...at } of takings.take(now)) {
        popups.score(at, points, seatTint(seat), seat === frame.seat ? 1.5 : 1, now);
      }
      explodeNewWrecks(drawn, frame.seat, now);
      boss.draw(frame, now, elapsed);
      enemies.draw(frame, now);
      powerUps.draw(frame, now);
      ships.draw(drawn, frame, now, elapsed);
      gear.draw(frame, drawn, now);
      revives.draw(frame, drawn, now);
      shots.draw(frame, drawn, now);
      enemyFire.draw(frame, now);
      particles.draw(now);
      popups.draw(now);
    },
    /** After a seek, a ship or a boss that is gone did not die just now. */
    forget(): void {
      flying = [];
      takings.clear();
      boss.forget();
    },
    /** How far the latest blow has knocked the picture, in field pixels. */
    shake(now: number): Point {
      const reach = scene.reducedMotion ? 0 : jolt.pixels * afterglow(jolt.at, now, SHAKE_MS) ** 2;
      return { x: reach * Math.sin(now / 11), y: reach * Math.cos(now / 17) };
    },
  };
}
