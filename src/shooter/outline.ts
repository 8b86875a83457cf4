// What a page knows of the shooter before it has the simulation. game.ts adds that.
import type { GameOutline } from '../kit/index.ts';
import { CONFIRMED_ONLY, eventKey } from './events.ts';
import {
  DIFFICULTIES,
  type GameEvent,
  type GameWorld,
  MODES,
  RULESET_IDS,
  TICKS_PER_SECOND,
} from './sim/index.ts';
import { shape } from './wire/messages.ts';

export const outline: GameOutline<GameWorld, GameEvent> = {
  ...shape,
  tickRate: TICKS_PER_SECOND,
  modes: MODES,
  leadingMode: 'expedition',
  cooperativeModes: ['expedition'],
  options: {
    expedition: { difficulty: { label: 'Difficulty', choices: DIFFICULTIES, default: 'normal' } },
  },
  hasRuleset: (id) => RULESET_IDS.includes(id),
  eventKey,
  confirmedEvents: CONFIRMED_ONLY,
};
