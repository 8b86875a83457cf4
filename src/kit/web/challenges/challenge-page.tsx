import '../ui/gold.css';
import type { ComponentChildren } from 'preact';
import type { ChallengeInfo } from '../../api/challenges.ts';
import { PAUSE_ALLOWANCE } from '../../api/pauses.ts';
import { dailyStart } from '../../api/text/challenge-ids.ts';
import { describePicks } from '../../game/options.ts';
import { challengePath, Link, playPath } from '../browser/router.tsx';
import { modeName, page } from '../game/page.ts';
import { t } from '../game/wording.ts';
import { LoadingPage } from '../screen/message-page.tsx';
import { RetryPage } from '../screen/retry-page.tsx';
import { Screen } from '../screen/screen.tsx';
import { isRefusal } from '../state/http.ts';
import { formatNumber } from '../ui/format.ts';
import { CopyField } from '../ui/forms/copy-field.tsx';
import { Lettering } from '../ui/lettering.tsx';
import { ChallengeBoard } from './challenge-board.tsx';
import { Countdown, type Timed } from './clock.tsx';
import { DayLinks } from './day-picker.tsx';
import { NoSuchChallenge } from './missing.tsx';
import { useChallenge } from './use-challenge.ts';
import {
  canRank,
  describePauses,
  EACH_START_COUNTS,
  formatRank,
  formatStreak,
  formatZoned,
  hasJustClosed,
} from './wording.ts';

const STATE_NAMES = { upcoming: 'Coming', open: 'Open', closed: 'Closed' };

type Props = { challenge: Timed<ChallengeInfo> };

export function ChallengePage({ id }: { id: string }) {
  const { answer: challenge, error, retry } = useChallenge(id);
  if (isRefusal(error, 'challenge_not_found')) return <NoSuchChallenge id={id} />;
  if (error) return <RetryPage title="Could not load" error={error} onRetry={retry} />;
  if (!challenge) return <LoadingPage failed={false} />;

  const { name, mode, options, state } = challenge;
  const corner = (
    <Link href="/challenges" class="button small">
      Challenges
    </Link>
  );
  return (
    <Screen title={name} class="leaderboard challenge" corner={corner}>
      <header class="challenge-head">
        <div>
          <p class="caption">
            <span class="tag" data-state={state}>
              {STATE_NAMES[state]}
            </span>{' '}
            {[modeName(mode), ...describePicks(page.game, mode, options)].join(' · ')}
          </p>
          <h1>
            <bdi>{name}</bdi>
          </h1>
        </div>
        {dailyStart(challenge.id) !== null && (
          <nav aria-label="Days">
            <DayLinks opensAt={challenge.opensAt} now={challenge.now} />
          </nav>
        )}
      </header>
      <section class="challenge-terms panel gilded" aria-label="Terms">
        <Standing challenge={challenge} />
        <WayIn challenge={challenge} />
        <Rules challenge={challenge} />
        <CopyField
          label={state === 'closed' ? 'Link to the results' : t('Link to play it')}
          text={location.origin + (state === 'closed' ? challengePath : playPath)(challenge.id)}
          verb="Copy link"
          copied="Copied. Send it to a friend."
        />
      </section>
      <ChallengeBoard key={challenge.id} challenge={challenge} />
    </Screen>
  );
}

function Figure({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <div>
      <dt class="caption">{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}

function Standing({ challenge }: Props) {
  const { id, state, opensAt, closesAt, attempts, you, leaders } = challenge;
  const [leader] = leaders;
  return (
    <dl class="challenge-figures">
      {state === 'upcoming' && (
        <Figure label="Opens in">
          <Countdown clock={challenge} to={opensAt} />
        </Figure>
      )}
      {state === 'open' && closesAt !== null && (
        <Figure label="Time left">
          <Countdown clock={challenge} to={closesAt} />
        </Figure>
      )}
      {state !== 'upcoming' && (
        <Figure label={state === 'open' ? 'Score to beat' : 'Winning score'}>
          <Lettering text={leader ? formatNumber(leader.score) : '-'} />
        </Figure>
      )}
      {you?.best && (
        <Figure label="Your best">
          <Lettering text={formatNumber(you.best.score)} />{' '}
          <small>{formatRank(you.best.rank)}</small>
        </Figure>
      )}
      {attempts !== null && state !== 'closed' && (
        <Figure label="Attempts left">
          <Lettering text={`${you?.attemptsLeft ?? attempts} of ${attempts}`} />
        </Figure>
      )}
      {you && you.streak > 0 && state === 'open' && dailyStart(id) !== null && (
        <Figure label="Streak">
          <Lettering text={formatStreak(you.streak)} />
        </Figure>
      )}
    </dl>
  );
}

function advice({ state, retired, you }: ChallengeInfo): string {
  if (retired) return t('Its rules are no longer on this server, so it cannot be played.');
  if (state === 'upcoming') return 'Stay here, and this opens by itself.';
  if (state === 'closed') return 'It has closed, so a run is unranked.';
  if (you?.attemptsLeft === 0) return 'You have no attempts left, so a run is unranked.';
  return 'Friends can join you from the lobby.';
}

function WayIn({ challenge }: Props) {
  const { id, state, retired } = challenge;
  return (
    <div class="challenge-way-in">
      {state === 'upcoming' || retired ? (
        <button type="button" class="button primary" disabled>
          {retired ? 'Retired' : 'Not open yet'}
        </button>
      ) : (
        <Link href={playPath(id)} class="button primary">
          {t(canRank(challenge) ? 'Play it' : 'Play unranked')}
        </Link>
      )}
      <small aria-live="polite">{advice(challenge)}</small>
    </div>
  );
}

function Rules({ challenge }: Props) {
  const { state, opensAt, closesAt, attempts } = challenge;
  const closes = state === 'closed' ? 'Closed' : 'Closes';
  return (
    <div class="challenge-rules">
      <p>
        {state === 'upcoming' ? 'Opens' : 'Opened'} <b>{formatZoned(opensAt)}</b>.{' '}
        {closesAt === null ? (
          'It has no end.'
        ) : (
          <>
            {closes} <b>{formatZoned(closesAt)}</b>.
          </>
        )}
      </p>
      {hasJustClosed(challenge) && (
        <p>Runs that started in time still count, so the board may yet change.</p>
      )}
      {state !== 'closed' && (
        <details>
          <summary>The same seed for all, and limited pauses</summary>
          <ul>
            <li>A known seed is easier, so these runs stay off the ordinary boards.</li>
            {closesAt !== null && <li>A run that starts before the close counts.</li>}
            {attempts !== null && <li>Attempts are limited. {EACH_START_COUNTS}</li>}
            <li>{describePauses(PAUSE_ALLOWANCE.count, PAUSE_ALLOWANCE.seconds)}</li>
          </ul>
        </details>
      )}
    </div>
  );
}
