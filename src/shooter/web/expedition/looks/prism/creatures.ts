import {
  around,
  type BossDecoration,
  type Brush,
  type CreatureLook,
  circle,
  cutBox,
  eye,
  fade,
  INK,
  mirrored,
  mix,
  picture,
  polygon,
  slab,
  WHITE,
} from '../toolkit/index.ts';
import { GLASS, GOLD, IVORY, JADE, LIGHT, SPECTRUM } from './palette.ts';

const HEAT = '#ffb347';

/** A cut stone, whose facets catch the light in turn. */
function gem(brush: Brush, corners: number, radius: number, phase: number): void {
  brush.line(polygon(corners, radius), INK, 3);
  const [x, y] = [Math.cos((2 * Math.PI) / corners), Math.sin((2 * Math.PI) / corners)];
  around(brush, corners, 0, (n) => {
    const shine = 0.5 + 0.5 * Math.sin((n / corners + phase) * 2 * Math.PI);
    brush.fill(`M0 0H${radius}L${x * radius} ${y * radius}Z`, mix(GLASS.dark, GLASS.rim, shine));
  });
  brush.plate(polygon(corners, radius * 0.52), GLASS);
}

const CHARGES = { core: HEAT, cels: 3, follows: 'warning' } as const;

const shard = (corners: number): CreatureLook => ({
  core: GLASS.light,
  loopMs: 900,
  paint(brush, { width, phase }) {
    gem(brush, corners, width / 2 + 1, phase);
    eye(brush, 0, 0, width / 9, HEAT);
  },
});

export const CREATURES: Record<string, CreatureLook> = {
  shard: shard(8),
  splinter: shard(6),
  emitter: {
    ...CHARGES,
    paint(brush, cel) {
      slab(brush, cutBox(40, 52, 8), JADE, cel);
      for (const side of [-1, 1])
        slab(brush, `M${side * 28} 26V-18L${side * 14}-30V26Z`, IVORY, cel);
      slab(brush, cutBox(56, 16, 3, 0, 22), GOLD, cel);
      eye(brush, 0, -8, 7 + 2 * cel.index, HEAT);
    },
  },
  projector: {
    ...CHARGES,
    paint(brush, cel) {
      slab(brush, cutBox(cel.width, cel.height, 10), JADE, cel);
      mirrored(brush, () => slab(brush, 'M-30 32H12L30 14V40L20 50H-30Z', GOLD, { height: 150 }));
      brush.fill('M-30-30H4Q22 0 4 30H-30Z', INK);
      for (let coil = 0; coil <= cel.index; coil++)
        brush.neon(`M${-4 - 10 * coil}-24q9 24 0 48`, HEAT, 3);
    },
  },
  sweeper: {
    ...CHARGES,
    paint(brush, cel) {
      slab(brush, polygon(12, 35, 0, 29), GOLD, cel);
      slab(brush, circle(0, 0, 25), IVORY, cel);
      brush.fill('M0 0L-25-15A29 29 0 0 1 -6-28Z', INK);
      slab(brush, 'M-18 33l3-15h30l3 15Z', JADE, cel);
      eye(brush, 0, 0, 8 + 2 * cel.index, HEAT);
    },
  },
  sentry: {
    core: HEAT,
    closes: true,
    paint(brush, cel) {
      slab(brush, circle(0, 0, 38), JADE, cel);
      eye(brush, 0, 0, 21, HEAT);
      const gap = cel.closed ? 1 : 24;
      const half = Math.sqrt(1600 - gap * gap);
      mirrored(brush, () => {
        slab(brush, `M${-half} ${gap}H${half}A40 40 0 0 1 ${-half} ${gap}Z`, IVORY, {
          height: 110,
        });
        brush.line(`M${6 - half} ${gap + 4}H${half - 6}`, GOLD.mid, 4);
      });
    },
  },
  'lens-plate': {
    core: GLASS.light,
    loopMs: 2400,
    facing: 'fixed',
    paint(brush, cel) {
      slab(brush, polygon(12, cel.width / 2 + 1), GOLD, cel);
      gem(brush, 6, cel.width / 2 - 9, cel.phase);
      brush.neon(polygon(3, 13, 0.5), LIGHT, 1.6);
    },
  },
  'lens-focus': {
    ...CHARGES,
    paint(brush, cel) {
      slab(brush, circle(0, 0, 36), JADE, cel);
      around(brush, 3, 0, () =>
        slab(brush, 'M38 0A38 38 0 0 1 14 35L8 18L20 0L8-18L14-35A38 38 0 0 1 38 0Z', IVORY, cel),
      );
      eye(brush, 0, 0, 11 + 3 * cel.index, HEAT);
    },
  },
  'lens-core': {
    core: LIGHT,
    loopMs: 1400,
    paint(brush, cel) {
      const radius = cel.width / 2;
      slab(brush, circle(0, 0, radius), JADE, cel);
      around(brush, 10, cel.phase, () => {
        slab(brush, `M${radius} -24v48l-24-8v-32Z`, IVORY, cel);
        brush.neon(`M${radius - 11} -9v18`, LIGHT, 1.6);
      });
      brush.line(circle(0, 0, radius - 28), GOLD.light, 7);
      brush.orb(0, 0, radius - 31, [WHITE, LIGHT, '#2a8fb0', '#2b2470']);
      around(brush, 15, -3 * cel.phase, (n) => {
        brush.fill(`M22 0L${radius - 33} -7v14Z`, fade(SPECTRUM[n % 5] ?? WHITE, 0.55));
      });
      brush.fill('M0-34Q20 0 0 34Q-20 0 0-34Z', INK);
      brush.line('M-44-26A50 50 0 0 1 -14-49', fade(WHITE, 0.8), 5);
    },
  },
};

export const LENS_DECORATION: BossDecoration = {
  aura: picture(860, 860, (brush) => {
    brush.context.globalAlpha = 0.45;
    brush.glow(0, 0, 400, '#2a8f90');
    for (const radius of [176, 310]) brush.line(circle(0, 0, radius), fade(GOLD.light, 0.6), 4);
    around(brush, 30, 0, (n) =>
      brush.fill('M210 0L290-6v12Z', fade(SPECTRUM[n % 5] ?? WHITE, 0.4)),
    );
  }),
  spin: 0.03,
  tethers: [{ to: 'lens-plate', from: 'boss', style: 'beam', colour: LIGHT, width: 14 }],
};
