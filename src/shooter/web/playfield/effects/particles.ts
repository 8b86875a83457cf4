import type { Texture } from 'pixi.js';
import { FIREBALL_SIZE, paintFireball, SHARD, TURN } from '../../art/index.ts';
import type { Point } from '../interpolation.ts';
import { celAt } from '../render/atlas.ts';
import { type Layer, UNTINTED } from '../render/layer.ts';
import type { Scene } from '../scene.ts';
import type { Emitter } from './bursts.ts';

/** Past this many, a new one replaces the oldest. */
const MAX_PARTICLES = 600;

interface Look {
  readonly cels: readonly Texture[];
  readonly layer: Layer;
  /** Radians turned in a lifetime, starting from its heading. Without it, it stays level. */
  readonly spin?: number;
  /** The share of its life over which it fades. */
  readonly fade: number;
}

/** A particle never changes: its place and size follow from its age. */
interface Particle extends Point {
  readonly emitter: Emitter;
  readonly born: number;
  readonly heading: number;
  readonly reach: number;
  readonly tint: number;
}

export type Particles = ReturnType<typeof createParticles>;

export function createParticles({ atlas, shapes, layers, reducedMotion }: Scene) {
  const fireball = atlas.animate(FIREBALL_SIZE, 12, paintFireball);
  const looks: Record<Emitter['look'], Look> = {
    fireball: { cels: fireball, layer: layers.blasts, spin: 0.3, fade: 0.3 },
    shockwave: { cels: [shapes.shockwave], layer: layers.light, fade: 1 },
    glow: { cels: [shapes.glow], layer: layers.underglow, fade: 1 },
    flare: { cels: [shapes.flare], layer: layers.light, fade: 1 },
    spark: { cels: [shapes.spark], layer: layers.light, spin: 0, fade: 0.6 },
    shard: { cels: [atlas.add(SHARD)], layer: layers.blasts, spin: 9, fade: 0.4 },
  };
  const particles: Particle[] = [];
  let slot = 0;

  function drawParticle({ emitter, x, y, heading, reach, tint }: Particle, age: number): void {
    const { cels, layer, spin, fade } = looks[emitter.look];
    const travel = 1 - (1 - age) ** 3;
    const distance = reach * travel;
    layer
      .put(
        celAt(cels, age),
        x + Math.cos(heading) * distance,
        y + Math.sin(heading) * distance,
        emitter.size[0] + (emitter.size[1] - emitter.size[0]) * travel,
      )
      .turn(spin === undefined ? 0 : heading + spin * age)
      .shade(Math.min(1, (1 - age) / fade), emitter.tinted ? tint : UNTINTED);
  }

  return {
    burst(emitters: readonly Emitter[], { x, y }: Point, tint: number, now: number): void {
      for (const emitter of emitters) {
        if (reducedMotion && emitter.look === 'flare') continue;
        const count = (emitter.count ?? 1) / (reducedMotion ? 3 : 1);
        for (let made = 0; made < count; made++) {
          const born = now + Math.random() * (emitter.delayMs ?? 0);
          const reach = (emitter.reach ?? 0) * (0.35 + 0.65 * Math.random());
          particles[slot] = { emitter, x, y, tint, born, reach, heading: Math.random() * TURN };
          slot = (slot + 1) % MAX_PARTICLES;
        }
      }
    },
    draw(now: number): void {
      for (const particle of particles) {
        const age = (now - particle.born) / particle.emitter.ms;
        if (age >= 0 && age < 1) drawParticle(particle, age);
      }
    },
  };
}
