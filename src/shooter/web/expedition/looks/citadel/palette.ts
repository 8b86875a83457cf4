import type { Material } from '../toolkit/index.ts';

export const OBSIDIAN: Material = {
  rim: '#e6d2ff',
  light: '#6a5a8c',
  mid: '#372b52',
  dark: '#130d24',
};
export const SILVER: Material = {
  rim: '#ffffff',
  light: '#dfdcf0',
  mid: '#9490b4',
  dark: '#45405f',
};
export const REGAL: Material = {
  rim: '#ffd9f4',
  light: '#b455c8',
  mid: '#722a8f',
  dark: '#33124a',
};
export const GILT: Material = { rim: '#fff0b8', light: '#eebb4c', mid: '#a86f24', dark: '#4d2c14' };
export const EMBER = '#ffb13c';
export const ROYAL = '#d08cff';
