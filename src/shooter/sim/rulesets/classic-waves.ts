import { BossKind, EnemyKind } from '../model/kinds.ts';
import type { WaveScript } from '../model/ruleset.ts';
import {
  claw,
  column,
  diamond,
  echelon,
  file,
  funnel,
  pincer,
  snake,
  wall,
  wedge,
} from './formations.ts';
import { squad, wave } from './script.ts';

const { basic, tracker, zigzag, fast, bomber, powArmour } = EnemyKind;

/** A POW armour flies ahead of each boss, for a last chance to rearm. */
function bossWave(boss: number): WaveScript {
  return { squads: [squad(0, 1, powArmour, wall)], boss };
}

/** No wave brings more than one kind that has not been seen before. */
export const CLASSIC_WAVES: readonly WaveScript[] = [
  // The opening wall lines up with the four seats, so everyone's first shots land and win a power-up.
  wave({ ...squad(1, 4, basic, wall), centred: true, carriers: 2 }, squad(6, 3, basic, file)),
  wave(squad(0, 3, basic, wedge), squad(3, 1, powArmour, file), squad(6, 4, basic, echelon)),
  wave(squad(0, 3, zigzag, file), squad(3, 4, basic, diamond), squad(7, 3, zigzag, file)),
  wave(squad(0, 2, tracker, pincer), squad(3, 4, basic, column), squad(7, 3, tracker, wedge)),
  wave(
    squad(0, 3, fast, file),
    squad(2, 1, powArmour, file),
    squad(4, 4, basic, pincer),
    squad(8, 3, fast, file),
  ),
  wave(squad(0, 1, bomber, wall), squad(2, 5, basic, snake), squad(7, 3, zigzag, echelon)),
  // Easy targets, to build a combo on.
  wave(squad(0, 6, basic, column), squad(3, 1, powArmour, file), squad(6, 6, basic, claw)),
  wave(squad(0, 4, tracker, funnel), squad(4, 4, zigzag, file), squad(8, 4, fast, wedge)),
  wave(
    squad(0, 2, bomber, pincer),
    squad(2, 5, basic, wedge),
    squad(5, 1, powArmour, file),
    squad(8, 4, fast, pincer),
  ),
  bossWave(BossKind.warden),
  // The second stage is about speed, and threats from two heights at once.
  wave(squad(0, 6, basic, funnel), squad(3, 1, powArmour, file), squad(7, 5, fast, snake)),
  wave(squad(0, 4, zigzag, pincer), squad(4, 5, zigzag, file), squad(7, 4, tracker, diamond)),
  wave(
    squad(0, 5, fast, file),
    squad(3, 5, fast, echelon),
    squad(6, 4, fast, pincer),
    squad(9, 4, fast, wedge),
  ),
  wave(
    squad(0, 4, basic, wall),
    squad(1, 2, bomber, column),
    squad(4, 1, powArmour, file),
    squad(7, 4, tracker, claw),
  ),
  wave(squad(0, 8, basic, diamond), squad(5, 7, basic, snake)),
  wave(squad(0, 6, tracker, funnel), squad(4, 4, fast, column), squad(7, 5, zigzag, wedge)),
  wave(
    squad(0, 3, bomber, echelon),
    squad(3, 1, powArmour, file),
    squad(5, 4, zigzag, pincer),
    squad(8, 4, fast, file),
  ),
  wave(
    squad(0, 6, basic, claw),
    squad(3, 4, tracker, column),
    squad(6, 5, fast, wedge),
    squad(8, 3, zigzag, file),
  ),
  wave(
    squad(0, 5, tracker, wedge),
    squad(2, 2, bomber, pincer),
    squad(5, 1, powArmour, file),
    squad(7, 6, fast, funnel),
  ),
  bossWave(BossKind.hydra),
  // The third is about armour: Bombers behind screens of lighter ships.
  wave(
    squad(0, 7, basic, wedge),
    squad(2, 2, bomber, column),
    squad(4, 1, powArmour, file),
    squad(7, 5, zigzag, snake),
  ),
  wave(squad(0, 6, fast, pincer), squad(3, 6, tracker, claw), squad(7, 6, fast, column)),
  wave(squad(0, 6, basic, wall), squad(1, 3, bomber, wedge), squad(7, 6, zigzag, column)),
  wave(
    squad(0, 6, zigzag, file),
    squad(3, 1, powArmour, file),
    squad(4, 6, zigzag, pincer),
    squad(8, 5, fast, echelon),
  ),
  wave(squad(0, 8, basic, column), squad(3, 2, powArmour, pincer), squad(6, 8, basic, claw)),
  wave(squad(0, 4, bomber, funnel), squad(4, 6, fast, snake), squad(7, 4, tracker, diamond)),
  wave(
    squad(0, 6, tracker, wall),
    squad(3, 6, fast, funnel),
    squad(5, 1, powArmour, file),
    squad(7, 6, zigzag, wedge),
  ),
  wave(
    squad(0, 4, bomber, diamond),
    squad(2, 6, basic, pincer),
    squad(6, 5, tracker, echelon),
    squad(9, 4, fast, file),
  ),
  wave(
    squad(0, 6, fast, claw),
    squad(2, 3, bomber, wall),
    squad(4, 1, powArmour, file),
    squad(6, 6, tracker, funnel),
    squad(8, 5, zigzag, file),
  ),
  bossWave(BossKind.eclipse),
];
