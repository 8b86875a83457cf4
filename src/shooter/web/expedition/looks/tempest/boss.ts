// The Maelstrom: an eye in a whirl of cloud, chained to its conductors by lightning.
import {
  around,
  type BossDecoration,
  type CreatureLook,
  circle,
  cutBox,
  ease,
  eye,
  fade,
  fades,
  hash,
  INK,
  type Material,
  noise,
  polygon,
  SINEW,
  STEEL,
  shaded,
  slab,
  TURN,
  WHITE,
} from '../toolkit/index.ts';
import { CHARGE, CLOUD, COPPER, spark } from './creatures.ts';

const HAIL: Material = { rim: WHITE, light: '#cdeefa', mid: '#6fa0c8', dark: '#2f4c7c' };
const ALMOND = 'M-84 0Q0-104 84 0Q0 104-84 0Z';

const EYE: CreatureLook = {
  core: CHARGE,
  closes: true,
  loopMs: 640,
  cels: 8,
  facing: 'fixed',
  paint(brush, cel) {
    const radius = cel.width / 2;
    slab(brush, circle(0, 0, radius - 3), CLOUD, cel);
    for (const [scale, arms] of [
      [1, 12],
      [0.78, 9],
    ] as const) {
      around(brush, arms, -cel.phase, () => {
        brush.context.scale((scale * radius) / 125, (scale * radius) / 125);
        const arm = 'M70-34Q122-30 125 8Q126 44 92 80Q108 40 92 12Q84-4 62-10Z';
        brush.fill(
          arm,
          brush.gradient([70, -10, 124, 20], [fade(CLOUD.dark, 0), CLOUD.mid, CLOUD.light]),
        );
        brush.line('M104-22Q124-12 125 8Q126 44 92 80', fade(CLOUD.rim, 0.7), 1.6);
      });
    }
    brush.orb(0, 0, 104, fades(INK, [0.95, 0.9, 0.6, 0]));
    if (cel.closed) {
      slab(brush, ALMOND, CLOUD, { height: 110 });
      brush.line('M-84 0Q0 34 84 0', INK, 8);
      brush.neon('M-80 1Q0 34 80 1', CHARGE, 2);
      brush.line('M-62-10Q0-44 62-10', fade(INK, 0.4), 2);
      return;
    }
    brush.glow(0, 0, 110, CHARGE);
    brush.line(ALMOND, INK, 7);
    brush.isolated(() => {
      brush.context.clip(new Path2D(ALMOND));
      brush.orb(0, 0, 86, [WHITE, '#fff4d0', '#e8c890', '#8a5a60']);
      brush.context.translate(-10, 0);
      brush.line(circle(0, 0, 47), INK, 4);
      brush.orb(0, 0, 47, [WHITE, CHARGE, '#ffa02a', '#a03c18']);
      around(brush, 14, 0, (n) =>
        brush.line(spark(14, 46, n + cel.index * 14), fade(WHITE, 0.7), 1.2),
      );
      brush.fill('M0-42Q20 0 0 42Q-20 0 0-42Z', INK);
    });
  },
};

const CONDUCTOR: CreatureLook = {
  core: CHARGE,
  cels: 5,
  follows: 'warning',
  facing: 'fixed',
  paint(brush, cel) {
    const radius = cel.width / 2;
    slab(brush, circle(0, 0, radius - 5), SINEW, cel);
    around(brush, 12, 0.5, () => brush.plate(cutBox(22, 15, 4, radius - 11, 0), COPPER));
    slab(brush, circle(0, 0, radius - 22), STEEL, { height: 60 });
    slab(brush, `M${-radius - 4} 0L-20-13V13Z`, STEEL, { height: 30 });
    brush.fill(circle(0, 0, 21), INK);
    eye(brush, 0, 0, 10 + 2.5 * cel.index, CHARGE);
    around(brush, 2 * cel.index, 0.3, (n) =>
      brush.neon(spark(16, radius, n + cel.index), CHARGE, 1.3),
    );
  },
};

const HAILSTONE: CreatureLook = {
  core: '#bfe6ff',
  facing: 'spin',
  loopMs: 5000,
  cels: 1,
  paint(brush, cel) {
    const radius = cel.width / 2;
    slab(brush, polygon(7, radius + 2), HAIL, cel);
    around(brush, 7, 0, (n) => {
      const facet = `M${radius * 0.45} 0H${radius}L${radius * 0.62} ${radius * 0.78}L${radius * 0.28} ${radius * 0.35}Z`;
      brush.fill(facet, fade(n % 2 ? WHITE : HAIL.dark, 0.15 + 0.3 * hash(n, 4)));
      brush.line(facet, fade(WHITE, 0.5), 1);
    });
  },
};

export const MAELSTROM = {
  'maelstrom-eye': EYE,
  'maelstrom-conductor': CONDUCTOR,
  'maelstrom-hail': HAILSTONE,
};

export const MAELSTROM_DECORATION: BossDecoration = {
  aura: shaded(1000, 1000, 0.4, (u, v, add) => {
    const [x, y] = [u * 2 - 1, v * 2 - 1];
    const distance = Math.hypot(x, y);
    if (distance > 1) return 0;
    const angle = Math.atan2(y, x) / TURN + 1 + distance * 0.7;
    const arms = ease(0.35, 0.75, noise(angle * 9, distance * 5, 4, 9));
    add([110, 104, 190], 1);
    return (0.12 + 0.6 * arms) * (1 - ease(0.2, 1, distance));
  }),
  spin: -0.12,
  tethers: [{ to: 'maelstrom-conductor', from: 'boss', style: 'arc', colour: '#9fb4ff', width: 4 }],
};
