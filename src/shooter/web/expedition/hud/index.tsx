import type { ModeHud } from '../../hud/index.tsx';
import { advice, tips } from './advice.ts';
import { bulletins, chapter, ending } from './bulletins.ts';
import { EXPEDITION_COURSE } from './course.ts';
import { Chain, ScoreAndLives, Status } from './gauges.tsx';
import { Gear } from './gear.tsx';

export const EXPEDITION_HUD: ModeHud = {
  oneScore: true,
  course: EXPEDITION_COURSE,
  Multiplier: Chain,
  Gauges: ScoreAndLives,
  Status,
  Gear,
  bulletins,
  advice,
  tips,
  chapter,
  ending,
};
