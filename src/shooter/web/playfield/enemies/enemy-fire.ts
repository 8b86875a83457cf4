import { hasCrowds } from '../../../client/crowds.ts';
import type { Frame } from '../../../client/frame.ts';
import { EnemyShot } from '../../../sim/index.ts';
import { enemyBolt, enemyOrb, enemyPellet, INK, mix, WHITE } from '../../art/index.ts';
import { eachBetween, type Point, towards } from '../interpolation.ts';
import { tintOf, UNTINTED } from '../render/layer.ts';
import { fadeOut, type Scene } from '../scene.ts';
import { FIZZLE_MS, Fizzles } from './fizzles.ts';

/** Links farther apart than this, in field pixels, have a gap between them that can be flown. */
const MAX_LINK_GAP = 130;
/** How many links back to look for a neighbour, since several lasers may fire in turn. */
const MAX_LASERS = 4;
/** How far ahead of itself the first link of a laser reaches. */
const TIP = 10;
const CROWD_ORB_SIZE = 0.62;
/** A cold colour, so that a spent shot is never taken for a live one. */
const SPENT_TINT = tintOf('#bfe0ff');

interface Link extends Point {
  /** The link ahead of this one, or the tip of the beam. */
  readonly ahead: Point;
}

function linkAhead(links: readonly Link[], x: number, y: number): Point | undefined {
  let nearest: Point | undefined;
  let gap = MAX_LINK_GAP;
  for (const link of links.slice(-MAX_LASERS)) {
    const distance = Math.hypot(link.x - x, link.y - y);
    if (distance >= gap) continue;
    nearest = link;
    gap = distance;
  }
  return nearest;
}

/** Everything that enemies fire, on the topmost layer. */
export function createEnemyFire({
  atlas,
  shapes,
  layers,
  reducedMotion,
  danger,
  dangerTint,
}: Scene) {
  const bolt = atlas.add(enemyBolt(danger));
  const orb = atlas.add(enemyOrb(danger));
  const pellet = atlas.add(enemyPellet(danger));
  const { shockwave, bar, disc, glow } = shapes;
  const fizzles = new Fizzles();
  const stripes = [
    { thickness: 28, tint: tintOf(mix(danger, INK, 0.7)) },
    { thickness: 23, tint: dangerTint },
    { thickness: 12, tint: tintOf(mix(danger, WHITE, 0.55)) },
    { thickness: 7, tint: UNTINTED },
  ];

  /** Each stripe is drawn along the whole laser before the next begins, which hides the joints. */
  function drawLasers(links: readonly Link[], clock: number): void {
    for (const link of links) {
      layers.enemyFire.span(glow, link, link.ahead, 96, 3.4).shade(0.55, dangerTint);
    }
    const throb = 1 + 0.08 * Math.sin(clock / 30);
    for (const { thickness, tint } of stripes) {
      const joint = (thickness * throb) / disc.height;
      for (const link of links) {
        layers.enemyFire.span(bar, link, link.ahead, thickness * throb, 1.04).shade(1, tint);
        layers.enemyFire.put(disc, link.x, link.y, joint).shade(1, tint);
        layers.enemyFire.put(disc, link.ahead.x, link.ahead.y, joint).shade(1, tint);
      }
    }
  }

  function drawFizzles(now: number): void {
    for (const { x, y, at } of fizzles.live) {
      const left = fadeOut(at, now, FIZZLE_MS);
      layers.light.put(disc, x, y, (18 * left) / disc.height).shade(left, SPENT_TINT);
      layers.light
        .put(shockwave, x, y, (50 - 32 * left ** 2) / shockwave.height)
        .shade(left, SPENT_TINT);
    }
  }

  return {
    draw(frame: Frame, now: number): void {
      const { previous, next, alpha } = frame;
      const crowded = hasCrowds(next);
      fizzles.begin(frame, now);
      drawFizzles(now);
      const clock = reducedMotion ? 0 : now;
      const links: Link[] = [];
      eachBetween(previous.enemyMissiles, next.enemyMissiles, alpha, (missile, x, y) => {
        fizzles.note(missile.id, x, y);
        if (crowded && missile.kind === EnemyShot.bolt) {
          layers.enemyFire.put(pellet, x, y);
          return;
        }
        const heading = Math.atan2(missile.dy, missile.dx);
        if (missile.kind === EnemyShot.laser) {
          links.push({ x, y, ahead: linkAhead(links, x, y) ?? towards({ x, y }, heading, TIP) });
        } else if (missile.kind === EnemyShot.orb) {
          layers.enemyFire.put(orb, x, y, crowded ? CROWD_ORB_SIZE : 1).turn(heading + clock / 140);
        } else {
          layers.enemyFire.put(bolt, x, y).turn(heading);
        }
      });
      drawLasers(links, clock);
    },
  };
}
