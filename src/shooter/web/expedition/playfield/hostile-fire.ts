import { ANGLE_STEPS, EnemyShot, PIXEL, type Ray } from '../../../sim/index.ts';
import { INK, mix, TURN, WHITE } from '../../art/index.ts';
import { eachBetween, type Point, towards } from '../../playfield/interpolation.ts';
import { tintOf, UNTINTED } from '../../playfield/render/layer.ts';
import type { Scene } from '../../playfield/scene.ts';
import { hostileShots } from './hostile-fire-art.ts';
import type { Moment } from './moment.ts';

const INK_TINT = tintOf(INK);
const DASH = 44;
/** The bar's picture has a clear margin, so it is drawn this much thicker than it is to show. */
const BAR_MARGIN = 32 / 28;

/** An angle of the world in radians, part of the short way round from one tick's to the next's. */
export function angleBetween(from: number, to: number, alpha: number): number {
  const turn = ((to - from + ANGLE_STEPS / 2) & (ANGLE_STEPS - 1)) - ANGLE_STEPS / 2;
  return ((to - turn * (1 - alpha)) * TURN) / ANGLE_STEPS;
}

interface Line extends Point {
  readonly angle: number;
  readonly length: number;
  readonly width: number;
}

function lineOf(before: Ray, ray: Ray, alpha: number): Line {
  return {
    x: (ray.x + (before.x - ray.x) * (1 - alpha)) / PIXEL,
    y: (ray.y + (before.y - ray.y) * (1 - alpha)) / PIXEL,
    angle: angleBetween(before.angle, ray.angle, alpha),
    length: ray.length / PIXEL,
    width: ray.width / PIXEL,
  };
}

/** Hostile shots and beams, on top of everything. */
export function createHostileFire({ atlas, shapes, layers, danger, dangerTint }: Scene) {
  const shots = new Map([...hostileShots(danger)].map(([kind, art]) => [kind, atlas.add(art)]));
  const { bar, disc, glow } = shapes;
  const fire = layers.enemyFire;
  const paleTint = tintOf(mix(danger, WHITE, 0.55));

  /** The bar's ends are soft, so a long one is drawn in lengths that overlap. */
  function drawBand(line: Line, width: number, tint: number): void {
    for (let along = 0; along < line.length; along += 240) {
      const from = towards(line, line.angle, Math.max(0, along - 12));
      const to = towards(line, line.angle, Math.min(line.length, along + 252));
      fire.span(bar, from, to, width * BAR_MARGIN).shade(1, tint);
    }
  }

  /** A faint band as wide as the beam will be, with a dashed line down it. */
  function drawWarning(line: Line, clock: number): void {
    const end = towards(line, line.angle, line.length);
    fire.span(bar, line, end, line.width * BAR_MARGIN).shade(0.2, dangerTint);
    for (let along = (clock / 6) % DASH; along < line.length; along += DASH) {
      const { x, y } = towards(line, line.angle, along);
      fire.put(bar, x, y, 0.9, 0.3).turn(line.angle).shade(0.9, INK_TINT);
      fire.put(bar, x, y, 0.74, 0.13).turn(line.angle).shade(1, paleTint);
    }
  }

  function drawBeam(line: Line, clock: number): void {
    const { width } = line;
    const end = towards(line, line.angle, line.length);
    const throb = 1 + 0.1 * Math.sin(clock / 40);
    layers.light.span(bar, line, end, width * 1.6 + 24).shade(0.18, dangerTint);
    layers.light.put(glow, end.x, end.y, (width + 40) / 20).shade(0.9, dangerTint);
    for (const [thickness, tint] of [
      [width + 7, INK_TINT],
      [width, dangerTint],
      [width * 0.66 * throb, paleTint],
      [width * 0.4 * throb, UNTINTED],
    ] as const) {
      drawBand(line, thickness, tint);
      for (const { x, y } of [line, end]) fire.put(disc, x, y, thickness / 28).shade(1, tint);
    }
  }

  return {
    draw({ frame: { previous, next, alpha }, clock }: Moment): void {
      const earlier = [...(previous.journey?.rays ?? [])];
      for (const ray of next.journey?.rays ?? []) {
        // One creature may cast several, which keep their order.
        const at = earlier.findIndex(({ id }) => id === ray.id);
        const [before = ray] = at < 0 ? [] : earlier.splice(at, 1);
        (ray.live ? drawBeam : drawWarning)(lineOf(before, ray, alpha), clock);
      }
      eachBetween(previous.enemyMissiles, next.enemyMissiles, alpha, (shot, x, y) => {
        const texture = shots.get(shot.kind) ?? shots.get(EnemyShot.bolt);
        const spin = shot.kind === EnemyShot.shell ? clock / 260 : 0;
        if (texture && shot.width > 0)
          fire.put(texture, x, y).turn(Math.atan2(shot.dy, shot.dx) + spin);
      });
    },
  };
}
