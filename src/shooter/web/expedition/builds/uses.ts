// The short effects that `upgradeUsed` events set off.
import { TURN } from '../../art/index.ts';
import { type Point, towards } from '../../playfield/interpolation.ts';
import type { Scene } from '../../playfield/scene.ts';
import { between, dim, type Ink, type Strokes } from './strokes.ts';

/** Past this many, a new one replaces the oldest. */
const MAX_EFFECTS = 96;

/** In field pixels. For a circle, `to` is on its rim. */
export interface Use {
  readonly from: Point;
  readonly to: Point;
  readonly ink: Ink;
}

interface Effect {
  readonly ms: number;
  /** `age` runs from 0 to 1, and the use's ink has already faded by it. */
  draw(use: Use, age: number, now: number): void;
}

const radiusOf = ({ from, to }: Use): number => to.x - from.x;

function effectsOf({ reducedMotion }: Scene, strokes: Strokes): Record<string, Effect> {
  /** With reduced motion, what would grow fades at its full size. */
  const grown = (age: number): number => (reducedMotion ? 1 : 1 - 0.8 * (1 - age) ** 4);

  function burst(at: Point, radius: number, spokes: number, ink: Ink, age: number): void {
    const reach = radius * grown(age);
    if (!reducedMotion) strokes.glow(at, Math.min(reach, 190), dim(ink, 0.8 * (1 - age)));
    strokes.wave(at, reach, dim(ink, 0.6));
    strokes.ring(at, reach, { count: spokes * 3, fill: 1, width: 1 + 4 * (1 - age) }, ink);
    for (let spoke = 0; spoke < spokes; spoke++) {
      const angle = ((spoke + 0.5) * TURN) / spokes;
      const tip = reach * (spoke % 2 ? 0.75 : 0.95);
      strokes.streak(towards(at, angle, tip * 0.4), towards(at, angle, tip), 9, ink);
    }
  }

  const blast = (ms: number, spokes: number): Effect => ({
    ms,
    draw: (use, age) => burst(use.from, radiusOf(use), spokes, use.ink, age),
  });
  const lightning: Effect = {
    ms: 260,
    draw({ from, to, ink }, _, now) {
      strokes.arc(from, to, 24, 2.4, ink, now);
      strokes.glow(to, 56, ink);
    },
  };
  const cross: Effect = {
    ms: 260,
    draw({ from, ink }, age) {
      for (const angle of [TURN / 8, -TURN / 8]) {
        const arm = 24 * grown(age);
        strokes.neon(towards(from, angle, -arm), towards(from, angle, arm), 1.6, ink);
      }
    },
  };
  const absorbed: Effect = {
    ms: 300,
    draw({ from, to, ink }, age) {
      const head = reducedMotion ? 1 : Math.min(1, 0.4 + age);
      strokes.streak(between(from, to, reducedMotion ? 0 : age), between(from, to, head), 14, ink);
      strokes.wave(from, 26 * grown(age), ink);
    },
  };
  const mended: Effect = {
    ms: 900,
    draw({ from, to, ink }, age) {
      strokes.streak(from, to, 10, dim(ink, 1 - age));
      strokes.wave(to, 70 * grown(age), dim(ink, 0.6));
      const [x, y] = [to.x + 34, to.y - 34 - 26 * grown(age)];
      strokes.neon({ x: x - 11, y }, { x: x + 11, y }, 3, ink);
      strokes.neon({ x, y: y - 11 }, { x, y: y + 11 }, 3, ink);
    },
  };
  return {
    ricochet: cross,
    bombs: blast(420, 10),
    'chain-lightning': lightning,
    flak: blast(340, 12),
    volatile: blast(380, 6),
    stun: {
      ms: 600,
      draw(use, age) {
        for (const share of [1, 0.7]) {
          const radius = radiusOf(use) * grown(age) * share;
          strokes.ring(use.from, radius, { count: 6, fill: 1, width: 4 * share }, use.ink);
        }
      },
    },
    eraser: absorbed,
    overcharge: blast(480, 14),
    storm: lightning,
    wrecker: blast(400, 8),
    bits: cross,
    afterburner: cross,
    adrenaline: absorbed,
    siphon: mended,
    stasis: {
      ms: 400,
      draw: ({ from, ink }, age) => strokes.wave(from, 170 * grown(age), ink),
    },
    aegis: {
      ms: 600,
      draw({ from, ink }, age) {
        const plates = { count: 6, fill: 0.9 - 0.6 * age, width: 8 };
        strokes.ring(from, 50 + 110 * grown(age), plates, ink);
        strokes.wave(from, 90, ink);
      },
    },
    nova: blast(700, 24),
    phoenix: {
      ms: 1100,
      draw({ from, ink }, age) {
        strokes.wave(from, 170 * grown(age), ink);
        for (const side of [-1, 1]) {
          for (let feather = 0; feather < 6; feather++) {
            const angle = side * (TURN / 5 + feather * 0.3);
            const tip = towards(from, angle, (270 - 28 * feather) * grown(age));
            strokes.streak(tip, between(from, tip, 0.2), 24, ink);
          }
        }
      },
    },
    tether: cross,
    'repair-aura': mended,
  };
}

export function createUses(scene: Scene, strokes: Strokes) {
  const effects = effectsOf(scene, strokes);
  let playing: { effect: Effect; use: Use; born: number }[] = [];
  return {
    play(upgrade: string, use: Use, now: number): void {
      const effect = effects[upgrade];
      if (effect && playing.push({ effect, use, born: now }) > MAX_EFFECTS) playing.shift();
    },
    draw(now: number): void {
      playing = playing.filter(({ effect, born }) => now >= born && now - born < effect.ms);
      for (const { effect, use, born } of playing) {
        const age = (now - born) / effect.ms;
        effect.draw({ ...use, ink: dim(use.ink, 1 - age * age) }, age, now);
      }
    },
  };
}
