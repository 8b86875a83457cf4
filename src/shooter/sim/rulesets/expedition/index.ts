import type { Content, Terms } from '../../expedition/content.ts';
import { expeditionRuleset, speciesIn } from '../../expedition/systems.ts';
import { PIXEL, seconds } from '../../math/units.ts';
import { PowerUpKind } from '../../model/kinds.ts';
import { type Ruleset, row } from '../../model/ruleset.ts';
import { CLASSIC_1 } from '../classic.ts';
import { HULLS } from './hulls.ts';
import { SECTORS } from './sectors/index.ts';
import { box } from './species.ts';
import { UPGRADES } from './upgrades/index.ts';

const pressure = (health: number, fireRate: number, shotSpeed: number) => ({
  health,
  fireRate,
  shotSpeed,
});

const TERMS: readonly Terms[] = [
  { risk: 'None', reward: 'None' },
  { risk: 'A harder lap', reward: 'More points', repairs: true, lives: 1 },
  {
    risk: 'Slightly heavier fire',
    reward: 'Full repair',
    pressure: { fireRate: 5 },
    repairs: true,
  },
  { risk: 'Faster shots', reward: 'A spare life', pressure: { shotSpeed: 25 }, lives: 1 },
  { risk: 'Tougher enemies', reward: 'A second upgrade', pressure: { health: 40 }, drafts: 1 },
  { risk: 'Much heavier fire', reward: 'Points × 1.5', pressure: { fireRate: 35 }, score: 50 },
];

const CONTENT: Content = {
  sectors: SECTORS,
  lapLength: 6,
  species: speciesIn(SECTORS),
  hulls: HULLS,
  upgrades: UPGRADES,
  terms: TERMS,
  difficulties: [
    { pressure: pressure(85, 70, 85), lives: [5, 6, 7, 8], damage: 65 },
    { pressure: pressure(100, 100, 100), lives: [2, 2, 2, 2], damage: 100 },
    { pressure: pressure(115, 135, 120), lives: [1, 1, 1, 1], damage: 130 },
  ],
  pressure: {
    perSector: pressure(26, 25, 9),
    perLap: pressure(110, 70, 30),
    byCrew: [
      pressure(100, 112, 100),
      pressure(150, 140, 100),
      pressure(195, 147, 100),
      pressure(240, 143, 100),
    ],
    bossHealth: [100, 108, 115, 120],
    damageRise: [28, 9, 15, 22],
    rage: { after: seconds(60), rise: 5, most: 250 },
  },
  damage: { shot: 20, shell: 35, ray: 45, contact: 25, terrain: 25 },
  currentSpeed: 200,
  rescueTime: seconds(3),
};

/** The pod is silent too while the cannon charges, so a full beam must be worth both. */
const BEAM_DAMAGE = [55, 125, 360];

/** Classic's ships and weapons, with changes. Its waves, enemies and bosses go unused. */
const SHARED: Ruleset = {
  ...CLASSIC_1,
  id: 'expedition-1',
  keyframeVersion: 2,
  ship: {
    ...CLASSIC_1.ship,
    speed: 420,
    speedLevels: 0,
    damageShield: seconds(1),
    revive: { range: 130 * PIXEL, time: seconds(3), health: 35 },
  },
  weapons: CLASSIC_1.weapons.map((gun) => ({ ...gun, speed: gun.speed + 500 })),
  homingTurn: 280,
  beams: CLASSIC_1.beams.map((beam, level) => ({ ...beam, damage: row(BEAM_DAMAGE, level) })),
  force: { ...CLASSIC_1.force, ...box(44, 44), damagePerSecond: 50, shotSpeed: 1100 },
  powerUps: {
    ...CLASSIC_1.powerUps,
    speed: 180,
    reach: 36 * PIXEL,
    reserved: 0,
    health: 35,
    substitutes: [PowerUpKind.weaponLevel, PowerUpKind.force, PowerUpKind.health],
    points: 0,
  },
  caps: { enemies: 48, enemyMissiles: 220 },
};

export const EXPEDITION_1 = expeditionRuleset(SHARED, CONTENT);
