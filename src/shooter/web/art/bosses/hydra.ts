import { circle } from '../brush.ts';
import { GUNMETAL, INK, type Material, WHITE } from '../palette.ts';
import { core, damageStates, piece } from './parts.ts';

export const HYDRA_LIGHT = '#b6ff3c';

const JADE: Material = { rim: '#d0ffe8', light: '#3fae92', mid: '#1f6c68', dark: '#123a44' };
const HIDE: Material = { rim: '#7fc4b4', light: '#27605e', mid: '#173c46', dark: '#0e222e' };
const IVORY: Material = { rim: WHITE, light: '#efe8c8', mid: '#b0a888', dark: '#66624f' };

const chest = core(HYDRA_LIGHT, (brush) => {
  brush.plates('M-36 0Q-38-26-22-29H22Q38-27 38 0Z', HIDE);
  brush.glow(-9, 0, 30, HYDRA_LIGHT);
  brush.orb(-9, 0, 17, [WHITE, '#eaffa0', HYDRA_LIGHT, '#3f9a2a', '#143c22']);
  brush.line('M-22-8l7 3l3 5M-3 14l-3-7l4-5M-20 10l6-4M1-12l-6 5', '#3f8a24', 0.8);
  for (const x of [24, 15, 6]) {
    brush.plates(
      `M${x + 2} 0Q${x + 4} -12 ${x - 2} -22L${x + 8} -26Q${x + 15} -12 ${x + 14} 0Z`,
      JADE,
    );
  }
  brush.neons('M15-14l1 7M24-14l1 7M33-13l1 6', HYDRA_LIGHT, 0.9);
  for (const x of [-1, -12, -23]) {
    brush.plates(`M${x + 5} -24Q${x + 3} -12 ${x - 5} -6Q${x - 1} -14 ${x - 2} -24Z`, IVORY);
  }
  brush.plates('M-39-2Q-40-26-28-30H-8L-14-21Q-30-21-33-10Z', JADE);
  brush.plates('M-11-21L-6-31H14L10-21Z', JADE);
  brush.plates('M12-21L16-30H30L38-20L26-22Z', GUNMETAL);
  brush.plates('M-39-2L-34-14L-29-11Z', IVORY);
  brush.seams('M-26-29L-22-21M-35-21L-30-17M2-30L0-22');
});

const skull = piece(68, 44, (brush) => {
  brush.plate('M6-6Q18-20 33-20Q22-13 17 0Z', IVORY);
  brush.plate('M10 0L30-5L22 4L29 9L10 9Z', HIDE);
  for (const x of [-27, -20, -14, -8]) brush.plate(`M${x} 2l1.5 ${x < -25 ? 10 : 6}l3-8Z`, IVORY);
  brush.plate('M-32 4L-29-3L-14-7L-4-12L12-10L19-1L14 8L2 6L-6 3Z', JADE);
  brush.plate('M-16-6L-5-13L4-19L3-12L13-11L4-6Z', GUNMETAL);
  brush.fill('M-14-4L2-7L-1-1H-8Z', INK);
  brush.neon('M-10-3.4L-1-4.6', HYDRA_LIGHT, 2);
  brush.line('M-27-1l3-1M6-3l3 8M11-5l3 8', INK, 0.8);
});

export const HYDRA = {
  chest: damageStates(chest),
  skull: damageStates(skull),
  /** Its hinge is at its centre. */
  jaw: piece(76, 20, (brush) => {
    for (const x of [-32, -25, -18]) brush.plate(`M${x} 2l1-7l3 7Z`, IVORY);
    brush.plate('M-36 0L-14 2L0-4L6 2L-2 9L-28 6Z', HIDE);
  }),
  vertebra: piece(24, 40, (brush) => {
    brush.plate('M-4-7L8-19L5-6Z', IVORY);
    brush.plate('M-11-6H0V6H-11Z', GUNMETAL);
    brush.plate('M-7-9Q0-12 7-10L4 0L7 10Q0 12-7 9Q-10 0-7-9Z', JADE);
    brush.plate('M-8 4H5L7 10Q0 12-7 9Z', HIDE);
    brush.fill(circle(-2, -2, 2.8), INK);
    brush.neon('M-2-3v2', HYDRA_LIGHT, 1.6);
  }),
  fin: piece(84, 76, (brush) => {
    brush.fill('M-38 34L-12-34Q0-12 20-26Q18-2 39 0Q22 14 30 30Z', '#1c5a52b0');
    brush.neon('M-12-33Q0-12 20-26Q18-2 39 0Q22 14 30 30', '#5c9c34', 0.7);
    for (const tip of ['-12-36', '22-28', '41 0']) brush.plate(`M-40 32L${tip}L-33 35Z`, HIDE);
  }),
};
