// What is drawn on any creature to show its state.
import { planOf } from '../../../../sim/expedition/creatures/boss.ts';
import { FLAME, fade, hash, INK, picture, TURN, WHITE } from '../../../art/index.ts';
import { tintOf } from '../../../playfield/render/layer.ts';
import type { Scene } from '../../../playfield/scene.ts';
import type { Moment } from '../moment.ts';
import type { DrawnCreature } from './poses.ts';

/** From this many square pixels a creature shows its damage, and dies with more fuss. */
export const LARGE = 7000;
const MAX_SCARS = 4;
const INK_TINT = tintOf(INK);
const COLD = '#a8d8ff';

const SCAR = picture(64, 64, (brush) => {
  const crack = 'M-22-5l9 5l6-5l7 6l9-2l5 7l9 1M0 1l-3 9l5 7M9-1l4-10';
  brush.glow(0, 0, 30, INK);
  brush.line(crack, INK, 4.5);
  brush.neon(crack, FLAME, 1.5);
});

/** It guards the left. */
const GUARD = picture(36, 100, (brush) => {
  brush.fill('M10-45Q-26 0 10 45Q-6 0 10-45Z', fade(COLD, 0.5));
  brush.line('M10-45Q-26 0 10 45', INK, 7);
  brush.neon('M10-45Q-26 0 10 45', COLD, 3.4);
});

/** The upper left corner of a target. */
const BRACKET = picture(32, 32, (brush) => {
  brush.line('M-8 10V-8H10', INK, 7);
  brush.line('M-8 10V-8H10', WHITE, 3.4);
});

export function createMarks({ atlas, shapes, layers, dangerTint }: Scene) {
  const [scar, guard, bracket] = [atlas.add(SCAR), atlas.add(GUARD), atlas.add(BRACKET)];
  const { bar, glow, shockwave } = shapes;

  /** A ring closes on it as its attack nears. */
  function drawWarning({ x, y, width, height, tint }: DrawnCreature, warning: number): void {
    const size = Math.min(width, height, 130);
    layers.light.put(glow, x, y, (size / 44) * (0.5 + warning)).shade(0.75 * warning ** 2, tint);
    layers.light
      .put(shockwave, x, y, (size * (2 - 1.3 * warning)) / shockwave.width)
      .shade(Math.min(1, 1.5 * warning), dangerTint);
  }

  function drawDamage({ id, x, y, width, height }: DrawnCreature, health: number): void {
    const size = Math.min(1.3, Math.min(width, height) / 90);
    for (let n = 0; n < Math.floor((1 - health) * (MAX_SCARS + 1)); n++) {
      const angle = n * 2.4 + id;
      layers.enemies
        .put(scar, x + Math.cos(angle) * width * 0.27, y + Math.sin(angle) * height * 0.27, size)
        .turn(hash(id, n) * TURN);
    }
    const [length, top] = [Math.min(90, width * 0.8), y + height / 2 - 8];
    layers.labels.put(bar, x, top, (length + 4) / 32, 0.3).shade(0.8, INK_TINT);
    layers.labels.put(bar, x - (length * (1 - health)) / 2, top, (length * health) / 32, 0.14);
  }

  function drawTarget({ x, y, width, height }: DrawnCreature, clock: number): void {
    const gap = 4 + 3 * Math.sin(clock / 220);
    for (const across of [-1, 1]) {
      for (const down of [-1, 1]) {
        const [left, top] = [x + across * (width / 2 + gap), y + down * (height / 2 + gap)];
        layers.labels.put(bracket, left, top, -across, -down).shade(0.85);
      }
    }
  }

  return {
    draw(moment: Moment, drawn: DrawnCreature): void {
      const { x, y, width, height, species, creature } = drawn;
      const { brain } = creature;
      const side = species.shieldedFrom;
      if (side) layers.enemies.put(guard, x + (side * width) / 2, y, -side, (height + 16) / 90);
      if (brain.warning > 0) drawWarning(drawn, brain.warning / 1000);
      if ((brain.part || width * height >= LARGE) && creature.health < brain.maxHealth) {
        drawDamage(drawn, creature.health / brain.maxHealth);
      }
      const isTarget = brain.part && !brain.armoured && moment.journey.boss;
      if (isTarget && planOf(moment, creature).vital) drawTarget(drawn, moment.clock);
    },
  };
}
