import type { ChallengeView } from '../../client/room-view.ts';
import { t } from '../game/wording.ts';

type Unranked = Exclude<ChallengeView['ranking'], 'ranked'>;

const CAUSES: Record<Unranked, string> = {
  noChallenge: 'the seed is known',
  upcoming: 'the challenge is not open yet',
  closed: 'the challenge has closed',
  withdrawn: 'the challenge was changed or deleted',
  oldRules: 'the rules of the challenge are gone',
  bots: 'bots are playing',
  noAttempts: 'you have no attempts left',
  crewmate: 'another player has no attempts left',
  late: 'the match had begun',
};

export const whyUnranked = (ranking: Unranked): string => t(CAUSES[ranking]);
