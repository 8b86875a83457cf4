import { hasCrowds } from '../../../client/crowds.ts';
import type { Frame } from '../../../client/frame.ts';
import { row } from '../../../sim/index.ts';
import { ENEMY_LOOKS, type EnemyLook, hash, MINION_LOOK, paintEnemy } from '../../art/index.ts';
import { eachBetween } from '../interpolation.ts';
import { celAt } from '../render/atlas.ts';
import { tintOf, UNTINTED } from '../render/layer.ts';
import { fadeOut, type Scene } from '../scene.ts';

const CELS = 8;
const FLASH_MS = 140;
/** Enemies in a crowd are shrunk, since at full size they would overlap into one wall. */
const CROWD_SIZE = 0.72;
/** Hulls are dimmed in a crowd, so that the fire over them stands out. */
const CROWD_SHADE = tintOf('#dfe2ee');

export const coreTint = (kind: number) => tintOf(row(ENEMY_LOOKS, kind).core);
export const isProminent = (kind: number) => row(ENEMY_LOOKS, kind).prominent ?? false;

/** Enemies and minions. */
export function createEnemies({ atlas, shapes, layers }: Scene) {
  const animate = (look: EnemyLook) => ({
    look,
    tint: tintOf(look.core),
    cels: atlas.animate(look, CELS, (brush, phase) => paintEnemy(brush, look, phase)),
  });
  const kinds = ENEMY_LOOKS.map(animate);
  const minion = animate(MINION_LOOK);
  const { glow } = shapes;
  const hitAt = new Map<number, number>();

  return {
    flash(id: number, now: number): void {
      hitAt.set(id, now);
    },
    draw({ previous, next, alpha }: Frame, now: number): void {
      for (const [id, moment] of hitAt) if (now - moment > FLASH_MS) hitAt.delete(id);
      const crowded = hasCrowds(next);

      eachBetween(previous.enemies, next.enemies, alpha, (enemy, x, y) => {
        const kind = enemy.minion ? minion : row(kinds, enemy.kind);
        const cel = celAt(kind.cels, now / kind.look.loopMs + hash(enemy.id, 0));
        const lean = -Math.atan2(enemy.dy, Math.abs(enemy.dx)) * kind.look.lean;
        const flash = fadeOut(hitAt.get(enemy.id), now, FLASH_MS);
        const left = x + flash * 5;
        const shrunk = crowded && !kind.look.prominent;
        const size = shrunk ? CROWD_SIZE : 1;
        if (!shrunk) layers.underglow.put(glow, x, y, 2).shade(0.4, kind.tint);
        layers.enemies
          .put(cel, left, y, size)
          .turn(lean)
          .shade(1, shrunk ? CROWD_SHADE : UNTINTED);
        // Dark armour has to be added to itself several times to reach white.
        for (let pass = 0; flash > 0 && pass < 3; pass++) {
          layers.light.put(cel, left, y, size).turn(lean).shade(flash);
        }
      });
    },
  };
}
