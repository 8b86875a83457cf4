import { circle } from '../brush.ts';
import { ease, noise } from '../noise.ts';
import { type Material, WHITE } from '../palette.ts';
import { shaded } from '../pixels.ts';
import { core, damageStates, piece } from './parts.ts';

export const ECLIPSE_LIGHT = '#b48cff';

const OBSIDIAN: Material = { rim: '#cdb8ff', light: '#4e3c84', mid: '#2c2152', dark: '#17112e' };
const GOLD: Material = { rim: '#fffbe0', light: '#f2cf6a', mid: '#b4832e', dark: '#654020' };
const SILVER: Material = { rim: WHITE, light: '#c9c2ea', mid: '#7a70ac', dark: '#433a70' };

const sun = core(ECLIPSE_LIGHT, (brush) => {
  brush.plates('M-36 0L-33-19L-25-26H25L33-19L36 0Z', OBSIDIAN);
  for (const side of [1, -1]) {
    brush.context.scale(side, 1);
    brush.plates('M-38-8L-35-20L-40-32L-27-27L-12-31L-24-20L-30-10Z', GOLD);
    brush.plates('M-40 0L-35-6L-29 0Z', SILVER);
    brush.seams('M-38-30L-25-20');
    brush.neons('M-32-17L-24-24', ECLIPSE_LIGHT, 0.9);
  }
  brush.neon(circle(0, 0, 28), '#ffe6b0', 2);
  brush.orb(0, 0, 27.4, ['#000000', '#000000', '#000000', '#05020e', '#2c1660']);
});

const corona = shaded(200, 200, 1, (u, v, add) => {
  const distance = Math.hypot(u - 0.5, v - 0.5) * 2 + 0.001;
  const rays = noise(((u - 0.5) / distance) * 9 + 9, ((v - 0.5) / distance) * 9 + 9, 3);
  add([255, 255, 255], 1);
  return (1 - ease(0.15, Math.min(1, 0.25 + rays), distance)) ** 1.5;
});

/** The pieces of a ring have its hub to their left. */
export const ECLIPSE = {
  sun: damageStates(sun),
  corona,
  iris: piece(36, 36, (brush) => {
    brush.neon(circle(0, 0, 11), WHITE, 0.9);
    brush.line('M0-17V-13M0 17V13M-17 0H-13M17 0H13', WHITE, 0.8);
    brush.fill('M0-9Q3 0 0 9Q-3 0 0-9Z', WHITE);
  }),
  sickle: piece(48, 50, (brush) => {
    brush.plate('M-2 8Q16 6 22-18Q12-4-2-6Z', GOLD);
    brush.plate('M-11-20L-4-23Q4 0-4 23L-11 20Q-4 0-11-20Z', OBSIDIAN);
    brush.neon('M-5.5-12Q-2.5 0-5.5 12', ECLIPSE_LIGHT, 1);
  }),
  scythe: piece(76, 60, (brush) => {
    brush.plate('M-3-12Q26-12 36 24Q20 3-3 6Z', SILVER);
    brush.plate('M-3-12Q16-12 26 2Q12-4-3 0Z', OBSIDIAN);
    brush.plate('M-9-26L-3-28Q4 0-3 28L-9 26Q-4 0-9-26Z', OBSIDIAN);
    brush.plate('M-19 0L-4-7L4 0L-4 7Z', GOLD);
    brush.orb(-4, 0, 2.6, [WHITE, ECLIPSE_LIGHT, OBSIDIAN.mid]);
    brush.neon('M-5-22L-3.6-11M-5 22L-3.6 11', ECLIPSE_LIGHT, 0.8);
  }),
};
