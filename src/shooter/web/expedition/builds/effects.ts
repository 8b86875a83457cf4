import type { Frame } from '../../../client/frame.ts';
import { PIXEL } from '../../../sim/index.ts';
import { tetherMate } from '../../../sim/rulesets/expedition/upgrades/crew.ts';
import { UPGRADES } from '../../../sim/rulesets/expedition/upgrades/index.ts';
import { type DrawnShip, eachBetween, escortAt, inPixels } from '../../playfield/interpolation.ts';
import { tintOf } from '../../playfield/render/layer.ts';
import { fireOpacity, type Scene } from '../../playfield/scene.ts';
import { createAuras } from './auras.ts';
import { iconOf } from './icons.ts';
import { createShotMarks } from './shots.ts';
import { createStrokes } from './strokes.ts';
import { createUses } from './uses.ts';

/** Shows every pilot's upgrades in play. */
export function createBuildEffects(scene: Scene) {
  const strokes = createStrokes(scene);
  const auras = createAuras(scene, strokes);
  const shots = createShotMarks(scene, strokes);
  const uses = createUses(scene, strokes);
  const looks = UPGRADES.map(({ id }) => ({ id, tint: tintOf(iconOf(id).colour) }));
  const stun = { tint: tintOf(iconOf('stun').colour), opacity: 0.7 };

  function drawBuild(drawn: DrawnShip, ships: readonly DrawnShip[], frame: Frame, now: number) {
    const { ship } = drawn;
    if (!ship.outfit || drawn.wrecked) return;
    const { build, meters } = ship.outfit;
    const pod = ship.force ? escortAt(drawn, ship.force, frame.alpha) : drawn;
    const mateSeat = tetherMate(frame.next.ships, ship)?.seat;
    const shared = {
      at: drawn,
      pod,
      side: ship.force?.side ?? 1,
      mate: ships.find((other) => other.ship.seat === mateSeat) ?? pod,
      sector: frame.next.wave.number,
      clock: strokes.clock(now),
    };
    const opacity = fireOpacity(ship.seat, frame.seat);
    for (const [slot, upgrade] of build.upgrades.entries()) {
      const look = looks[upgrade];
      if (!look) continue;
      const ink = { tint: look.tint, opacity };
      auras.draw(look.id, { ...shared, ink, meter: meters[slot] ?? 0 });
    }
  }

  function drawStunned({ previous, next, alpha }: Frame): void {
    eachBetween(previous.enemies, next.enemies, alpha, ({ brain, width, height }, x, y) => {
      if (!brain?.stunned) return;
      const radius = Math.min(90, Math.max(width, height) / PIXEL / 2 + 14);
      strokes.ring({ x, y }, radius, { count: 6, fill: 0.7, width: 3 }, stun);
    });
  }

  return {
    draw(frame: Frame, ships: readonly DrawnShip[], now: number): void {
      for (const event of frame.events) {
        const look = event.type === 'upgradeUsed' && looks[event.upgrade];
        if (!look) continue;
        const ink = { tint: look.tint, opacity: fireOpacity(event.seat, frame.seat) };
        uses.play(look.id, { from: inPixels(event), to: inPixels(event.to), ink }, now);
      }
      for (const drawn of ships) drawBuild(drawn, ships, frame, now);
      drawStunned(frame);
      shots.draw(frame, now);
      uses.draw(now);
    },
  };
}
