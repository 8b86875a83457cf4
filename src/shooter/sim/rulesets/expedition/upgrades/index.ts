import type { Upgrade } from '../../../expedition/content.ts';

export const UPGRADES: readonly Upgrade[] = [
  {
    id: 'ricochet',
    name: 'Ricochet',
    text: 'Shots bounce off walls',
    onShot(_, missile) {
      missile.bounces += 2;
    },
  },
  {
    id: 'lance',
    name: 'Lance',
    text: 'Shots pass through enemies',
    onShot(_, missile) {
      missile.pierces += 2;
    },
  },
  {
    id: 'plating',
    name: 'Plating',
    text: 'Take less damage',
    tune: (rules) => ({ ...rules, damageTaken: (rules.damageTaken * 3) >> 2 }),
  },
];
