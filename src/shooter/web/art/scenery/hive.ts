import { type Art, type Context, circle, fill, glow, line, orb, ramp } from '../brush.ts';
import { scatter } from '../noise.ts';
import { fade, INK, mix } from '../palette.ts';
import { type Finish, STRIP_WIDTH, strip } from './structures.ts';

function paintEgg(context: Context, x: number, y: number, radius: number, finish: Finish): void {
  const yolk = mix(finish.lamp, finish.wall, 0.35);
  glow(context, x, y, radius * 2.4, finish.edge);
  orb(context, x, y, radius, [yolk, mix(yolk, finish.wall, 0.4), finish.wall]);
  line(context, circle(x, y, radius), finish.edge, 1.2);
}

/** Horns of grown comb, hung with eggs and webbed together, standing in mist. */
export function spires(height: number, bays: number, finish: Finish, mist: string): Art {
  const spacing = STRIP_WIDTH / bays;
  return strip(height, bays, (context, bay) => {
    const tall = (height - 24) * (0.35 + 0.65 * scatter(bay, height) ** 1.5);
    const bend = (scatter(bay, 71) - 0.5) * tall * 0.6;
    const foot = spacing * (0.2 + 0.12 * scatter(bay, 72));
    const flesh = ramp(context.createLinearGradient(0, -height * 0.6, 0, 0), [finish.wall, mist]);
    const spine = (share: number) => spacing / 2 + bend * share * share;
    for (const sag of [0.25, 0.42]) {
      line(
        context,
        `M${spine(sag)} ${-tall * sag}Q${spacing} -10 ${spacing * 1.5} -50`,
        finish.wall,
        3,
      );
    }
    fill(context, `M-1 0V-22Q${spacing / 2} -70 ${spacing + 1} -22V0Z`, flesh);
    for (let joint = 11; joint >= 0; joint--) {
      const share = joint / 12;
      const girth = foot * (1 - share) ** 1.5 + 3;
      const [x, y, rise] = [spine(share), -tall * share, tall / 7];
      const scale = `M${x - girth} ${y}q${-girth * 0.2} ${-rise} ${girth} ${-rise}
        q${girth * 1.2} 0 ${girth} ${rise}`;
      fill(context, `${scale}v4H${x - girth}Z`, flesh);
      line(context, scale, fade(finish.edge, 0.35 + share * 0.65), 1.3);
      if (scatter(bay, joint) > 0.66 && joint < 9) {
        paintEgg(
          context,
          x + (scatter(joint, bay) - 0.5) * girth,
          y - rise / 2,
          2 + girth / 7,
          finish,
        );
      }
    }
    glow(context, spine(11 / 12), -tall * 1.04, 8, finish.lamp);
  });
}

/** Faint jellies adrift. They have no bright core, so that none passes for a shot. */
export function spores(finish: Finish): Art {
  return strip(240, 11, (context, bay) => {
    const size = 0.5 + scatter(bay, 73);
    context.translate(100 * scatter(bay, 74), -80 - 130 * scatter(bay, 75));
    context.scale(size, size);
    context.rotate(-0.35);
    const bell = 'M-14 0C-16-20 16-20 14 0Q0-5-14 0Z';
    fill(context, bell, fade(finish.lamp, 0.13));
    line(context, bell, fade(finish.lamp, 0.22), 1);
    line(
      context,
      'M-8-1q5 12 0 22t2 18M0-2q6 14 1 26t3 24M8-1q5 10 1 20t2 14',
      fade(finish.lamp, 0.14),
      1,
    );
  });
}

/** The spine and ribs of the hive, close by. */
export function ribs(finish: Finish): Art {
  const span = STRIP_WIDTH / 20;
  return strip(130, 20, (context, bay) => {
    const tip = -62 - 64 * scatter(bay, 76);
    const bone = ramp(context.createLinearGradient(0, tip, 0, 0), [finish.wall, INK]);
    const rib = `M14 0Q8 ${tip * 0.8} 84 ${tip}Q40 ${tip * 0.6} 54 0`;
    fill(context, `${rib}Z`, bone);
    line(context, rib, finish.edge, 1.6);
    if (bay % 3 !== 1) paintEgg(context, 84, -32, 9 + 9 * scatter(bay, 77), finish);
    const vertebra = `M0-14Q10-38 40-32T${span - 20} -22Q${span - 6} -26 ${span} -14`;
    fill(context, `${vertebra}h1V0H0Z`, mix(finish.wall, INK, 0.6));
    line(context, vertebra, fade(finish.edge, 0.8), 1.6);
    line(context, `M0-7q30-12 60-2t60 2`, fade(finish.lamp, 0.3), 2);
  });
}
