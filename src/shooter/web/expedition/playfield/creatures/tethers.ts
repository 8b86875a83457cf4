import { hash, INK } from '../../../art/index.ts';
import type { Point } from '../../../playfield/interpolation.ts';
import { type Layer, tintOf } from '../../../playfield/render/layer.ts';
import type { Scene } from '../../../playfield/scene.ts';
import type { Tether } from '../../looks/look.ts';
import type { Pose } from './poses.ts';

const INK_TINT = tintOf(INK);
const KINKS = 7;

function originOf({ from }: Tether, parts: readonly Pose[], part: Pose, boss: Point) {
  if (from === 'boss') return boss;
  if (from === 'previous') return parts[parts.indexOf(part) - 1];
  const gap = ({ x, y }: Point) => Math.hypot(x - part.x, y - part.y);
  return parts
    .filter((other) => other !== part && other.species.id === from)
    .sort((a, b) => gap(a) - gap(b))[0];
}

/** The lines between a boss's parts, on a layer behind them. */
export function createTethers({ shapes: { bar, glow }, layers }: Scene, layer: Layer) {
  function drawArc(from: Point, to: Point, width: number, tint: number, seed: number): void {
    let last = from;
    for (let kink = 1; kink <= KINKS; kink++) {
      const share = kink / KINKS;
      const jolt = (axis: number) => (kink < KINKS ? (hash(seed + axis, kink) - 0.5) * 30 : 0);
      const point = {
        x: from.x + (to.x - from.x) * share + jolt(0),
        y: from.y + (to.y - from.y) * share + jolt(500),
      };
      layer.span(bar, last, point, Math.min(width, 4)).shade(0.6, tint);
      last = point;
    }
  }

  return (tethers: readonly Tether[], parts: readonly Pose[], boss: Point, clock: number) => {
    for (const tether of tethers) {
      const { style, width } = tether;
      const tint = tintOf(tether.colour);
      for (const part of parts) {
        const from = part.species.id === tether.to && originOf(tether, parts, part, boss);
        if (!from) continue;
        if (style === 'cable') {
          layer.span(bar, from, part, width).shade(0.8, INK_TINT);
          layer.span(bar, from, part, Math.max(2, width / 4)).shade(0.6, tint);
        } else layers.underglow.span(glow, from, part, width * 3, 1.5).shade(0.55, tint);
        if (style === 'arc') drawArc(from, part, width, tint, part.id + Math.floor(clock / 110));
      }
    }
  };
}
