import { useState } from 'preact/hooks';
import type { ChallengeInfo } from '../../api/challenges.ts';
import { isEntryOf, type LeaderboardEntry } from '../../api/leaderboard.ts';
import { Link, playPath } from '../browser/router.tsx';
import { t } from '../game/wording.ts';
import { CIRCLES, fetchPage } from '../leaderboard/board-choice.ts';
import { BoardDownload, BoardTable } from '../leaderboard/board-table.tsx';
import { knownPilot } from '../state/pilot.ts';
import { capitalise, formatNumber } from '../ui/format.ts';
import { Choice } from '../ui/forms/choice.tsx';
import { hasJustClosed } from './wording.ts';

type Circle = (typeof CIRCLES)[number];

function emptyNote(challenge: ChallengeInfo, among: Circle): string {
  const { state } = challenge;
  if (state === 'upcoming') return 'The board opens with the challenge.';
  if (among === 'friends')
    return `Neither you nor a friend has a score here${state === 'open' ? ' yet' : ''}.`;
  if (hasJustClosed(challenge)) return 'No scores here so far.';
  return state === 'open'
    ? 'No scores here yet. First place is yours for the taking.'
    : t('This one was not played while it was open.');
}

function RaceLink({ id, entry }: { id: string; entry: LeaderboardEntry }) {
  return (
    <Link
      href={`${playPath(id)}?ghost=${entry.matchId}&pilot=${entry.pilotId}`}
      class="button small race"
      aria-label={`Race the ghost of ${formatNumber(entry.score)} points`}
    >
      <svg viewBox="0 0 12 14" aria-hidden="true">
        <path
          fill-rule="evenodd"
          d="M0 6a6 6 0 0 1 12 0v8l-2-2-2 2-2-2-2 2-2-2-2 2ZM3 5v2.5h2V5ZM7 5v2.5h2V5Z"
        />
      </svg>
      <span>Race</span>
    </Link>
  );
}

/** In a room its links open a new tab, and the lobby is where a ghost is picked. */
export function ChallengeBoard(props: { challenge: ChallengeInfo; inRoom?: boolean }) {
  const { challenge, inRoom } = props;
  const { id, mode, state, now, retired, friends = [] } = challenge;
  const [{ among, page }, choose] = useState<{ among: Circle; page: number }>({
    among: 'everyone',
    page: 1,
  });
  const query = new URLSearchParams({ challenge: id });

  async function ask() {
    if (state === 'upcoming') return { entries: [], more: false };
    if (among === 'everyone') return fetchPage(query, page);
    const you = friends.find((entry) => isEntryOf(entry, knownPilot()?.id));
    return { entries: friends, more: false, you };
  }
  const race = (entry: LeaderboardEntry) => entry.hasReplay && <RaceLink id={id} entry={entry} />;

  return (
    <>
      <div class="filters challenge-filters">
        <Choice
          legend="Among"
          options={CIRCLES}
          value={among}
          label={capitalise}
          onChange={(circle) => choose({ among: circle, page: 1 })}
        />
        {state !== 'upcoming' && <BoardDownload query={query} name={id} among={among} />}
      </div>
      <BoardTable
        question={`${id} ${now} ${among} ${page}`}
        ask={ask}
        mode={mode}
        page={page}
        onPage={(next) => choose({ among, page: next })}
        empty={emptyNote(challenge, among)}
        newTab={inRoom}
        action={inRoom || retired ? undefined : race}
      />
    </>
  );
}
