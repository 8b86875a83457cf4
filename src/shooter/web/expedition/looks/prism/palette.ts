import type { Material } from '../toolkit/index.ts';

export const IVORY: Material = {
  rim: '#fffdf2',
  light: '#e9e2cb',
  mid: '#a59f93',
  dark: '#4c4a5c',
};
export const GOLD: Material = { rim: '#fff3c0', light: '#f2c95c', mid: '#b07f2c', dark: '#573a1a' };
export const JADE: Material = { rim: '#d8fff2', light: '#4f9c98', mid: '#235a66', dark: '#0b222f' };
export const GLASS: Material = {
  rim: '#ffffff',
  light: '#dcd0ff',
  mid: '#9d8ce8',
  dark: '#54489e',
};
export const LIGHT = '#8affe0';
export const SPECTRUM = ['#ff7a9c', '#ffc46b', '#b6ff7a', '#6be6ff', '#a48cff'];
