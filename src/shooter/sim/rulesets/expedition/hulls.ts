import type { Hull } from '../../expedition/content.ts';
import { Weapon } from '../../model/kinds.ts';

/** In the order of the skins. */
export const HULLS: readonly Hull[] = [
  { id: 'dart', name: 'Dart', strength: 'Steady', cost: 'Plain', gun: Weapon.standard },
];
