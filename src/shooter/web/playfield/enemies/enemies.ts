import { hasCrowds } from '../../../client/crowds.ts';
import type { Frame } from '../../../client/frame.ts';
import { row } from '../../../sim/index.ts';
import { GLOW } from '../../art/effects.ts';
import { ENEMY_LOOKS, type EnemyLook, MINION_LOOK, paintEnemy } from '../../art/enemies.ts';
import { scatter } from '../../art/noise.ts';
import { eachBetween } from '../interpolation.ts';
import { celAt } from '../render/atlas.ts';
import { tintOf, UNTINTED } from '../render/layer.ts';
import { afterglow, type Scene } from '../scene.ts';

const CELS = 8;
const FLASH_MS = 140;
/** A fleet flies in close order. At full size its ships would overlap into one wall. */
const CROWD_SIZE = 0.72;
/** Hulls are dimmed in a crowd, so that the fire over them stands out. */
const CROWD_SHADE = tintOf('#dfe2ee');

export const coreTint = (kind: number) => tintOf(row(ENEMY_LOOKS, kind).core);
export const isProminent = (kind: number) => row(ENEMY_LOOKS, kind).prominent ?? false;

/** Enemies and minions. */
export function createEnemies({ atlas, layers }: Scene) {
  const animate = (look: EnemyLook) => ({
    look,
    tint: tintOf(look.core),
    cels: atlas.animate(look, CELS, (context, phase) => paintEnemy(context, look, phase)),
  });
  const kinds = ENEMY_LOOKS.map(animate);
  const minion = animate(MINION_LOOK);
  const halo = atlas.add(GLOW);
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
        const cel = celAt(kind.cels, now / kind.look.loopMs + scatter(enemy.id, 0));
        const lean = -Math.atan2(enemy.dy, Math.abs(enemy.dx)) * kind.look.lean;
        const flash = afterglow(hitAt.get(enemy.id), now, FLASH_MS);
        const left = x + flash * 5;
        const rankAndFile = crowded && !kind.look.prominent;
        const size = rankAndFile ? CROWD_SIZE : 1;
        if (!rankAndFile) layers.underglow.put(halo, x, y).scale(2).shade(0.4, kind.tint);
        layers.enemies
          .put(cel, left, y)
          .scale(size)
          .turn(lean)
          .shade(1, rankAndFile ? CROWD_SHADE : UNTINTED);
        // Dark armour has to be added to itself several times to reach white.
        for (let coat = 0; flash > 0 && coat < 3; coat++) {
          layers.light.put(cel, left, y).scale(size).turn(lean).shade(flash);
        }
      });
    },
  };
}
