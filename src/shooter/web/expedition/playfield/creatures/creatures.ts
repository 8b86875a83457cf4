import { Container } from 'pixi.js';
import { PIXEL } from '../../../../sim/index.ts';
import { clamp } from '../../../../sim/math/units.ts';
import { INK, TURN } from '../../../art/index.ts';
import { BLAST, FINALE } from '../../../playfield/bosses/death.ts';
import type { CrewView } from '../../../playfield/crew-view.ts';
import type { Point } from '../../../playfield/interpolation.ts';
import { Layer, tintOf, UNTINTED } from '../../../playfield/render/layer.ts';
import { fadeOut, type Scene } from '../../../playfield/scene.ts';
import { LayerStack } from '../layer-stack.ts';
import type { Moment } from '../moment.ts';
import { PLAIN_BLOCK } from '../terrain/art.ts';
import { createArrows } from './arrows.ts';
import { createMarks, LARGE } from './marks.ts';
import { drawnCreatures, type Pose } from './poses.ts';
import { createTethers } from './tethers.ts';

const FLASH_MS = 140;
/** A boss burns for this long and is gone before the upgrades appear. */
const BURN_MS = 1400;
const SCATTER_MS = 600;
const BLAST_GAP_MS = 80;
const DULL_TINT = tintOf('#8d93ad');
const STUN_TINT = tintOf('#9cc4ff');
const INK_TINT = tintOf(INK);

/** Creatures and bosses. `behind` goes under the scene's glows, and `bodies` over them. */
export function createCreatures(scene: Scene, { particles, shake }: CrewView) {
  const { atlas, shapes, layers } = scene;
  const [aura, bodies] = [new LayerStack(), new LayerStack()];
  const cables = new Layer(atlas.sheet);
  const drawTethers = createTethers(scene, cables);
  const marks = createMarks(scene);
  const drawArrows = createArrows(scene);
  const block = atlas.add(PLAIN_BLOCK);
  const hitAt = new Map<number, number>();
  /** The boss as it was last seen alive. */
  let remains: { parts: readonly Pose[]; at: Point } | undefined;
  let death: { began: number; blastAt: number; burst: boolean } | undefined;

  function drawPlain({ x, y, width, height, species, tint }: Pose, flash: number): void {
    const [shape, side] = species.round ? [shapes.disc, 28] : [block, 61];
    const put = (inset: number) =>
      layers.enemies.put(shape, x, y, (width - inset) / side, (height - inset) / side);
    put(0).shade(1, flash > 0 ? UNTINTED : tint);
    put(10).shade(0.65, INK_TINT);
  }

  function drawBody({ sheet }: Moment, pose: Pose, tint: number, flash: number, opacity = 1): void {
    const { x, y, cel, barrel, scaleX, scaleY, turn } = pose;
    if (!cel || !sheet) {
      drawPlain(pose, flash);
      return;
    }
    const layer = bodies.use(sheet.layers.bodies);
    if (barrel) layer.put(barrel, x, y).turn(pose.aim).shade(opacity, tint);
    layer.put(cel, x, y, scaleX, scaleY).turn(turn).shade(opacity, tint);
    // Dark armour has to be added to itself to reach white. A large body under steady fire would strobe.
    const passes = pose.width * pose.height >= LARGE ? 1 : 3;
    for (let pass = 0; flash > 0 && pass < passes; pass++) {
      bodies
        .use(sheet.layers.flashes)
        .put(cel, x, y, scaleX, scaleY)
        .turn(turn)
        .shade(flash * opacity);
    }
  }

  function drawDecoration({ sheet, clock }: Moment, parts: readonly Pose[], at: Point): void {
    if (sheet?.aura) {
      const turn = (clock / 1000) * (sheet.spin ?? 0) * TURN;
      aura.use(sheet.layers.aura).put(sheet.aura, at.x, at.y, 2).turn(turn);
    }
    drawTethers(sheet?.tethers ?? [], parts, at, clock);
  }

  /** It hangs still until the room confirms its death. Then it burns, and flies apart. */
  function drawRemains(moment: Moment, parts: readonly Pose[], at: Point): void {
    const { now } = moment;
    const age = death ? now - death.began : 0;
    const scatter = clamp((age - BURN_MS) / SCATTER_MS, 0, 1);
    const heat = Math.min(1, age / BURN_MS);
    for (const part of parts) {
      const x = part.x + (part.x - at.x) * scatter;
      const y = part.y + (part.y - at.y) * scatter + 30 * heat * heat;
      const turn = part.turn + scatter * (part.id % 2 ? 0.5 : -0.5);
      if (part.cel) drawBody(moment, { ...part, x, y, turn }, UNTINTED, heat, 1 - scatter);
    }
    const part = parts[Math.floor(Math.random() * parts.length)];
    if (!death) return;
    if (heat < 1 && part && now >= death.blastAt) {
      death.blastAt = now + BLAST_GAP_MS;
      const x = part.x + (Math.random() - 0.5) * part.width;
      particles.burst(
        BLAST,
        { x, y: part.y + (Math.random() - 0.5) * part.height },
        part.tint,
        now,
      );
      shake(5, now);
    } else if (heat === 1 && !death.burst) {
      death.burst = true;
      particles.burst(FINALE, at, part?.tint ?? UNTINTED, now);
      shake(26, now);
    }
    if (scatter === 1) [remains, death] = [undefined, undefined];
  }

  function drawBoss(moment: Moment, parts: readonly Pose[]): void {
    const { previous, next, confirmed, alpha } = moment.frame;
    const boss = next.journey?.boss;
    if (boss && !death) {
      const before = previous.journey?.boss ?? boss;
      const between = (from: number, to: number) => (from + (to - from) * alpha) / PIXEL;
      const at = { x: between(before.x, boss.x), y: between(before.y, boss.y) };
      if (parts.length > 0) remains = { parts, at };
      drawDecoration(moment, parts, at);
    } else if (remains && (death || confirmed.journey?.boss)) {
      drawRemains(moment, remains.parts, remains.at);
    }
  }

  return {
    behind: new Container({ children: [aura.view, cables.view] }),
    bodies: bodies.view,
    flash(id: number, now: number): void {
      hitAt.set(id, now);
    },
    killBoss(now: number): void {
      if (remains) death = { began: now, blastAt: now, burst: false };
    },
    /** After a seek, a boss that is gone did not die just now. */
    reset(): void {
      [remains, death] = [undefined, undefined];
      hitAt.clear();
    },
    draw(moment: Moment): void {
      const { now } = moment;
      for (const [id, at] of hitAt) if (now - at > FLASH_MS) hitAt.delete(id);
      const drawn = drawnCreatures(moment);
      drawBoss(
        moment,
        drawn.filter(({ creature }) => creature.brain.part),
      );
      for (const each of drawn) {
        const { x, y, width, height, creature } = each;
        const { brain } = creature;
        const tint = brain.stunned > 0 ? STUN_TINT : each.dulled ? DULL_TINT : UNTINTED;
        if (!brain.armoured) {
          layers.underglow
            .put(shapes.glow, x, y, 1 + width / 55, 1 + height / 55)
            .shade(0.4, each.tint);
        }
        drawBody(moment, each, tint, fadeOut(hitAt.get(each.id), now, FLASH_MS));
        marks.draw(moment, each);
      }
      drawArrows(moment, drawn);
      for (const each of [aura, cables, bodies]) each.finish();
    },
  };
}
