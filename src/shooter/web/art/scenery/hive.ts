import { type Art, type Brush, circle } from '../brush.ts';
import { hash } from '../noise.ts';
import { fade, INK, mix } from '../palette.ts';
import { type Colours, STRIP_WIDTH, strip } from './structures.ts';

function paintEgg(brush: Brush, x: number, y: number, radius: number, colours: Colours): void {
  const yolk = mix(colours.lamp, colours.wall, 0.35);
  brush.glow(x, y, radius * 2.4, colours.edge);
  brush.orb(x, y, radius, [yolk, mix(yolk, colours.wall, 0.4), colours.wall]);
  brush.line(circle(x, y, radius), colours.edge, 1.2);
}

/** Scaly spires, hung with eggs and webbed together, standing in mist. */
export function spires(height: number, tiles: number, colours: Colours, mist: string): Art {
  const spacing = STRIP_WIDTH / tiles;
  return strip(height, tiles, (brush, tile) => {
    const tall = (height - 24) * (0.35 + 0.65 * hash(tile, height) ** 1.5);
    const bend = (hash(tile, 71) - 0.5) * tall * 0.6;
    const foot = spacing * (0.2 + 0.12 * hash(tile, 72));
    const flesh = brush.gradient([0, -height * 0.6, 0, 0], [colours.wall, mist]);
    const spine = (share: number) => spacing / 2 + bend * share * share;
    for (const sag of [0.25, 0.42]) {
      brush.line(
        `M${spine(sag)} ${-tall * sag}Q${spacing} -10 ${spacing * 1.5} -50`,
        colours.wall,
        3,
      );
    }
    brush.fill(`M-1 0V-22Q${spacing / 2} -70 ${spacing + 1} -22V0Z`, flesh);
    for (let joint = 11; joint >= 0; joint--) {
      const share = joint / 12;
      const thickness = foot * (1 - share) ** 1.5 + 3;
      const [x, y, rise] = [spine(share), -tall * share, tall / 7];
      const scale = `M${x - thickness} ${y}q${-thickness * 0.2} ${-rise} ${thickness} ${-rise}
        q${thickness * 1.2} 0 ${thickness} ${rise}`;
      brush.fill(`${scale}v4H${x - thickness}Z`, flesh);
      brush.line(scale, fade(colours.edge, 0.35 + share * 0.65), 1.3);
      if (hash(tile, joint) > 0.66 && joint < 9) {
        paintEgg(
          brush,
          x + (hash(joint, tile) - 0.5) * thickness,
          y - rise / 2,
          2 + thickness / 7,
          colours,
        );
      }
    }
    brush.glow(spine(11 / 12), -tall * 1.04, 8, colours.lamp);
  });
}

/** Faint drifting jellyfish. They have no bright core, so that none passes for a shot. */
export function spores(colours: Colours): Art {
  return strip(240, 11, (brush, tile) => {
    const size = 0.5 + hash(tile, 73);
    brush.context.translate(100 * hash(tile, 74), -80 - 130 * hash(tile, 75));
    brush.context.scale(size, size);
    brush.context.rotate(-0.35);
    const bell = 'M-14 0C-16-20 16-20 14 0Q0-5-14 0Z';
    brush.fill(bell, fade(colours.lamp, 0.13));
    brush.line(bell, fade(colours.lamp, 0.22), 1);
    brush.line(
      'M-8-1q5 12 0 22t2 18M0-2q6 14 1 26t3 24M8-1q5 10 1 20t2 14',
      fade(colours.lamp, 0.14),
      1,
    );
  });
}

/** The spine and ribs of the hive, close by. */
export function ribs(colours: Colours): Art {
  const span = STRIP_WIDTH / 20;
  return strip(130, 20, (brush, tile) => {
    const tip = -62 - 64 * hash(tile, 76);
    const bone = brush.gradient([0, tip, 0, 0], [colours.wall, INK]);
    const rib = `M14 0Q8 ${tip * 0.8} 84 ${tip}Q40 ${tip * 0.6} 54 0`;
    brush.fill(`${rib}Z`, bone);
    brush.line(rib, colours.edge, 1.6);
    if (tile % 3 !== 1) paintEgg(brush, 84, -32, 9 + 9 * hash(tile, 77), colours);
    const vertebra = `M0-14Q10-38 40-32T${span - 20} -22Q${span - 6} -26 ${span} -14`;
    brush.fill(`${vertebra}h1V0H0Z`, mix(colours.wall, INK, 0.6));
    brush.line(vertebra, fade(colours.edge, 0.8), 1.6);
    brush.line(`M0-7q30-12 60-2t60 2`, fade(colours.lamp, 0.3), 2);
  });
}
