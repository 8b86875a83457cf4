import '../ui/gold.css';
import './challenge-terms.css';
import type { ComponentChildren } from 'preact';
import type { ChallengeView } from '../../client/room-view.ts';
import { challengePath, Link, replayPath } from '../browser/router.tsx';
import {
  describeAttempts,
  describePauses,
  EACH_START_COUNTS,
  formatZoned,
} from '../challenges/wording.ts';
import { t } from '../game/wording.ts';
import { whyUnranked } from './ranking.ts';

interface TermsProps {
  challenge: ChallengeView;
  /** The line about the ghost. */
  children: ComponentChildren;
}

/** What a pilot should know of a room with a fixed seed before the start. */
export function ChallengeTerms({ challenge, children }: TermsProps) {
  const { id, name, beat, closesAt, attempts, attemptsLeft, ranking } = challenge;
  const ranked = ranking === 'ranked';
  return (
    <section class="room-challenge panel gilded" aria-label="Challenge">
      <div>
        <p class="caption">{id ? 'Challenge' : 'Same seed'}</p>
        <h2>
          <Link href={id ? challengePath(id) : replayPath(beat)} newTab>
            <bdi>{name || 'Beat this run'}</bdi>
          </Link>
        </h2>
      </div>
      <ul>
        <li class="room-ghost">{children}</li>
        <li>
          <b>{ranked ? 'This run is ranked.' : `This run is unranked: ${whyUnranked(ranking)}.`}</b>
          {ranked && closesAt !== null && ` Start before ${formatZoned(closesAt)}.`}
        </li>
        {attempts !== null && ['ranked', 'bots', 'crewmate'].includes(ranking) && (
          <li>
            <b>{describeAttempts(attempts, attemptsLeft)}.</b>{' '}
            {ranked ? EACH_START_COUNTS : 'This run uses none.'}
          </li>
        )}
        <li>
          {ranked || ranking === 'noAttempts'
            ? describePauses(challenge.pauses, challenge.pauseSeconds)
            : t('Play it as often as you like.')}
        </li>
      </ul>
    </section>
  );
}
