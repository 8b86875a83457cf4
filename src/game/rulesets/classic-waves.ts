import { echelon, file, pincer, wall, wedge } from '../formations.ts';
import { EnemyKind } from '../kinds.ts';
import type { Formation, Squad } from '../ruleset.ts';
import { seconds } from '../units.ts';

const { basic, tracker, zigzag, fast, bomber, powArmour } = EnemyKind;

function squad(second: number, size: number, kind: number, formation: Formation): Squad {
  return { at: seconds(second), kind, formation, size };
}

/** One line a wave. No wave brings more than one kind that has not been seen before. */
export const CLASSIC_WAVES: readonly (readonly Squad[])[] = [
  // The opening wall lines up with the four seats, so that everyone's first shots land.
  [{ ...squad(1, 4, basic, wall), centred: true }, squad(6, 3, basic, file)],
  [squad(0, 3, basic, wedge), squad(3, 1, powArmour, file), squad(6, 4, basic, echelon)],
  [squad(0, 3, zigzag, file), squad(4, 5, basic, wedge), squad(8, 3, zigzag, file)],
  [squad(0, 2, tracker, pincer), squad(3, 4, basic, echelon), squad(7, 3, tracker, wedge)],
  [squad(0, 3, fast, file), squad(3, 4, basic, pincer), squad(8, 4, fast, file)],
  [squad(0, 1, bomber, wall), squad(2, 5, basic, wedge), squad(7, 4, zigzag, echelon)],
  [squad(0, 4, tracker, pincer), squad(3, 1, powArmour, file), squad(6, 5, fast, wedge)],
  [squad(0, 2, bomber, pincer), squad(3, 5, zigzag, file), squad(7, 4, tracker, wall)],
  [squad(0, 6, basic, wall), squad(4, 4, fast, pincer), squad(8, 5, zigzag, wedge)],
  [squad(0, 3, bomber, wedge), squad(4, 4, tracker, echelon), squad(8, 6, fast, file)],
];
