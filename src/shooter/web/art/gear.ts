import { type Art, type Brush, circle, picture } from './brush.ts';
import { enamel, GUNMETAL, INK, mix, STEEL, WHITE } from './palette.ts';

function paintReactor(brush: Brush, radius: number, colour: string): void {
  brush.line(circle(0, 0, radius), INK, 2.5);
  brush.orb(0, 0, radius, [WHITE, mix(colour, WHITE, 0.6), colour, mix(colour, INK, 0.45)]);
}

/** A caged star. At level 2 it grows a pair of claws. */
export function forcePod(colour: string, level: number): Art {
  return picture(76, 68, (brush) => {
    brush.glow(0, 0, 30, colour);
    if (level > 1) {
      brush.plates('M-8-16L-25-30L-4-26L4-18Z', enamel(colour));
      brush.plates('M-12-17L0-28L20-25L36-9L18-17L2-16Z', STEEL);
      brush.neons('M3-23L18-21', colour, 1.3);
    }
    brush.plates('M-23 0V-6L-14-12L-8 0Z', GUNMETAL);
    paintReactor(brush, 13.5, colour);
    brush.plates('M-19-6Q-13-22 5-19L20-8L5-13Q-7-15-11-4Z', STEEL);
    brush.plates('M5-19L20-8L5-13Z', enamel(colour));
    brush.seams('M-9-17L-6-12');
  });
}

export function bit(colour: string): Art {
  return picture(40, 36, (brush) => {
    brush.glow(0, 0, 18, colour);
    brush.plates('M-12 0V-5L-5-10L0 0Z', GUNMETAL);
    paintReactor(brush, 7, colour);
    brush.plates('M-10-7L-3-12L6-10L15-3L4-6L-4-6Z', STEEL);
  });
}

interface PowerUpLook {
  /** Shown when it is collected. */
  readonly label: string;
  readonly colour: string;
  /** Each outline is different, so that no kind is told by its colour alone. */
  readonly outline: string;
  readonly emblem: string;
}

/** Indexed by the power-up's kind. */
export const POWER_UP_LOOKS: readonly PowerUpLook[] = [
  {
    label: 'REPAIR',
    colour: '#4dff88',
    outline: 'M-10-24H10V-10H24V10H10V24H-10V10H-24V-10H-10Z',
    emblem: 'M-4-16H4V-4H16V4H4V16H-4V4H-16V-4H-4Z',
  },
  {
    label: 'SPEED UP',
    colour: '#45b8ff',
    outline: 'M-26-20H10L28 0L10 20H-26L-16 0Z',
    emblem: 'M-14-12H-6L4 0L-6 12H-14L-4 0Z M0-12H8L18 0L8 12H0L10 0Z',
  },
  {
    label: 'POWER UP',
    colour: '#ffe14a',
    outline: 'M0-28L28 21H-28Z',
    emblem: 'M0-14L12 5H4.5V16H-4.5V5H-12Z',
  },
  {
    label: 'FORCE POD',
    colour: '#ffa04d',
    outline: circle(0, 0, 23),
    emblem: `${circle(0, 0, 7.5)} M-16-3Q-8-24 16-7Q-4-16-11-2Z M-16 3Q-8 24 16 7Q-4 16-11 2Z`,
  },
  {
    label: 'BITS',
    colour: '#d98cff',
    outline: 'M0-29L24 0L0 29L-24 0Z',
    emblem: `${circle(0, -13, 5.5)} ${circle(0, 13, 5.5)} M-11-6L14 0L-11 6L-7 0Z`,
  },
];

export function powerUp({ colour, outline, emblem }: PowerUpLook): Art {
  return picture(68, 68, (brush) => {
    brush.line(outline, INK, 9);
    brush.fill(outline, mix(colour, INK, 0.55));
    brush.line(outline, colour, 4.5);
    brush.line(outline, mix(colour, WHITE, 0.7), 1.2);
    brush.line(emblem, mix(colour, INK, 0.8), 2.5);
    brush.fill(emblem, WHITE);
  });
}
