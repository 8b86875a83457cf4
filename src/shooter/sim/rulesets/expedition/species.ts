// The creatures that any sector may use.
import type { Species } from '../../expedition/content.ts';
import {
  anchored,
  crawl,
  cruise,
  every,
  fan,
  sway,
  track,
  turnToPilot,
  unlock,
  volley,
} from '../../expedition/creatures/behaviours.ts';
import { PIXEL, seconds } from '../../math/units.ts';
import { EnemyShot, PowerUpKind } from '../../model/kinds.ts';

export const box = (width: number, height: number) => ({
  width: width * PIXEL,
  height: height * PIXEL,
});
export const disc = (diameter: number) => ({ ...box(diameter, diameter), round: true });

/** Comes in long files, and never fires. */
export const MITE: Species = {
  id: 'mite',
  ...disc(48),
  health: 10,
  points: 50,
  behaviours: [cruise(330), sway(50, seconds(2), seconds(0.27))],
};

export const SCOUT: Species = {
  id: 'scout',
  ...box(64, 44),
  health: 30,
  points: 100,
  behaviours: [
    cruise(250),
    every(seconds(3), volley(), { first: seconds(0.8), stagger: seconds(0.3) }),
  ],
};

/** Meant to come from behind, where only a pod on the tail reaches it. */
export const STALKER: Species = {
  id: 'stalker',
  ...box(68, 44),
  health: 30,
  points: 200,
  behaviours: [cruise(150), track(70), every(seconds(2.5), volley({ speed: 320 }))],
};

export const GUNSHIP: Species = {
  id: 'gunship',
  ...box(132, 84),
  health: 220,
  points: 600,
  behaviours: [
    cruise(130),
    every(seconds(2.4), volley({ shot: EnemyShot.orb, speed: 280, angles: fan(5, 18) })),
  ],
};

export const TURRET: Species = {
  id: 'turret',
  ...box(60, 52),
  grounded: true,
  health: 40,
  points: 150,
  behaviours: [
    anchored,
    turnToPilot(160),
    every(seconds(2.4), volley({ direction: 'aim', speed: 340 })),
  ],
};

export const CRAWLER: Species = {
  id: 'crawler',
  ...box(64, 48),
  grounded: true,
  health: 50,
  points: 200,
  behaviours: [crawl(70), every(seconds(3), volley({ angles: fan(2, 14), speed: 320 }))],
};

/** Shooting it opens the locked doors of its piece. */
export const LOCK: Species = {
  id: 'lock',
  ...disc(56),
  harmless: true,
  health: 40,
  points: 300,
  behaviours: [anchored],
  onDeath: unlock,
};

const carrier = (id: string, drop: number): Species => ({
  id,
  ...box(64, 56),
  harmless: true,
  health: 20,
  points: 100,
  drop,
  behaviours: [anchored, sway(14, seconds(2))],
});

export const REPAIR_CRATE = carrier('repair-crate', PowerUpKind.health);
export const GUN_CRATE = carrier('gun-crate', PowerUpKind.weaponLevel);
