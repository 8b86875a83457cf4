import { hasCrowds } from '../../client/crowds.ts';
import type { Frame } from '../../client/frame.ts';
import type { GameEvent } from '../../sim/index.ts';
import { createBossView } from './bosses/boss.ts';
import { createCrewView } from './crew-view.ts';
import { BURSTS } from './effects/bursts.ts';
import { ScoreBatcher } from './effects/score-batcher.ts';
import { coreTint, createEnemies, isProminent } from './enemies/enemies.ts';
import { createEnemyFire } from './enemies/enemy-fire.ts';
import { type DrawnShip, drawnShips, inPixels } from './interpolation.ts';
import type { Scene } from './scene.ts';

/** Everything in front of the backdrop in a match of waves. */
export function createForeground(scene: Scene) {
  const { seatTint } = scene;
  const crew = createCrewView(scene);
  const { particles, popups } = crew;
  const enemies = createEnemies(scene);
  const enemyFire = createEnemyFire(scene);
  const scores = new ScoreBatcher();
  const boss = createBossView(scene, particles, crew.shake);

  /** Events that are constant in a crowd have a smaller effect there, or none. */
  function play(event: GameEvent, drawn: readonly DrawnShip[], frame: Frame, now: number): void {
    const crowded = hasCrowds(frame.next);
    const seat = 'seat' in event ? event.seat : 0;
    const tint = seatTint(seat);
    switch (event.type) {
      case 'enemyHit':
        enemies.flash(event.id, now);
        if (!crowded) particles.burst(BURSTS.hit, inPixels(event), tint, now);
        break;
      case 'enemyKilled': {
        const at = inPixels(event);
        const burst = crowded && !isProminent(event.kind) ? BURSTS.pop : BURSTS.kill;
        particles.burst(burst, at, coreTint(event.kind), now);
        if (crowded) scores.add(seat, event.points, at, now);
        else popups.score(at, event.points, tint, seat === frame.seat ? 1.5 : 1, now);
        break;
      }
      case 'bossKilled':
        popups.score(inPixels(event), event.points, tint, 3, now);
        break;
      case 'waveBonus': {
        const ship = drawn.find((each) => each.ship.seat === seat);
        if (ship) popups.score({ x: ship.x, y: ship.y - 40 }, event.points, tint, 1.6, now);
        break;
      }
    }
  }

  return {
    /** From back to front. */
    layers: [...boss.layers, ...Object.values(scene.layers)],
    draw(frame: Frame, now: number, elapsed: number): void {
      const drawn = drawnShips(frame);
      for (const event of frame.events) play(event, drawn, frame, now);
      for (const { seat, points, ...at } of scores.take(now)) {
        popups.score(at, points, seatTint(seat), seat === frame.seat ? 1.5 : 1, now);
      }
      boss.draw(frame, now, elapsed);
      enemies.draw(frame, now);
      enemyFire.draw(frame, now);
      crew.draw(frame, drawn, now, elapsed);
    },
    /** After a seek, a ship or a boss that is gone did not die just now. */
    reset(): void {
      crew.reset();
      scores.clear();
      boss.reset();
    },
    offset: crew.offset,
  };
}
