// What a table of runs needs, on a board or in a pilot's history.
import './run-table.css';
import type { ComponentChildren } from 'preact';
import type { LeaderboardEntry } from '../../api/leaderboard.ts';
import type { PastRun } from '../../api/pilots.ts';
import { Link, replayPath } from '../browser/router.tsx';
import { formatDuration, formatNumber } from '../ui/format.ts';
import { Lettering } from '../ui/lettering.tsx';

/** By the number of pilots. */
export const TEAM_NAMES = ['Any', 'Solo', 'Duo', 'Trio', 'Squad'];

export function RunHeadings({ children }: { children: ComponentChildren }) {
  return (
    <thead class="caption">
      <tr>
        {children}
        <th>Score</th>
        <th class="minor">Wave</th>
        <th class="detail">Kills</th>
        <th class="detail">Time</th>
        <th class="detail">Team</th>
        <th>Replay</th>
      </tr>
    </thead>
  );
}

type Run = PastRun | LeaderboardEntry;

export function RunCells({
  run,
  pilotId,
  newTab,
}: {
  run: Run;
  pilotId: string;
  newTab?: boolean;
}) {
  const score = formatNumber(run.score);
  return (
    <>
      <td>
        <Lettering text={score} />
      </td>
      <td class="minor">{Number(run.wave)}</td>
      <td class="detail">{formatNumber(Number(run.kills))}</td>
      <td class="detail">{formatDuration(run.duration)}</td>
      <td class="detail">{TEAM_NAMES[run.players]}</td>
      <td class="watch">
        {run.hasReplay ? (
          <Link
            href={`${replayPath(run.matchId)}?pilot=${pilotId}`}
            class="button small"
            aria-label={`Watch the replay of ${score} points`}
            newTab={newTab}
          >
            <svg viewBox="0 0 10 12" aria-hidden="true">
              <path d="M1 0L10 6L1 12Z" />
            </svg>
          </Link>
        ) : (
          <span title="No replay is stored">
            –<span class="unseen">No replay is stored</span>
          </span>
        )}
      </td>
    </>
  );
}

export function TableNote({ children }: { children: ComponentChildren }) {
  return (
    <div class="table-note" role="status">
      {children}
    </div>
  );
}
