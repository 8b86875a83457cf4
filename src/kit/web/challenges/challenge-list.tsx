import {
  type ChallengeList,
  type ChallengeState,
  type ChallengeSummary,
  challengeList,
  challengeListQuery,
  challengeState,
} from '../../api/challenges.ts';
import { linkParameters } from '../../api/text/links.ts';
import { challengePath, Link, playPath, useAddress } from '../browser/router.tsx';
import { modeName } from '../game/page.ts';
import { t } from '../game/wording.ts';
import { TableNote, WaitingNote } from '../leaderboard/run-table.tsx';
import { Screen } from '../screen/screen.tsx';
import { request } from '../state/http.ts';
import { Lettering } from '../ui/lettering.tsx';
import { Countdown, type Timed, useTimedAnswer } from './clock.tsx';
import { DayPicker } from './day-picker.tsx';
import { formatZoned } from './wording.ts';

/** When the next of them opens or closes. */
function changesAt({ challenges, now }: ChallengeList): number | null {
  const moments = challenges.flatMap(({ opensAt, closesAt }) => [opensAt, closesAt ?? 0]);
  const coming = moments.filter((moment) => moment > now);
  return coming.length > 0 ? Math.min(...coming) : null;
}

export function ChallengeListPage() {
  // A mangled link opens the first page.
  const typed = { before: linkParameters(useAddress('search')).get('before') };
  const before = challengeListQuery.safeParse(typed).data?.before;
  const path = before ? `/api/challenges?before=${before}` : '/api/challenges';
  const { answer, ...waiting } = useTimedAnswer(
    path,
    () => request(challengeList, path),
    changesAt,
  );
  const corner = (
    <Link href="/leaderboard" class="button small">
      Leaderboard
    </Link>
  );
  return (
    <Screen key={before} title="Challenges" class="leaderboard challenges" corner={corner}>
      <h1>
        <Lettering text="Challenges" />
      </h1>
      <p class="board-note">
        {t('Every player gets the same seed. A new one opens each day at midnight UTC.')}
      </p>
      {answer ? (
        <Sections list={answer} isFirstPage={!before} />
      ) : (
        <TableNote>
          <WaitingNote {...waiting} what="challenges" />
        </TableNote>
      )}
    </Screen>
  );
}

function Sections({ list, isFirstPage }: { list: Timed<ChallengeList>; isFirstPage: boolean }) {
  const inState = (state: ChallengeState) =>
    list.challenges.filter((each) => challengeState(each, list.now * 1000) === state);
  const past = inState('closed');
  return (
    <>
      <Cards title="Open now" challenges={inState('open')} clock={list} />
      <Cards title="Coming" challenges={inState('upcoming')} clock={list} />
      <section>
        <h2 class="caption">Past</h2>
        <div class="past-challenges panel">
          {past.length === 0 && (
            <p>{t('No results yet. Any past day can still be played, unranked.')}</p>
          )}
          <ul>
            {past.map(({ id, name, mode, closesAt }) => (
              <li key={id}>
                <Link href={challengePath(id)}>
                  <bdi>{name}</bdi>
                  <small>
                    {modeName(mode)}
                    {closesAt !== null && ` · Closed ${formatZoned(closesAt)}`}
                  </small>
                </Link>
              </li>
            ))}
          </ul>
          <DayPicker now={list.now} />
        </div>
      </section>
      <nav class="pager" aria-label="Pages">
        {!isFirstPage && (
          <Link href="/challenges" class="button small">
            Latest
          </Link>
        )}
        {list.next && (
          <Link href={`/challenges?before=${list.next}`} class="button small">
            Older
          </Link>
        )}
      </nav>
    </>
  );
}

function Cards(props: { title: string; challenges: ChallengeSummary[]; clock: Timed }) {
  const { title, challenges, clock } = props;
  if (challenges.length === 0) return null;
  return (
    <section>
      <h2 class="caption">{title}</h2>
      <ul class="challenge-cards">
        {challenges.map((challenge) => (
          <Card key={challenge.id} challenge={challenge} clock={clock} />
        ))}
      </ul>
    </section>
  );
}

function Card({ challenge, clock }: { challenge: ChallengeSummary; clock: Timed }) {
  const { id, name, mode, opensAt, closesAt } = challenge;
  const open = opensAt <= clock.now;
  const moment = open ? closesAt : opensAt;
  return (
    <li class={open ? 'panel gilded' : 'panel'}>
      <h3>
        <Link href={challengePath(id)}>
          <bdi>{name}</bdi>
        </Link>
      </h3>
      <small>
        {modeName(mode)} ·{' '}
        {moment === null ? 'No end' : `${open ? 'Closes' : 'Opens'} ${formatZoned(moment)}`}
      </small>
      <p>
        {moment !== null && (
          <>
            <Countdown clock={clock} to={moment} />{' '}
            <span class="caption">{open ? 'left' : 'to go'}</span>
          </>
        )}
      </p>
      {open && (
        <Link href={playPath(id)} class="button gold" aria-label={`${t('Play')} ${name}`}>
          {t('Play it')}
        </Link>
      )}
    </li>
  );
}
