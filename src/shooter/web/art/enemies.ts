import { EnemyKind } from '../../sim/index.ts';
import { type Brush, circle, type Size, TURN } from './brush.ts';
import { BONE, BRASS, CRIMSON, IRON, ORCHID, RUST, SINEW, VENOM } from './materials.ts';
import { DANGER, FLAME, INK, mix, WHITE } from './palette.ts';

/** How one kind of enemy looks. It faces left, and is painted around its centre. */
export interface EnemyLook extends Size {
  /** The colour of its core, which also lights its surroundings and its explosion. */
  readonly core: string;
  readonly loopMs: number;
  /** How far it turns into its direction of travel, from 0 to 1. */
  readonly lean: number;
  /** A priority target, which keeps its size, halo and explosion in a crowd. */
  readonly prominent?: boolean;
  /** `phase` runs from 0 to 1 over the loop. */
  paint(brush: Brush, phase: number, core: string): void;
}

/** A kind with no look fails the type check. */
const LOOKS: Record<(typeof EnemyKind)[keyof typeof EnemyKind], EnemyLook> = {
  [EnemyKind.basic]: {
    width: 76,
    height: 68,
    core: FLAME,
    loopMs: 700,
    lean: 0.4,
    paint: paintBasic,
  },
  [EnemyKind.tracker]: {
    width: 104,
    height: 64,
    core: '#ff5ad9',
    loopMs: 800,
    lean: 0.3,
    paint: paintTracker,
  },
  [EnemyKind.zigzag]: {
    width: 76,
    height: 76,
    core: '#d8ff45',
    loopMs: 260,
    lean: 0,
    paint: paintZigzag,
  },
  [EnemyKind.fast]: {
    width: 92,
    height: 60,
    core: '#ffd75e',
    loopMs: 260,
    lean: 0.7,
    paint: paintFast,
  },
  [EnemyKind.bomber]: {
    width: 84,
    height: 76,
    core: '#ff4a3d',
    loopMs: 1000,
    lean: 0,
    prominent: true,
    paint: paintBomber,
  },
  [EnemyKind.powArmour]: {
    width: 72,
    height: 76,
    core: '#7dfff0',
    loopMs: 800,
    lean: 0,
    prominent: true,
    paint: paintPowArmour,
  },
};

/** By wire value. */
export const ENEMY_LOOKS = Object.values(LOOKS);

/** A boss's minion, whatever its kind: a splinter of the boss, and plainly not worth points. */
export const MINION_LOOK: EnemyLook = {
  width: 68,
  height: 60,
  core: '#ff7ab0',
  loopMs: 420,
  lean: 0.5,
  paint: paintMinion,
};

export function paintEnemy(brush: Brush, look: EnemyLook, phase: number): void {
  brush.backlit(look.core, { ...look, paint: (sheet) => look.paint(sheet, phase, look.core) });
}

function swing(phase: number): number {
  return Math.sin(phase * TURN);
}

function paintCore(brush: Brush, x: number, radius: number, colour: string): void {
  brush.line(circle(x, 0, radius), INK, 3);
  brush.glow(x, 0, radius * 2.6, colour);
  brush.orb(x, 0, radius, [WHITE, mix(colour, WHITE, 0.6), colour, mix(colour, INK, 0.3)]);
}

function paintBasic(brush: Brush, phase: number, core: string): void {
  const bite = 3.5 * swing(phase);
  const flex = 2 * swing(phase + 0.25);
  brush.plates(`M6-12L${22 + flex}-29L${20 + flex}-17L${34 - flex}-17L20-6Z`, SINEW);
  brush.plates(`M-4-16L-22 ${-19 - bite}L-35 ${-6 - bite}L-22 ${-11 - bite}L-10-5Z`, IRON);
  brush.plates('M-18 0L-13-11L14-13L31 0Z', SINEW);
  brush.neons('M4 0H24', core, 2);
  brush.plates(`M10-3L8-18L21 ${-14 - flex}L29 ${-4 - flex}Z`, CRIMSON);
  brush.plates(`M-1-3L-16-13L-5-23L11 ${-22 - flex}L17-12L13-2Z`, CRIMSON);
  brush.seams('M-5-22L1-13L16-12 M1-13L-4-6');
  brush.neons('M3-17H9', core);
  paintCore(brush, -8, 6.5, core);
}

function paintTracker(brush: Brush, phase: number, core: string): void {
  for (const strand of [-1, 0, 1]) {
    for (let joint = 7; joint >= 0; joint--) {
      const x = 15 + joint * 4.4;
      const y = strand * (9 + joint * 1.3) + swing(phase - joint / 8 + strand / 3) * joint * 0.7;
      brush.plate(circle(x, y, 4.6 - joint * 0.42), joint % 2 ? ORCHID : SINEW);
      if (joint === 7) brush.glow(x, y, 5, core);
    }
  }
  const lid = 2 * swing(phase);
  brush.plate(circle(0, 0, 19), SINEW);
  paintCore(brush, -6, 11, core);
  brush.fill('M-9-8Q-13.5 0-9 8Q-5 0-9-8Z', INK);
  brush.plates('M-2-20L14-29L13-15Z', IRON);
  brush.plates(`M-27 ${-8 - lid}C-18-27 16-28 22 0H10C8-13-8 ${-16 - lid}-27 ${-8 - lid}Z`, ORCHID);
  brush.seams('M-6-21L-5-13 M9-18L4-10');
  brush.neons('M12-11L15-5', core);
}

