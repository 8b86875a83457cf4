// What a defined game shows around its picture.
import './layout.css';
import { type GameDefinition, versionOf } from '../../../define/definition.ts';
import type { MatchParts } from '../../game/game-page.ts';
import { page } from '../../game/page.ts';
import { Controls } from '../controls/controls.tsx';
import type { Scheme } from '../controls/scheme.ts';
import type { DefinedFrame } from '../picture/view-frame.ts';
import { Clock, Scoreboard } from './scoreboard.tsx';

/** It goes by the seats and not by who is here, so that nobody's arrival moves the field. */
function scoresHeight(seats: number): number {
  // Two rows of two lines hold eight players, or four rows of one line sixteen.
  return seats > 4 ? 5.6 : 2.7;
}

export function matchParts(definition: GameDefinition, scheme: Scheme): MatchParts<DefinedFrame> {
  document.documentElement.style.setProperty('--scores', String(scoresHeight(page.game.seats)));
  return {
    Crew: Scoreboard,
    Gauges: Clock,
    Controls: (props) => <Controls {...props} scheme={scheme} />,
    async loadBot(ruleset) {
      const { toHostedGame } = await import('../../../define/to-hosted-game.ts');
      return toHostedGame(versionOf(definition, ruleset));
    },
  };
}
