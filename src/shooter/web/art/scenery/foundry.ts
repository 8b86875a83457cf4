import { type Art, type Context, circle, fill, glow, line, neon, ramp } from '../brush.ts';
import { clouds, ease, scatter } from '../noise.ts';
import { fade, mix } from '../palette.ts';
import { type Light, paintPixels } from '../pixels.ts';
import { type Finish, paintTruss, STRIP_WIDTH, strip } from './structures.ts';

const SOOT = '#0a0607';

/** A belt of cratered rocks, none over `radius`. */
export function asteroids(height: number, count: number, radius: number, rock: Light): Art {
  return strip(height, count, (context, bay) => {
    const span = 2.6 * radius * (0.2 + 0.8 * scatter(bay, 61) ** 3) + 6;
    context.translate(0, -span - (height - 2 * span) * scatter(bay, 62));
    paintPixels(context, { width: span * 1.3, height: span }, 1, (u, v, shine) => {
      const lumps = clouds(u * 3 + bay, v * 3 + bay * 7, 64, 3);
      const relief = lumps - clouds(u * 3 + bay + 0.12, v * 3 + bay * 7 - 0.12, 64, 3);
      shine(rock, 0.16 + 0.8 * ease(-0.3, 0.6, u - v + relief * 2.4));
      return 1 - ease(0.6, 0.62, Math.hypot(u - 0.5, v - 0.5) + lumps * 0.45);
    });
  });
}

function paintChimney(context: Context, x: number, tall: number, finish: Finish): void {
  for (let puff = 0; puff < 4; puff++) {
    glow(context, x + puff * puff * 4, -tall - puff * 13, 16 + puff * 5, finish.edge);
  }
  glow(context, x, -tall, 17, finish.lamp);
  fill(context, `M${x - 15} 0L${x - 8} ${8 - tall}h-3v-8h22v8h-3L${x + 15} 0Z`, finish.wall);
  line(
    context,
    `M${x - 10} ${-tall}h20m-2 8L${x + 15} 0M${x - 8} ${30 - tall}h17`,
    finish.edge,
    1.5,
  );
}

/** Blast furnaces and their chimneys, standing in the glare of the melt. */
export function furnaces(height: number, bays: number, finish: Finish, glare: string): Art {
  const spacing = STRIP_WIDTH / bays;
  return strip(height, bays, (context, bay) => {
    const tall = (height - 80) * (0.45 + 0.55 * scatter(bay, height));
    const wide = spacing * (0.3 + 0.2 * scatter(bay, 63));
    const top = -tall * 0.75;
    const wall = ramp(context.createLinearGradient(0, top, 0, 0), [finish.wall, glare]);
    paintChimney(context, wide + 18, tall, finish);
    if (bay % 2) paintChimney(context, wide + 52, tall * 0.78, finish);
    line(context, `M${wide / 2} ${top * 0.8}L${spacing} -30`, finish.wall, 7);
    paintTruss(context, spacing, -66, 14, finish.wall, 3);
    const shell = `M-8 0L0 ${top * 0.6}L${wide * 0.3} ${top * 0.86}V${top}H${wide * 0.7}
      V${top * 0.86}L${wide} ${top * 0.6}L${wide + 8} 0`;
    fill(context, `${shell}Z M0-34h${spacing + 1}V0H0Z`, wall);
    line(context, `${shell}M0 ${top * 0.6}h${wide}`, finish.edge, 1.5);
    glow(context, wide / 2, top * 0.4, wide * 0.45, mix(finish.lamp, SOOT, 0.45));
    for (let bar = -2; bar <= 2; bar++) {
      const x = wide * (0.5 + bar * 0.09);
      line(context, `M${x} ${top * 0.5}v${-top * 0.12}`, fade(finish.lamp, 0.7), wide * 0.035);
    }
    neon(context, `M${wide / 2} ${top * 0.3}V0`, mix(finish.lamp, SOOT, 0.3), 1.6);
  });
}

/** An overhead rail that carries ladles of metal. */
export function gantry(finish: Finish): Art {
  const span = STRIP_WIDTH / 6;
  return strip(200, 6, (context, bay) => {
    context.translate(0, -200);
    paintTruss(context, span, 12, 25, finish.wall, 7);
    fill(
      context,
      `M0 0h${span + 1}v12H0Z M0 36h${span + 1}v9H0Z M150 30h90l-12 28h-66Z`,
      finish.wall,
    );
    line(context, `M0 45H156l6 13h66l6-13H${span}`, finish.edge, 1.5);
    glow(context, 195, 48, 9, finish.lamp);
    if (bay % 3 === 2) return;
    const lip = 92 + 56 * scatter(bay, 64);
    line(context, `M178 58L166 ${lip}M212 58L224 ${lip}`, finish.edge, 2);
    glow(context, 195, lip, 46, mix(finish.lamp, SOOT, 0.4));
    const ladle = `M158 ${lip}h74l-5 8l-6 28l-12 10h-28l-12-10l-6-28Z`;
    fill(context, ladle, finish.wall);
    line(context, `${ladle}M166 ${lip + 16}h58`, finish.edge, 1.5);
    neon(context, `M164 ${lip}h62`, mix(finish.lamp, SOOT, 0.2), 2);
  });
}

/** Crags of cooled slag over a river of melt, close by. */
export function slag(finish: Finish): Art {
  const span = STRIP_WIDTH / 12;
  return strip(110, 12, (context, bay) => {
    const melt = [fade(finish.lamp, 0), fade(finish.lamp, 0.12), mix(finish.lamp, SOOT, 0.25)];
    fill(context, `M0-70h${span}V0H0Z`, ramp(context.createLinearGradient(0, -70, 0, 0), melt));
    const peak = -44 - 60 * scatter(bay, 65);
    const x = 50 + 50 * scatter(bay, 66);
    const ridge = `M2 0L18-26L${x - 22} ${peak * 0.62}L${x} ${peak}l26 9l14 ${-peak * 0.35}l26 4L${span - 4} 0`;
    fill(context, `${ridge}Z`, SOOT);
    fill(
      context,
      `M${x} ${peak}l26 9l14 ${-peak * 0.35}l26 4L${span - 4} 0H${x + 24}l-16-26Z`,
      finish.wall,
    );
    line(context, ridge, finish.edge, 2);
    neon(
      context,
      `M${x + 4} ${peak * 0.55}l-8 10l12 9L${x - 6} 0`,
      mix(finish.lamp, SOOT, 0.45),
      1.2,
    );
    fill(context, circle(x + 36, peak * 0.3, 4), SOOT);
  });
}
