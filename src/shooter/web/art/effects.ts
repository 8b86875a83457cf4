import { clamp } from '../../sim/math/units.ts';
import { type Brush, circle, picture, type Size, TURN } from './brush.ts';
import { ease, noise } from './noise.ts';
import { fades, STEEL, WHITE } from './palette.ts';
import { type Rgb, shadePixels } from './pixels.ts';

// White pictures take their colour from a tint when they are drawn.

export const GLOW = picture(64, 64, (brush) => brush.glow(0, 0, 32, WHITE));

export const FLARE = picture(96, 64, (brush) => {
  brush.glow(0, 0, 22, WHITE);
  brush.fill('M-48 0Q-2-1 0-30Q2-1 48 0Q2 1 0 30Q-2 1-48 0Z', WHITE);
});

export const SPARK = picture(32, 6, (brush) => paintComet(brush, 16, 2.4, WHITE));

/** An engine's flame. Its nozzle is at the right edge. */
export const PLUME = picture(80, 20, (brush) => {
  paintComet(brush, 40, 10, WHITE, 0.35);
  paintComet(brush, 40, 5.5, WHITE);
});

export const SHOCKWAVE = picture(128, 128, (brush) => {
  const haze = fades(WHITE, [0, 0, 0, 0, 0, 0, 0, 0, 0, 0.06, 0.35]);
  brush.orb(0, 0, 62, haze);
  brush.line(circle(0, 0, 62), WHITE, 1.4);
});

export const SHIELD = picture(128, 128, (brush) => {
  SHOCKWAVE.paint(brush);
  for (let arc = 0; arc < 6; arc++) {
    brush.context.rotate(TURN / 6);
    brush.neon('M-17-53Q0-58 17-53', WHITE, 1.4);
  }
});

export const SHARD = picture(18, 14, (brush) => brush.plate('M-7-2L1-5L7 1L-2 5L-2 1Z', STEEL));

/** The disc and the bar are this thick. Their clear margins smooth their edges. */
const SOLID = 28;

export const DISC = picture(32, 32, (brush) => brush.fill(circle(0, 0, SOLID / 2), WHITE));

export const BAR = picture(32, 32, (brush) =>
  brush.fill(`M-16 ${-SOLID / 2}H16v${SOLID}H-16Z`, WHITE),
);

export const SMOKE = picture(40, 40, (brush) => {
  for (let lobe = 0; lobe < 3; lobe++) {
    brush.context.rotate(TURN / 3);
    brush.glow(4 + lobe, 0, 14, '#aab4d0');
  }
});

/** A teardrop that is brightest at its head, on the right. */
export function paintComet(
  brush: Brush,
  reach: number,
  thickness: number,
  colour: string,
  opacity = 1,
) {
  const tones = fades(colour, [0, opacity * 0.6, opacity]);
  const neck = reach * 0.6;
  const shape = `M${-reach} 0L${neck} ${-thickness}Q${reach} ${-thickness} ${reach} 0
    Q${reach} ${thickness} ${neck} ${thickness}Z`;
  brush.fill(shape, brush.gradient([-reach, 0, reach, 0], tones));
}

export const FIREBALL_SIZE: Size = { width: 104, height: 104 };

/** The bands of a blast, from smoke to white heat. */
const HEAT: readonly Rgb[] = [
  [58, 34, 72],
  [150, 44, 58],
  [240, 92, 44],
  [255, 158, 60],
  [255, 220, 110],
  [255, 251, 232],
];

/** A cel-shaded blast that swells, cools and breaks up as `phase` runs from 0 to 1. */
export function paintFireball(brush: Brush, phase: number): void {
  const swell = 0.5 + 0.5 * Math.sqrt(phase);
  shadePixels(brush, FIREBALL_SIZE, 1.5, (u, v, add) => {
    const x = ((u - 0.5) * 2) / swell;
    const y = ((v - 0.5) * 2) / swell;
    const body = 1 - x * x - y * y;
    if (body <= 0) return 0;
    const grain = noise(x * 2.6 + 9, y * 2.6 + 9 + phase * 0.6, 3);
    const hollow = phase * phase * body * body;
    const heat = Math.sqrt(body) * (0.55 + grain * 1.9) - 0.5 - 0.62 * phase - hollow * 0.9;
    const band = HEAT[clamp(Math.floor(heat * 7), 0, HEAT.length - 1)];
    if (band) add(band, 1);
    return ease(0, 0.04, heat);
  });
}
