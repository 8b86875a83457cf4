import { circle, TURN } from '../brush.ts';
import { GUNMETAL, INK, type Material, WHITE } from '../palette.ts';
import { core, damageStates, piece, punch } from './parts.ts';

export const WARDEN_LIGHT = '#ffb03a';

const ARMOUR: Material = { rim: WHITE, light: '#c3c6d8', mid: '#7d809f', dark: '#45466a' };
const BASALT: Material = { rim: '#a9abd0', light: '#585a80', mid: '#363754', dark: '#1e1e36' };
const GILT: Material = { rim: '#fff0c0', light: '#e0a030', mid: '#a4601e', dark: '#5c3018' };

const keep = core(WARDEN_LIGHT, (brush) => {
  brush.plates('M-36 0V-22L-29-29H31L37-23V0Z', BASALT);
  brush.plates('M14-4L18-18H31L38-12V-4Z', GUNMETAL);
  brush.neons('M24-14v6M28-14v6M32-12v4', WARDEN_LIGHT, 1);
  brush.plates('M2-30H30L37-23V-19H16L10-23H2Z', ARMOUR);
  brush.plates('M-38-7V-22L-30-30H0V-22L-18-19L-29-7Z', ARMOUR);
  brush.plates('M-38-16V-22L-30-30H-22Z', GILT);
  brush.plates('M-39 0V-4H-24V0Z', GILT);
  brush.seams('M-14-29V-21M-31-12L-37-12M22-29V-20M-9-26h5M7-26h9');
  brush.plate(circle(-5, 0, 22), GILT);
  brush.plate(circle(-5, 0, 19), BASALT);
  for (let bolt = 0; bolt < 12; bolt++) {
    const angle = (bolt / 12) * TURN;
    brush.fill(circle(20.6 * Math.cos(angle) - 5, 20.6 * Math.sin(angle), 0.7), INK);
  }
  punch(brush, circle(-5, 0, 16.5));
});

const tower = piece(104, 108, (brush) => {
  brush.plate('M22-6L30-40L36-52L38-30L44-4L50 20L36 44H14Z', BASALT);
  brush.plate('M-6-20L-2-44L4-53L8-38L14-46L20-16Z', GUNMETAL);
  brush.plate('M-22 22L-26-12L-18-26H-10V-20H-2V-26H8V-20H16V-26H26L34-10V34L22 52H-6Z', BASALT);
  brush.plate('M-2-12H22L27-4V28L18 42H4L-2 30Z', GUNMETAL);
  for (let slit = 0; slit < 5; slit++) {
    brush.line(`M6 ${slit * 8 - 3}h13`, INK, 4);
    brush.neon(`M6 ${slit * 8 - 3}h13`, WARDEN_LIGHT, 1);
  }
  brush.plate('M-24-14L-38-4L-50 24L-47 44L-38 26L-28 22L-14 30L-8 20V-6Z', GUNMETAL);
  brush.plate('M-38-4L-50 24L-47 44L-43 24L-33 1L-21-8L-24-14Z', GILT);
  brush.line('M-44 10l5 3M-41 3l5 3M-47 18l5 3M-24 2H-10M-26 12H-10M28 4h5M28 20h5', INK, 1.4);
  brush.neon('M33-34L38-6M3-44V-30', WARDEN_LIGHT, 0.8);
});

export const WARDEN = {
  keep: damageStates(keep),
  tower: damageStates(tower),
  gear: piece(108, 108, (brush) => {
    for (let tooth = 0; tooth < 18; tooth++) {
      brush.context.rotate(TURN / 18);
      if (tooth % 3 === 0) brush.plate('M0-2.5H40V2.5H0Z', BASALT);
      brush.plate('M38-7L46-8V-4L53-3V3L46 4V8L38 7Z', BASALT);
      brush.neon('M42-2V2', WARDEN_LIGHT, 0.7);
    }
  }),
  piston: piece(16, 50, (brush) => {
    brush.plate('M-3-24H3V24H-3Z', ARMOUR);
    brush.plate('M-6-24H6V-2L4 1H-4L-6-2Z', GUNMETAL);
  }),
  cannon: piece(64, 22, (brush) => {
    brush.plates('M-27-2V-5H0V-2Z', ARMOUR);
    brush.plates('M-31-1.4V-6H-24V-1.4Z', BASALT);
    brush.plates('M-12 0V-6L-6-10H6L11-5V0Z', GUNMETAL);
    brush.orb(0, 0, 3.4, [WHITE, WARDEN_LIGHT, GILT.dark]);
  }),
  engine: piece(44, 26, (brush) => {
    brush.plates('M8 0V-7L20-11V0Z', BASALT);
    brush.plates('M-20 0V-8L-14-11H6L11-7V0Z', GUNMETAL);
    brush.neons('M20-8V0', WARDEN_LIGHT);
  }),
  eye: piece(38, 38, (brush) => {
    brush.orb(0, 0, 18, [WHITE, '#ffe9a0', WARDEN_LIGHT, '#c2481a', '#3a0f14']);
    brush.line(circle(0, 0, 12), '#a83c14', 0.5);
  }),
  pupil: piece(12, 24, (brush) => brush.fill('M0-11Q7 0 0 11Q-7 0 0-11Z', INK)),
  shutter: piece(40, 20, (brush) => {
    brush.plate('M-19 9V-9H19V9Z', GUNMETAL);
    brush.line('M-19-3H19M-19 2H19', INK, 0.7);
    brush.plate('M-19 9V6H19V9Z', GILT);
  }),
};
