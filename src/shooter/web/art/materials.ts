// What enemies are made of.
import { type Material, WHITE } from './palette.ts';

export const SINEW: Material = {
  rim: '#a88bb8',
  light: '#4d3a63',
  mid: '#2f2242',
  dark: '#1c142c',
};
export const CRIMSON: Material = {
  rim: '#ffc0b0',
  light: '#c2414f',
  mid: '#7a2342',
  dark: '#42142f',
};
export const ORCHID: Material = {
  rim: '#ffc8f6',
  light: '#a548ad',
  mid: '#632c7d',
  dark: '#35194d',
};
export const VENOM: Material = {
  rim: '#efffb0',
  light: '#7d9440',
  mid: '#435c35',
  dark: '#21332a',
};
export const RUST: Material = { rim: '#ffe0ad', light: '#d4692c', mid: '#8c3826', dark: '#4b1d22' };
export const IRON: Material = { rim: '#f0cbd8', light: '#82688a', mid: '#503d5e', dark: '#2b2038' };
export const BONE: Material = { rim: WHITE, light: '#e0cdf0', mid: '#9a7fb8', dark: '#57426f' };
export const BRASS: Material = {
  rim: '#fff6cf',
  light: '#d6a745',
  mid: '#8f632b',
  dark: '#4f3320',
};
