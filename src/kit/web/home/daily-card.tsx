import '../ui/gold.css';
import './daily-card.css';
import type { ChallengeInfo } from '../../api/challenges.ts';
import { isEntryOf, type LeaderboardEntry, pilotsIn } from '../../api/leaderboard.ts';
import { TODAYS_DAILY } from '../../api/text/challenge-ids.ts';
import { challengePath, Link } from '../browser/router.tsx';
import { Countdown } from '../challenges/clock.tsx';
import { useChallenge } from '../challenges/use-challenge.ts';
import { formatRank, formatStreak } from '../challenges/wording.ts';
import { modeName } from '../game/page.ts';
import { fromServer, t } from '../game/wording.ts';
import { createRoom } from '../state/http.ts';
import { knownPilot } from '../state/pilot.ts';
import { formatFailure, formatNumber } from '../ui/format.ts';
import { useAction } from '../ui/forms/action.tsx';
import { enter } from './enter.ts';

const ROWS = 3;

const isYours = (entry: LeaderboardEntry) => isEntryOf(entry, knownPilot()?.id);

function Standings(props: { title: string; entries: LeaderboardEntry[]; empty: string }) {
  const { title, entries, empty } = props;
  return (
    <div>
      <h3 class="caption">{title}</h3>
      {entries.length === 0 && <p>{empty}</p>}
      <ol>
        {entries.slice(0, ROWS).map((entry) => (
          <li key={entry.pilotId + entry.matchId} aria-current={isYours(entry)}>
            <i>{entry.rank}</i>
            <span>
              {pilotsIn(entry).map(({ pilotId, name }, at) => (
                <span key={pilotId}>
                  {at > 0 && ', '}
                  <bdi>{name}</bdi>
                </span>
              ))}
            </span>
            <b>{formatNumber(entry.score)}</b>
          </li>
        ))}
      </ol>
    </div>
  );
}

function Boards({ leaders, friends = [] }: ChallengeInfo) {
  // A list of one's own score alone says nothing that the line under it does not.
  const hasRivals = friends.some((entry) => !isYours(entry) || pilotsIn(entry).length > 1);
  return (
    <>
      <Standings title="Leaders" entries={leaders} empty="Nobody yet. First place is open." />
      <Standings
        title="Your friends"
        entries={hasRivals ? friends : []}
        empty={t('No friend has played it yet.')}
      />
    </>
  );
}

function Yours({ you, mode }: ChallengeInfo) {
  const { best, streak = 0 } = you ?? {};
  return (
    <p class="daily-yours">
      {best ? (
        <span>
          Your best <b>{formatNumber(best.score)}</b> <em>{formatRank(best.rank)}</em>
        </span>
      ) : (
        <span>
          {streak > 0 ? (
            t('Not played today')
          ) : (
            <>
              <b>{modeName(mode)}</b>, one seed for all
            </>
          )}
        </span>
      )}
      {streak > 0 ? (
        <span>
          Streak <em>{formatStreak(streak)}</em>
        </span>
      ) : (
        <span>{t('Start a streak today')}</span>
      )}
    </p>
  );
}

/** Today's challenge. It fills a box of a fixed height, so that nothing moves as it arrives. */
export default function DailyCard({ name }: { name: string }) {
  const { answer: daily, error, retry } = useChallenge(TODAYS_DAILY);
  const play = useAction(() =>
    enter(name, (token) => createRoom(token, { challenge: TODAYS_DAILY })),
  );
  const [other, ...rest] = daily?.others ?? [];
  return (
    <section class="daily-card panel gilded" aria-label="Today's challenge">
      <header>
        <h2>
          <Link href={challengePath(TODAYS_DAILY)}>Today's challenge</Link>
        </h2>
        {daily?.closesAt && (
          <p>
            <Countdown clock={daily} to={daily.closesAt} /> <span class="caption">left</span>
          </p>
        )}
      </header>
      <div class="daily-boards">
        {play.failure ? (
          <p class="failure" role="alert">
            {fromServer(play.failure)}
          </p>
        ) : error ? (
          <p class="failure">
            {formatFailure(error)}
            <button type="button" class="link" onClick={retry}>
              Load it again
            </button>
          </p>
        ) : (
          daily && <Boards {...daily} />
        )}
      </div>
      {daily && <Yours {...daily} />}
      <button type="button" class="button gold" aria-busy={play.busy} onClick={play.run}>
        {t('Play it')}
      </button>
      <nav aria-label="Challenges">
        {other && (
          <Link href={challengePath(other.id)} class="link also-open">
            Also open: <bdi>{other.name}</bdi>
          </Link>
        )}
        <Link href="/challenges" class="link">
          {rest.length > 0 ? 'More open' : 'All challenges'}
        </Link>
      </nav>
    </section>
  );
}
