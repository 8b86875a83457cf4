import {
  around,
  BONE,
  CRIMSON,
  type CreatureLook,
  circle,
  eye,
  fade,
  INK,
  IRON,
  mirrored,
  ORCHID,
  polygon,
  RUST,
  SINEW,
  slab,
  swing,
} from '../toolkit/index.ts';
import { AMBER, gem, spike } from './gems.ts';

/** Painted standing, as everything grounded is. */
const STALACTITE: CreatureLook = {
  core: AMBER.light,
  paint(brush, { height }) {
    for (const [x, length, half] of [
      [-13, 0.68, 9],
      [13, 0.8, 9],
      [0, 1.04, 13],
    ] as const) {
      brush.isolated(() => {
        brush.context.translate(x, height / 2);
        brush.context.rotate(-Math.PI / 2);
        spike(brush, height * length, half, AMBER);
      });
    }
    brush.plate(`M-22 ${height / 2}l2-14 9 4 10-9 11 8 9-4 3 15Z`, IRON);
  },
};

const ROCKFALL: CreatureLook = {
  core: AMBER.light,
  paint(brush, cel) {
    brush.context.scale(1, -1);
    STALACTITE.paint(brush, cel);
  },
};

const BAT: CreatureLook = {
  core: '#ff7ad9',
  loopMs: 380,
  paint(brush, { phase }) {
    mirrored(brush, () => {
      brush.context.scale(1, 0.92 + 0.16 * swing(phase));
      brush.plate('M-16 2L-25 18 2 23 30 20Q22 15 27 9Q18 8 20 2Z', ORCHID);
      brush.line('M-14 3L-23 17 29 20M-23 17L26 9M-23 17L14 3', ORCHID.rim, 1);
    });
    brush.plates('M-30 0l6-6-1-7 8 6Q4-9 28 0Z', CRIMSON);
    eye(brush, -19, 0, 3.6, '#ffd75e');
  },
};

const MOTH: CreatureLook = {
  core: '#ffd75e',
  loopMs: 520,
  paint(brush, { phase }) {
    mirrored(brush, () => {
      brush.context.scale(1, 0.92 + 0.1 * swing(phase));
      brush.plate('M0 2Q6 32 22 24Q34 14 28 6Z', CRIMSON);
      brush.plate('M-12 2Q-32 16-18 28Q-4 36 8 30Q10 12 2 2Z', RUST);
      brush.fill(circle(-7, 21, 6), INK);
      brush.line(circle(-7, 21, 4), RUST.rim, 1.6);
      brush.line('M-20 2q-9 2-11 11', BONE.light, 1.6);
    });
    brush.plates('M-28 0q2-8 12-7H8V0Z', BONE);
    eye(brush, 12, 0, 9, '#ffd75e');
  },
};

const SHARD: CreatureLook = {
  core: AMBER.light,
  facing: 'spin',
  loopMs: 1100,
  cels: 1,
  paint(brush) {
    around(brush, 6, 0, (n) => spike(brush, n % 2 ? 22 : 26, 8, AMBER));
    gem(brush, 6, 10, CRIMSON);
  },
};

const GEODE: CreatureLook = {
  core: AMBER.light,
  follows: 'warning',
  cels: 4,
  paint(brush, cel) {
    const radius = cel.width / 2;
    slab(brush, polygon(11, radius + 1, 0.03), IRON, cel);
    around(brush, 11, 0.33, () => brush.line(`M${radius} 0l-7 3-6-3`, fade(INK, 0.7), 1.6));
    brush.line(polygon(9, radius - 13), BONE.light, 4);
    brush.fill(polygon(9, radius - 14), SINEW.dark);
    around(brush, 12, 0, (n) => {
      brush.context.translate(15 - radius, 0);
      spike(brush, n % 2 ? 18 : 25, 7, AMBER);
    });
    eye(brush, 0, 0, 8 + 2 * cel.index, AMBER.light);
  },
};

const GLOWCAP: CreatureLook = {
  core: '#ff7ad9',
  follows: 'warning',
  cels: 4,
  paint(brush, cel) {
    slab(brush, 'M-22 30Q-8 20-10-2H10Q8 20 22 30Z', BONE, cel);
    for (const x of [-27, 27]) {
      brush.line(`M${x} 29V20`, BONE.light, 4);
      brush.plate(`M${x - 9} 21a9 10 0 0 1 18 0Z`, ORCHID);
    }
    slab(brush, `M-36 4C-36-${38 + cel.index} 36-${38 + cel.index} 36 4Q0 12-36 4Z`, ORCHID, cel);
    brush.neon('M-31 4Q0 10 31 4', '#ff7ad9', 1.6 + cel.index * 0.6);
    brush.line('M-24-7l4-5M-8-19l6-1M12-16l6 4M-4-6h7M23-4l2 3', ORCHID.rim, 4 + cel.index * 0.6);
  },
};

export const CREATURES = {
  stalactite: STALACTITE,
  rockfall: ROCKFALL,
  'cave-bat': BAT,
  'lantern-moth': MOTH,
  'geode-shard': SHARD,
  geode: GEODE,
  glowcap: GLOWCAP,
};
