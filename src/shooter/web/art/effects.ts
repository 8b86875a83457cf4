import { clamp } from '../../sim/math/units.ts';
import {
  type Art,
  type Context,
  circle,
  fill,
  glow,
  line,
  neon,
  orb,
  plate,
  ramp,
  type Size,
  TURN,
} from './brush.ts';
import { clouds, ease } from './noise.ts';
import { fade, STEEL, WHITE } from './palette.ts';
import { type Light, paintPixels } from './pixels.ts';

// White pictures take their colour from a tint when they are drawn.

export const GLOW: Art = {
  width: 64,
  height: 64,
  paint: (context) => glow(context, 0, 0, 32, WHITE),
};

export const FLARE: Art = {
  width: 96,
  height: 64,
  paint(context) {
    glow(context, 0, 0, 22, WHITE);
    fill(context, 'M-48 0Q-2-1 0-30Q2-1 48 0Q2 1 0 30Q-2 1-48 0Z', WHITE);
  },
};

export const SPARK: Art = {
  width: 32,
  height: 6,
  paint: (context) => paintComet(context, 16, 2.4, WHITE),
};

/** An engine's flame. Its nozzle is at the right edge. */
export const PLUME: Art = {
  width: 80,
  height: 20,
  paint(context) {
    paintComet(context, 40, 10, WHITE, 0.35);
    paintComet(context, 40, 5.5, WHITE);
  },
};

export const SHOCKWAVE: Art = {
  width: 128,
  height: 128,
  paint(context) {
    const haze = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0.06, 0.35].map((opacity) => fade(WHITE, opacity));
    orb(context, 0, 0, 62, haze);
    line(context, circle(0, 0, 62), WHITE, 1.4);
  },
};

export const SHIELD: Art = {
  width: 128,
  height: 128,
  paint(context) {
    SHOCKWAVE.paint(context);
    for (let arc = 0; arc < 6; arc++) {
      context.rotate(TURN / 6);
      neon(context, 'M-17-53Q0-58 17-53', WHITE, 1.4);
    }
  },
};

export const SHARD: Art = {
  width: 18,
  height: 14,
  paint: (context) => plate(context, 'M-7-2L1-5L7 1L-2 5L-2 1Z', STEEL),
};

/** The disc and the bar are this thick. Their clear margins smooth their edges. */
const SOLID = 28;

export const DISC: Art = {
  width: 32,
  height: 32,
  paint: (context) => fill(context, circle(0, 0, SOLID / 2), WHITE),
};

export const BAR: Art = {
  width: 32,
  height: 32,
  paint: (context) => fill(context, `M-16 ${-SOLID / 2}H16v${SOLID}H-16Z`, WHITE),
};

export const SMOKE: Art = {
  width: 40,
  height: 40,
  paint(context) {
    for (let lobe = 0; lobe < 3; lobe++) {
      context.rotate(TURN / 3);
      glow(context, 4 + lobe, 0, 14, '#aab4d0');
    }
  },
};

/** A teardrop that is brightest at its head, on the right. */
export function paintComet(
  context: Context,
  reach: number,
  girth: number,
  colour: string,
  opacity = 1,
) {
  const tones = [fade(colour, 0), fade(colour, opacity * 0.6), fade(colour, opacity)];
  const neck = reach * 0.6;
  const shape = `M${-reach} 0L${neck} ${-girth}Q${reach} ${-girth} ${reach} 0
    Q${reach} ${girth} ${neck} ${girth}Z`;
  fill(context, shape, ramp(context.createLinearGradient(-reach, 0, reach, 0), tones));
}

export const FIREBALL_SIZE: Size = { width: 104, height: 104 };

/** The bands of a blast, from smoke to white heat. */
const HEAT: readonly Light[] = [
  [58, 34, 72],
  [150, 44, 58],
  [240, 92, 44],
  [255, 158, 60],
  [255, 220, 110],
  [255, 251, 232],
];

/** A cel-shaded blast that swells, cools and breaks up as `phase` runs from 0 to 1. */
export function paintFireball(context: Context, phase: number): void {
  const swell = 0.5 + 0.5 * Math.sqrt(phase);
  paintPixels(context, FIREBALL_SIZE, 1.5, (u, v, shine) => {
    const x = ((u - 0.5) * 2) / swell;
    const y = ((v - 0.5) * 2) / swell;
    const body = 1 - x * x - y * y;
    if (body <= 0) return 0;
    const billow = clouds(x * 2.6 + 9, y * 2.6 + 9 + phase * 0.6, 64, 3);
    const hollow = phase * phase * body * body;
    const heat = Math.sqrt(body) * (0.55 + billow * 1.9) - 0.5 - 0.62 * phase - hollow * 0.9;
    const band = HEAT[clamp(Math.floor(heat * 7), 0, HEAT.length - 1)];
    if (band) shine(band, 1);
    return ease(0, 0.04, heat);
  });
}
