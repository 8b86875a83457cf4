import type { Texture } from 'pixi.js';
import { TURN } from '../../art/brush.ts';
import * as art from '../../art/effects.ts';
import type { Point } from '../interpolation.ts';
import { celAt } from '../render/atlas.ts';
import { type Layer, UNTINTED } from '../render/layer.ts';
import type { Scene } from '../scene.ts';
import type { Spray } from './bursts.ts';

/** Past this many, the oldest gives way. */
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
  readonly spray: Spray;
  readonly born: number;
  readonly heading: number;
  readonly reach: number;
  readonly tint: number;
}

export type Particles = ReturnType<typeof createParticles>;

export function createParticles({ atlas, layers, reducedMotion }: Scene) {
  const fireball = atlas.animate(art.FIREBALL_SIZE, 12, art.paintFireball);
  const looks: Record<Spray['look'], Look> = {
    fireball: { cels: fireball, layer: layers.blasts, spin: 0.3, fade: 0.3 },
    shockwave: { cels: [atlas.add(art.SHOCKWAVE)], layer: layers.light, fade: 1 },
    glow: { cels: [atlas.add(art.GLOW)], layer: layers.underglow, fade: 1 },
    flare: { cels: [atlas.add(art.FLARE)], layer: layers.light, fade: 1 },
    spark: { cels: [atlas.add(art.SPARK)], layer: layers.light, spin: 0, fade: 0.6 },
    shard: { cels: [atlas.add(art.SHARD)], layer: layers.blasts, spin: 9, fade: 0.4 },
  };
  const particles: Particle[] = [];
  let slot = 0;

  function drawParticle({ spray, x, y, heading, reach, tint }: Particle, age: number): void {
    const { cels, layer, spin, fade } = looks[spray.look];
    const travel = 1 - (1 - age) ** 3;
    const distance = reach * travel;
    layer
      .put(celAt(cels, age), x + Math.cos(heading) * distance, y + Math.sin(heading) * distance)
      .scale(spray.size[0] + (spray.size[1] - spray.size[0]) * travel)
      .turn(spin === undefined ? 0 : heading + spin * age)
      .shade(Math.min(1, (1 - age) / fade), spray.tinted ? tint : UNTINTED);
  }

  return {
    burst(sprays: readonly Spray[], { x, y }: Point, tint: number, now: number): void {
      for (const spray of sprays) {
        if (reducedMotion && spray.look === 'flare') continue;
        const count = (spray.count ?? 1) / (reducedMotion ? 3 : 1);
        for (let made = 0; made < count; made++) {
          const born = now + Math.random() * (spray.delayMs ?? 0);
          const reach = (spray.reach ?? 0) * (0.35 + 0.65 * Math.random());
          particles[slot] = { spray, x, y, tint, born, reach, heading: Math.random() * TURN };
          slot = (slot + 1) % MAX_PARTICLES;
        }
      }
    },
    draw(now: number): void {
      for (const particle of particles) {
        const age = (now - particle.born) / particle.spray.ms;
        if (age >= 0 && age < 1) drawParticle(particle, age);
      }
    },
  };
}
