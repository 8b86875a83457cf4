// A definition, as the kit's pages take a game.
import { modeOf, nameOf } from '../../define/definition.ts';
import { inputLayout } from '../../define/input.ts';
import { toGame } from '../../define/to-game.ts';
import { versionsOf } from '../../game/options.ts';
import type { GamePage } from '../game/game-page.ts';
import { SEAT_COLOURS } from '../ui/avatar.tsx';
import { actionsOf } from './controls/actions.ts';
import { HowToPlay } from './controls/how-to-play.tsx';
import { schemeOf } from './controls/scheme.ts';
import { Tagline } from './look/tagline.tsx';
import type { Views } from './picture/playfield.ts';
import type { DefinedFrame } from './picture/view-frame.ts';

export function pageOf(views: Views, revision: string): GamePage<DefinedFrame> {
  const { definition } = views;
  const { description, lowerIsBetter } = definition;
  const name = nameOf(definition);
  const scheme = schemeOf(definition.input);
  const colours = definition.colours?.seats ?? SEAT_COLOURS;
  return {
    game: { ...toGame(definition), revision },
    name,
    modes: { [modeOf(definition)]: { name, description: description ?? '' } },
    hasBots: definition.bot !== undefined,
    ...actionsOf(scheme, inputLayout(definition.input)),
    seatColour: (seat) => colours.at((seat - 1) % colours.length) ?? 'currentColor',
    Tagline: () => <Tagline description={description} />,
    HowToPlay: () => <HowToPlay {...{ scheme, description, lowerIsBetter }} />,
    older(mode) {
      const version = versionsOf(definition).find((each, age) => age > 0 && modeOf(each) === mode);
      return version && pageOf({ ...views, definition: version }, revision);
    },
    loadMatch: async () => (await import('./hud/match-parts.tsx')).matchParts(definition, scheme),
    async loadPlayfield() {
      // Only a head start: the playfield loads the view too, and reports a failure.
      views.loadView(definition.id)?.catch(() => {});
      const { createPlayfield } = await import('./picture/playfield.ts');
      return { createPlayfield: (host, options) => createPlayfield(host, options, views) };
    },
  };
}
