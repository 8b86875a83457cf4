import type { Frame } from '../../client/frame.ts';
import { GLOW } from '../art/effects.ts';
import { ENEMY_LOOKS, MINION_LOOK, paintEnemy } from '../art/enemies.ts';
import { scatter } from '../art/noise.ts';
import { FLAME } from '../art/palette.ts';
import { celAt } from './atlas.ts';
import { tintOf } from './layer.ts';
import { eachBetween } from './motion.ts';
import { afterglow, type Scene } from './scene.ts';

const CELS = 8;
const FLASH_MS = 140;
/** In a larger crowd the halos merge into fog, and cost more fill rate than the enemies do. */
const MAX_HALOS = 48;

export function coreTint(kind: number): number {
  return tintOf(ENEMY_LOOKS[kind]?.core ?? FLAME);
}

/** Enemies and minions. */
export function createEnemies({ atlas, layers }: Scene) {
  const kinds = [...ENEMY_LOOKS, MINION_LOOK].map((look) => ({
    look,
    tint: tintOf(look.core),
    cels: atlas.animate(look, CELS, (context, phase) => paintEnemy(context, look, phase)),
  }));
  const halo = atlas.add(GLOW);
  const hitAt = new Map<number, number>();

  return {
    flash(id: number, now: number): void {
      hitAt.set(id, now);
    },
    draw({ previous, next, alpha }: Frame, now: number): void {
      for (const [id, moment] of hitAt) if (now - moment > FLASH_MS) hitAt.delete(id);
      const haloed = next.enemies.length <= MAX_HALOS;

      eachBetween(previous.enemies, next.enemies, alpha, (enemy, x, y) => {
        const kind = enemy.minion ? kinds.at(-1) : kinds[enemy.kind];
        if (!kind) return;
        const cel = celAt(kind.cels, now / kind.look.loopMs + scatter(enemy.id, 0));
        const lean = -Math.atan2(enemy.dy, Math.abs(enemy.dx)) * kind.look.lean;
        const flash = afterglow(hitAt.get(enemy.id), now, FLASH_MS);
        const left = x + flash * 5;
        if (haloed) layers.underglow.put(halo, x, y).scale(2).shade(0.4, kind.tint);
        layers.enemies.put(cel, left, y).turn(lean);
        // Dark armour has to be added to itself several times to reach white.
        for (let coat = 0; flash > 0 && coat < 3; coat++) {
          layers.light.put(cel, left, y).turn(lean).shade(flash);
        }
      });
    },
  };
}
