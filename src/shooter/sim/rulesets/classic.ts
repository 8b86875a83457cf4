import { PIXEL, seconds } from '../math/units.ts';
import { PowerUpKind } from '../model/kinds.ts';
import type { Ruleset } from '../model/ruleset.ts';
import { CLASSIC_BOSSES } from './classic-bosses.ts';
import { CLASSIC_WAVES } from './classic-waves.ts';
import { sineWave, straight, tracking, zigzag } from './movements.ts';

/** An enemy that flies straight and fires one aimed shot. */
const PLAIN = { movement: straight, sway: 0, volley: [0] };
const PAIR = [-4, 4];

const ONE_WAY = [[0], [0], [0], [0]];
const THREE_WAYS = [0, -15, 15];
const FIVE_WAYS = [...THREE_WAYS, -30, 30];

const size = (width: number, height: number) => ({ width: width * PIXEL, height: height * PIXEL });

const { health, speed, weaponLevel, force, bits } = PowerUpKind;

const FAST_SWAY = 110 * PIXEL;

export const CLASSIC_1: Ruleset = {
  id: 'classic-1',
  keyframeVersion: 1,
  shotKinds: 7,
  spareLives: 3,
  ship: {
    ...size(64, 30),
    speed: 360,
    speedLevels: 3,
    speedRise: 50,
    entryX: 200 * PIXEL,
    entryY: [480 * PIXEL, 600 * PIXEL, 360 * PIXEL, 720 * PIXEL],
    entryShield: seconds(2),
    damageShield: seconds(0.75),
    respawnDelay: seconds(1.5),
    levelsLost: 1,
    revive: { range: 100 * PIXEL, time: seconds(2), health: 50 },
  },
  enemySize: size(40, 40),
  missileSize: size(16, 8),
  weapons: [
    { name: 'Standard', damage: 20, cooldown: seconds(0.25), speed: 600, ways: ONE_WAY, fuel: 0 },
    {
      name: 'Spread',
      damage: 8,
      cooldown: seconds(0.4),
      speed: 550,
      ways: [THREE_WAYS, THREE_WAYS, THREE_WAYS, FIVE_WAYS],
      fuel: 0,
    },
    { name: 'Laser', damage: 12, cooldown: seconds(0.18), speed: 1300, ways: ONE_WAY, fuel: 0 },
    {
      name: 'Missile',
      damage: 50,
      cooldown: seconds(1.5),
      speed: 350,
      ways: ONE_WAY,
      fuel: seconds(5),
    },
  ],
  weaponLevels: [
    { damage: 100, cooldown: 100 },
    { damage: 115, cooldown: 95 },
    { damage: 130, cooldown: 90 },
    { damage: 150, cooldown: 85 },
  ],
  homingTurn: 160,
  beams: [
    { ...size(70, 20), charge: seconds(0.6), damage: 50, speed: 1200, pierces: false },
    { ...size(130, 44), charge: seconds(1.3), damage: 100, speed: 1300, pierces: true },
    { ...size(220, 84), charge: seconds(2.2), damage: 250, speed: 1400, pierces: true },
  ],
  force: {
    ...size(32, 32),
    damagePerSecond: 18,
    shotSpeed: 700,
    contactDamage: 30,
    contactCooldown: seconds(0.5),
    ways: [[0], PAIR],
    speed: 1000,
    reach: 650 * PIXEL,
    climb: 160,
  },
  bit: {
    ...size(24, 24),
    damagePerSecond: 10,
    shotSpeed: 700,
    contactDamage: 15,
    contactCooldown: seconds(0.5),
    orbit: 50 * PIXEL,
    period: seconds(2),
  },
  powerUps: {
    ...size(24, 24),
    dropPercent: 8,
    bag: [health, health, speed, speed, weaponLevel, weaponLevel, weaponLevel, force, force, bits],
    life: seconds(10),
    reserved: seconds(6),
    speed: 140,
    reach: 20 * PIXEL,
    health: 25,
    substitutes: [weaponLevel, force, bits, speed],
    points: 200,
  },
  enemies: [
    { ...PLAIN, name: 'Basic', points: 100, health: 40, speed: 120, firesEvery: seconds(2.5) },
    {
      ...PLAIN,
      name: 'Tracker',
      points: 150,
      health: 35,
      speed: 100,
      movement: tracking(150, seconds(0.25)),
      firesEvery: seconds(2),
    },
    {
      ...PLAIN,
      name: 'Zigzag',
      points: 120,
      health: 30,
      speed: 140,
      movement: zigzag(300, seconds(0.8)),
      sway: 240 * PIXEL,
      firesEvery: seconds(3),
    },
    {
      ...PLAIN,
      name: 'Fast',
      points: 180,
      health: 25,
      speed: 220,
      movement: sineWave(FAST_SWAY, seconds(2)),
      sway: FAST_SWAY,
      firesEvery: seconds(1.5),
    },
    {
      ...PLAIN,
      name: 'Bomber',
      points: 250,
      health: 80,
      speed: 80,
      firesEvery: seconds(1),
      volley: PAIR,
    },
    {
      ...PLAIN,
      name: 'POW armour',
      points: 200,
      health: 60,
      speed: 90,
      firesEvery: seconds(4),
      carrier: true,
    },
  ],
  enemyEntryX: 1950 * PIXEL,
  enemyMissile: { speed: 440, damage: 20 },
  contactDamage: 15,
  caps: { enemies: 16, enemyMissiles: 32 },
  waves: {
    script: CLASSIC_WAVES,
    largestSquad: 8,
    linger: seconds(8),
    breather: seconds(3),
    bonus: 500,
  },
  pressure: {
    base: { health: 100, fireRate: 100, shotSpeed: 100 },
    perStage: { health: 50, fireRate: 40, shotSpeed: 28 },
    perLap: { health: 30, fireRate: 40, shotSpeed: 20 },
    perPilot: { health: 35, fireRate: 20, shotSpeed: 0 },
    most: { health: 315, fireRate: 300, shotSpeed: 300 },
  },
  bossFight: {
    ...size(150, 120),
    points: 5000,
    health: 600,
    healthPerPilot: 1400,
    healthPerBossBeaten: 1500,
    phasesFrom: [65, 30],
    warning: seconds(3),
    entrance: seconds(2),
    entranceSpeed: 320,
    breather: seconds(4),
    lives: 1,
  },
  bosses: CLASSIC_BOSSES,
};
