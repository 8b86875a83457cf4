import type { ModeHud } from '../../hud/index.tsx';
import { advice, choices, tips } from './advice.ts';
import { bulletins, chapter, ending } from './bulletins.ts';
import { EXPEDITION_COURSE } from './course.ts';
import { Chain, ScoreAndLives, Status } from './gauges.tsx';
import { Gear } from './gear.tsx';

/** On a phone that is held upright, the field's own labels are about six pixels high. */
const NARROW = matchMedia('(max-width: 500px)');

export const EXPEDITION_HUD: ModeHud = {
  oneScore: true,
  course: EXPEDITION_COURSE,
  Multiplier: Chain,
  Gauges: ScoreAndLives,
  Status,
  Gear,
  bulletins,
  advice,
  tips: (frame) => [...tips(frame), ...(NARROW.matches ? choices(frame) : [])],
  chapter,
  ending,
};