function paintZigzag(brush: Brush, phase: number, core: string): void {
  for (let blade = 0; blade < 3; blade++) {
    brush.isolated(() => {
      brush.context.rotate(((blade - phase) * TURN) / 3);
      brush.plate('M-9-8L2-20L16-22L13-4Z', SINEW);
      brush.plate('M3-8L5-19L-4-25L-23-25L-5-34L11-28L17-15L12-2Z', VENOM);
      brush.line('M-12-28L-3-29L9-23L11-12', VENOM.dark, 0.8);
      brush.neon('M-21-25L-4-25L4-19', core, 1.1);
    });
  }
  brush.plate('M-14 0L-7-12H7L14 0L7 12H-7Z', IRON);
  paintCore(brush, 0, 6.5, core);
}

function paintFast(brush: Brush, phase: number, core: string): void {
  const beat = 3 * swing(phase);
  brush.glow(29, 0, 15, FLAME);
  brush.neon(`M22 0H${37 + beat}`, core, 2.6);
  brush.plates(`M6-3L20 ${-13 + beat}L36 ${-13 + beat}L20-2Z`, SINEW);
  brush.plates(`M-17-4L2 ${-19 - beat}L32 ${-25 - beat}L10-13L6-3Z`, RUST);
  brush.neons(`M2 ${-15 - beat / 2}L20 ${-21 - beat}`, core, 0.9);
  brush.plates('M-10 0V-6L12-8L26-3V0Z', SINEW);
  brush.neons('M8-6L11 0 M15-5L18 0', core);
  brush.plates('M-43 0L-17-8L-3-9L4 0Z', RUST);
  brush.seams('M-26-5L-22 0');
  paintCore(brush, -10, 4.6, core);
}

function paintBomber(brush: Brush, phase: number, core: string): void {
  const recoil = 6 * (1 - phase) * (1 - phase);
  brush.glow(30, -13, 11, core);
  brush.glow(30, 13, 11, core);
  brush.plates(`M${recoil - 38}-22h7v1.5H0v7H${recoil - 31}v1.5h-7Z`, IRON);
  brush.neons(`M${recoil - 37}-20v6`, core, 1.4);
  brush.plates('M-22 0L-17-13L10-22L32-18V-8L26 0Z', SINEW);
  brush.plates('M2-27L21-35L18-22Z', CRIMSON);
  brush.plates('M-22-14V-23L-12-30H10L25-21L22-11H-14Z', IRON);
  brush.plates('M-22-14V-23L-12-30H-7L-14-21V-11Z', CRIMSON);
  brush.plates('M-29 0L-21-9L-6-14H10L21 0Z', IRON);
  brush.seams('M-14-21H-6 M12-28L14-12 M8-13L14 0');
  brush.neons('M-2-25L-4-18 M3-25L1-18 M8-25L6-18', core, 1.3);
  paintCore(brush, -6, 7.5 + swing(phase), core);
}

function paintMinion(brush: Brush, phase: number, core: string): void {
  const gape = 3 * swing(phase);
  brush.glow(19, 0, 12, core);
  brush.plates(`M0-5L18 ${-10 + gape}L30 ${-18 + gape}L21-3Z`, SINEW);
  brush.plates(`M-30 ${-7 - gape}L-8 ${-20 - gape}L16 ${-24 - gape}L6-9L-8-8Z`, BONE);
  brush.neons(`M-18 ${-11 - gape}L-6 ${-16 - gape}L6 ${-18 - gape}`, core, 1);
  brush.plates('M-20 0L-4-11L17 0Z', SINEW);
  paintCore(brush, -3, 6, core);
}

function paintPowArmour(brush: Brush, phase: number, core: string): void {
  for (const side of [-1, 1]) {
    const stride = 6 * swing(phase) * side;
    const hip = side * 9;
    brush.plate(`M${hip - 4} 14h8l${stride + 3} 11l-4 5l3 4h-16l7-5l1-4Z`, IRON);
  }
  brush.line('M6-20L12-31', IRON.rim, 1.4);
  brush.glow(12, -31, 4.5 + 1.5 * swing(phase), DANGER);
  brush.plates('M14-12H28L31-8V0H14Z', IRON);
  brush.plate(circle(0, 0, 20), SINEW);
  paintCore(brush, -2, 11 + swing(phase), core);
  brush.fill('M-2-8L0-2L6 0L0 2L-2 8L-4 2L-10 0L-4-2Z', WHITE);
  brush.plates('M-26-4L-21-16L-9-24H8L20-16L24-2H14L9-11L-2-15L-13-11L-17-4Z', BRASS);
  brush.seams('M-13-11L-18-18 M9-11L15-19 M-2-15V-24');
  brush.neons('M-10-18L-6-19.5 M3-19.5L7-18', core, 1);
}
