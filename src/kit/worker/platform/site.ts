import { type HostedGame, wordsOf } from '../../game/hosted-game.ts';
import { settingsOf } from './settings.ts';

/** What the site calls itself. It is the operator's text, so escape it wherever it goes. */
export const siteName = (env: object, game: HostedGame): string =>
  settingsOf(env).SITE_NAME ?? wordsOf(game).title;

/** Whether only those who were given the join code may see and play. */
export const isPrivate = (env: object): boolean => settingsOf(env).JOIN_CODE !== undefined;
