// The storm's animals, and what draws its lightning.
import {
  around,
  BONE,
  CRIMSON,
  type CreatureLook,
  circle,
  cutBox,
  DANGER,
  eye,
  fade,
  hash,
  INK,
  IRON,
  type Material,
  mirrored,
  ORCHID,
  placed,
  SINEW,
  STEEL,
  slab,
  swing,
  WHITE,
} from '../toolkit/index.ts';

export const CHARGE = '#ffe66b';
export const COPPER: Material = {
  rim: '#ffe6c8',
  light: '#e0905a',
  mid: '#9a4f34',
  dark: '#4a2420',
};
export const CLOUD: Material = {
  rim: '#e6e0ff',
  light: '#8f88c0',
  mid: '#514a84',
  dark: '#252044',
};
const GLOW = '#ff9df0';

/** A crooked spark along the x axis. `seed` picks its shape. */
export function spark(from: number, to: number, seed: number): string {
  const points = Array.from({ length: 6 }, (_, step) => {
    const stray = step === 0 ? 0 : (hash(seed, step) - 0.5) * (to - from) * 0.4;
    return `${from + ((to - from) * step) / 5} ${stray}`;
  });
  return `M${points.join('L')}`;
}

/** A ray from above, drawn 84 by 48, with a wave running down its wings. */
function ray(skin: Material, spots: number): CreatureLook {
  return {
    core: GLOW,
    loopMs: 700 + 150 * spots,
    cels: 8,
    paint(brush, cel) {
      brush.context.scale(cel.width / 84, cel.height / 48);
      const beat = swing(cel.phase);
      const wing = `M-36 0Q-36-9-26-13Q-14-24 ${10 + 6 * beat} ${-24 + beat}Q24-23 ${31 + 3 * beat} -19Q17-13 28-4L20 0Z`;
      brush.line(`M20 0q10 ${5 * beat} 13 0t8 0`, skin.rim, 1.8);
      brush.plates('M20-2L38-13L33-2Z', skin);
      brush.plates(wing, skin);
      brush.seams('M-18-5Q-10-16 6-21M-8-5Q0-14 16-19M2-5Q8-11 18-14');
      brush.plates('M-32-4Q-38-12-42-5Q-38-6-35-1Z', BONE);
      brush.plates('M-35 0Q-26-9-6-7Q12-5 28 0Z', BONE);
      mirrored(brush, () => {
        for (let spot = 0; spot < spots; spot++) {
          const along = spot / spots;
          brush.neon(`M${-20 + 36 * along} ${12 + 9 * Math.sqrt(along)}l2.5 .6`, GLOW, 1);
        }
        brush.neon('M-28 3l5 1.5', CHARGE, 1.6);
      });
      brush.neon('M-14 0H8', GLOW, 1.2);
    },
  };
}

export const CREATURES: Readonly<Record<string, CreatureLook>> = {
  glider: ray(ORCHID, 3),
  'great-ray': ray(CRIMSON, 7),
  pylon: {
    core: CHARGE,
    cels: 5,
    follows: 'warning',
    paint(brush, cel) {
      slab(brush, 'M-26 48l5-18H21l5 18Z', IRON, cel);
      slab(brush, cutBox(18, 62, 2, 0, 2), SINEW, cel);
      for (let coil = 0; coil < 4; coil++) {
        const y = 22 - coil * 12;
        slab(brush, cutBox(48 - coil * 4, 9, 4, 0, y), COPPER, cel);
        if (coil < cel.index) brush.neon(`M${coil * 2 - 18} ${y}H${18 - coil * 2}`, CHARGE, 2);
      }
      brush.plate('M-8-18L-25-28L-22-48L-16-32L0-24L16-32L22-48L25-28L8-18Z', STEEL);
      eye(brush, 0, -35, 7 + cel.index, CHARGE);
    },
  },
  jelly: {
    core: GLOW,
    loopMs: 1100,
    cels: 8,
    facing: 'fixed',
    paint(brush, { phase, index }) {
      for (let arm = -3; arm <= 3; arm++) {
        const curl = 5 * swing(phase + arm / 5);
        brush.neon(
          `M${arm * 8} 4q${curl} 7 0 ${13 - Math.abs(arm) * 1.5}t${-arm} ${14 - Math.abs(arm) * 2}`,
          GLOW,
          1.5,
        );
      }
      const half = 30 + 1.5 * swing(phase);
      const frill = `q${-half / 6} 8 ${-half / 3} 0`.repeat(6);
      const bell = `M${-half} 4C${-half} -44 ${half} -44 ${half} 4${frill}Z`;
      slab(brush, bell, { ...ORCHID, light: '#e08ad8' }, { height: 60 });
      brush.line('M-18 2Q-18-22 0-30Q18-22 18 2', fade(WHITE, 0.35), 1.2);
      placed(brush, 0, -11, () => {
        brush.glow(0, 0, 16, CHARGE);
        brush.neon(spark(-13, 13, index), CHARGE, 1.6);
      });
    },
  },
  'ball-lightning': {
    core: CHARGE,
    loopMs: 600,
    facing: 'fixed',
    paint(brush, { index, width }) {
      brush.line(circle(0, 0, width / 2 - 2), INK, 6);
      brush.orb(0, 0, width / 2 - 2, [WHITE, CHARGE, '#c0602a', '#5a1840']);
      brush.neon(circle(0, 0, width / 2 - 2), DANGER, 2);
      around(brush, 7, index / 3, (n) =>
        brush.neon(spark(4, width / 2 + 5, index * 7 + n), CHARGE, 1.3),
      );
    },
  },
  squall: {
    core: CHARGE,
    cels: 5,
    follows: 'warning',
    facing: 'fixed',
    paint(brush, cel) {
      const puffs = [
        [-24, -12, 26],
        [18, -10, 28],
        [-52, 2, 23],
        [52, 2, 23],
        [-28, 16, 22],
        [30, 16, 22],
        [0, 10, 28],
      ] as const;
      for (const [x, y, radius] of puffs) slab(brush, circle(x, y, radius), CLOUD, cel);
      brush.glow(0, 12, 22 + 5 * cel.index, CHARGE);
      placed(brush, 0, 10, () => {
        around(brush, 2, 0, (n) =>
          brush.neon(spark(14, 30 + 9 * cel.index, n + cel.index), CHARGE, 1.4),
        );
      });
      eye(brush, 0, 10, 11, CHARGE);
      brush.fill('M0 0q5 10 0 20q-5-10 0-20Z', INK);
    },
  },
};
