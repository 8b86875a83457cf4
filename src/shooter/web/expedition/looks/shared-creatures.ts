// The species that any sector may use.
import { KEYHOLE, LOCK_COLOUR } from './lock.ts';
import {
  around,
  BONE,
  BRASS,
  type Brush,
  type Cel,
  CRIMSON,
  type CreatureLook,
  circle,
  cutBox,
  eye,
  FLAME,
  INK,
  IRON,
  ORCHID,
  picture,
  polygon,
  RUST,
  SINEW,
  STEEL,
  slab,
  swing,
  VENOM,
  WHITE,
} from './toolkit/index.ts';

/** Stretches a drawing to the hitbox, so that tuning a species' size never parts the two. */
function drawnAt(width: number, height: number, paint: CreatureLook['paint']) {
  return (brush: Brush, cel: Cel) => {
    brush.context.scale(cel.width / width, cel.height / height);
    paint(brush, cel);
  };
}

function crate(colour: string, sign: string): CreatureLook {
  return {
    core: colour,
    facing: 'fixed',
    paint: drawnAt(64, 56, (brush, cel) => {
      slab(brush, cutBox(64, 56, 9), STEEL, cel);
      brush.fill(cutBox(42, 38, 6), INK);
      brush.neons('M-27-12V0M27-12V0', colour, 1.6);
      brush.glow(0, 0, 22, colour);
      brush.fill(sign, WHITE);
    }),
  };
}

export const SHARED_CREATURES: Readonly<Record<string, CreatureLook>> = {
  mite: {
    core: '#d8ff45',
    loopMs: 420,
    paint: drawnAt(48, 48, (brush, { phase }) => {
      brush.plate(circle(0, 0, 19), SINEW);
      around(brush, 4, -phase, () => {
        brush.plate('M4-10L-8-14L-15-19Q2-30 19-16L15-3Z', VENOM);
        brush.neon('M-6-20Q4-23 13-16', '#d8ff45', 1);
      });
      eye(brush, 0, 0, 6, '#d8ff45');
    }),
  },
  scout: {
    core: FLAME,
    loopMs: 500,
    paint: drawnAt(64, 44, (brush, { phase }) => {
      brush.glow(30, 0, 11 + 2 * swing(phase), FLAME);
      brush.plates('M-24 0L-18-13H26L30-6V0Z', SINEW);
      brush.plates(`M-32 ${-11 - swing(phase)}L-20-21H22L32-23L24-10L-6-8Z`, CRIMSON);
      brush.neons('M-14-16H10', FLAME);
      brush.plates('M-32 0L-20-7H10L20 0Z', IRON);
      brush.seams('M14-21L10-9');
      eye(brush, -8, 0, 6, FLAME);
    }),
  },
  stalker: {
    core: '#ff5ad9',
    loopMs: 600,
    paint: drawnAt(68, 44, (brush, { phase }) => {
      const bite = 2 * swing(phase);
      brush.plates(`M4-6L16-22L34 ${-21 + bite}L26-11L34-3L20 0H4Z`, SINEW);
      brush.neons('M20-16L28-17', '#ff5ad9', 1);
      brush.plates(`M-34 ${-6 - bite}L-28-18L-10-22L-6-8L-22-10Z`, BONE);
      brush.plates('M-26 0Q-20-22 6-22Q20-16 22 0Z', ORCHID);
      brush.seams('M0-21L4-8L18-6');
      eye(brush, -8, 0, 8, '#ff5ad9');
      brush.fill('M-10-6Q-13 0-10 6Q-7 0-10-6Z', INK);
    }),
  },
  gunship: {
    core: '#ff4a3d',
    loopMs: 700,
    paint: drawnAt(132, 84, (brush, { phase }) => {
      brush.context.scale(1.5, 1.5);
      for (const y of [-16, 16]) brush.glow(42, y, 8 + swing(phase), FLAME);
      brush.plates('M-34 0V-18H42V0Z', SINEW);
      brush.plates('M-44-23H-10v9H-44Z', IRON);
      brush.neons('M-42-21v5', '#ff4a3d', 1.2);
      brush.plates('M-28-12V-22L-20-28H30L43-22V-10H10Z', IRON);
      brush.plates('M-28-12V-22L-20-28H-2L-10-20V-11Z', CRIMSON);
      brush.plates('M-44 0V-5L-32-11L-6-14H14L30 0Z', CRIMSON);
      brush.seams('M-30-10L-24 0M10-14L14 0M26-28V-11');
      brush.neons('M5-24L2-17M11-24L8-17M17-24L14-17', '#ff4a3d', 1.2);
      eye(brush, -6, 0, 7.5 + swing(phase) / 2, '#ff4a3d');
    }),
  },
  turret: {
    core: FLAME,
    facing: 'fixed',
    barrel: picture(88, 22, (brush) => {
      brush.plates('M0 0V-5H36V0Z', IRON);
      brush.plates('M33 0V-7h8V0Z', BRASS);
    }),
    paint: drawnAt(60, 52, (brush) => {
      brush.plate('M-27 14V-4Q-26-25 0-25Q26-25 27-4V14Z', RUST);
      brush.line('M-14-21L-10-10M14-21L10-10M-27 2h12M27 2h-12', RUST.dark, 1.2);
      brush.plate('M-30 26V15l5-5h50l5 5V26Z', IRON);
      brush.neon('M-20 19h8M-4 19h8M12 19h8', FLAME, 1.2);
      eye(brush, 0, -3, 7, FLAME);
    }),
  },
  crawler: {
    core: '#ffd75e',
    loopMs: 450,
    paint: drawnAt(64, 48, (brush, { phase }) => {
      brush.plate(cutBox(54, 18, 5, 0, 6), SINEW);
      for (const [leg, hip] of [-22, -8, 8, 22].entries()) {
        const stride = 4 * swing(phase + leg / 2);
        brush.plate(`M${hip - 5} 4h10l${stride + 2} 10l-3 10h-6l1-9Z`, IRON);
      }
      brush.plate('M-32 6V-6Q-26-24 0-24Q28-24 32-4V6Z', BRASS);
      brush.line('M-4-23Q2-8-2 6M12-22Q18-8 14 6', BRASS.dark, 1.4);
      brush.neon('M6-14v10M22-10v8', '#ffd75e', 1.1);
      eye(brush, -17, -5, 6, '#ffd75e');
    }),
  },
  lock: {
    core: LOCK_COLOUR,
    loopMs: 900,
    facing: 'fixed',
    paint: drawnAt(56, 56, (brush, { phase }) => {
      brush.plate(polygon(10, 29, phase / 10, 24), STEEL);
      brush.fill(circle(0, 0, 20), INK);
      brush.neon(circle(0, 0, 20), LOCK_COLOUR, 2);
      brush.fill(KEYHOLE, LOCK_COLOUR);
    }),
  },
  'repair-crate': crate('#6bff8f', 'M-4-13h8v9h9v8h-9v9h-8v-9h-9v-8h9Z'),
  'gun-crate': crate('#ffc23e', 'M0-14L12-3v6L0-6L-12 3v-6ZM0-2L12 9v6L0 6L-12 15v-6Z'),
};
