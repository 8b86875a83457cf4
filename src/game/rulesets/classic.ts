import { sineWave, straight, tracking, zigzag } from '../movements.ts';
import type { Ruleset } from '../ruleset.ts';
import { PIXEL, seconds } from '../units.ts';
import { CLASSIC_WAVES } from './classic-waves.ts';

const AIMED = [0];
const PAIR = [-4, 4];

const FAST_SWAY = 110 * PIXEL;

export const CLASSIC_1: Ruleset = {
  id: 'classic-1',
  spareLives: 3,
  ship: {
    width: 64 * PIXEL,
    height: 30 * PIXEL,
    speed: 360,
    entryX: 200 * PIXEL,
    entryY: [480 * PIXEL, 600 * PIXEL, 360 * PIXEL, 720 * PIXEL],
    entryShield: seconds(2),
    damageShield: seconds(0.75),
    respawnDelay: seconds(1.5),
  },
  enemySize: { width: 40 * PIXEL, height: 40 * PIXEL },
  missileSize: { width: 16 * PIXEL, height: 8 * PIXEL },
  weapons: [{ name: 'Standard', damage: 20, cooldown: seconds(0.3), speed: 600 }],
  enemies: [
    {
      name: 'Basic',
      points: 100,
      health: 40,
      speed: 120,
      movement: straight,
      sway: 0,
      firesEvery: seconds(2.5),
      volley: AIMED,
    },
    {
      name: 'Tracker',
      points: 150,
      health: 35,
      speed: 100,
      movement: tracking(150, seconds(0.25)),
      sway: 0,
      firesEvery: seconds(2),
      volley: AIMED,
    },
    {
      name: 'Zigzag',
      points: 120,
      health: 30,
      speed: 140,
      movement: zigzag(300, seconds(0.8)),
      sway: 240 * PIXEL,
      firesEvery: seconds(3),
      volley: AIMED,
    },
    {
      name: 'Fast',
      points: 180,
      health: 25,
      speed: 220,
      movement: sineWave(FAST_SWAY, seconds(2)),
      sway: FAST_SWAY,
      firesEvery: seconds(1.5),
      volley: AIMED,
    },
    {
      name: 'Bomber',
      points: 250,
      health: 80,
      speed: 80,
      movement: straight,
      sway: 0,
      firesEvery: seconds(1),
      volley: PAIR,
    },
    {
      name: 'POW armour',
      points: 200,
      health: 60,
      speed: 90,
      movement: straight,
      sway: 0,
      firesEvery: seconds(4),
      volley: AIMED,
    },
  ],
  enemyEntryX: 1950 * PIXEL,
  enemyMissile: { speed: 380, damage: 20 },
  beams: [{ charge: seconds(0.6) }, { charge: seconds(1.3) }, { charge: seconds(2.2) }],
  bosses: [{ name: 'Warden' }, { name: 'Hydra' }, { name: 'Eclipse' }],
  contactDamage: 15,
  caps: { enemies: 16, enemyMissiles: 32 },
  waves: {
    script: CLASSIC_WAVES,
    loopFrom: 6,
    largestSquad: 8,
    breather: seconds(2.5),
    bonus: 500,
  },
};
