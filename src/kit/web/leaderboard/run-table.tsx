// What a table of runs needs, on a board or in a pilot's history.
import './run-table.css';
import type { ComponentChildren } from 'preact';
import type { PastRun } from '../../api/pilots.ts';
import { Link, replayPath } from '../browser/router.tsx';
import { page } from '../game/page.ts';
import { t } from '../game/wording.ts';
import { formatDuration, formatFailure, formatNumber } from '../ui/format.ts';
import { Lettering } from '../ui/lettering.tsx';

/** By the number of pilots. */
const TEAM_NAMES = ['Any', 'Solo', 'Duo', 'Trio', 'Squad'];

export const teamName = (players: number): string =>
  (page.cooperative || players === 0 ? TEAM_NAMES[players] : undefined) ?? String(players);

/** With no `mode`, the table has runs of any. */
export function RunHeadings({
  mode = '',
  children,
}: {
  mode?: string;
  children: ComponentChildren;
}) {
  return (
    <thead class="caption">
      <tr>
        {children}
        <th>Score</th>
        {page.columns?.map((column) => (
          <th key={column.figure} class={column.class}>
            {column.byMode?.[mode] ?? column.heading}
          </th>
        ))}
        <th class="detail">Time</th>
        <th class="detail">{page.cooperative ? 'Team' : t('Players')}</th>
        <th>Replay</th>
      </tr>
    </thead>
  );
}

type Run = Pick<PastRun, 'score' | 'duration' | 'players' | 'matchId' | 'hasReplay' | 'won'> &
  Partial<Pick<PastRun, 'mode'>> &
  Record<string, unknown>;

interface RunCellsProps {
  run: Run;
  pilotId: string;
  mode?: string;
  newTab?: boolean;
  /** Goes beside the link to the replay. */
  children?: ComponentChildren;
}

export function RunCells({ run, pilotId, mode = '', newTab, children }: RunCellsProps) {
  const score = formatNumber(run.score);
  return (
    <>
      <td>
        {run.won && (
          <svg class="won" viewBox="0 0 12 12" role="img">
            <title>Won</title>
            <path d="M6 0L7.5 4.2L12 4.4L8.4 7.1L9.7 11.4L6 8.9L2.3 11.4L3.6 7.1L0 4.4L4.5 4.2Z" />
          </svg>
        )}
        <Lettering text={score} />
      </td>
      {page.columns?.map((column) => (
        <td
          key={column.figure}
          class={column.class}
          data-heading={column.byMode?.[mode] ?? column.heading}
        >
          {[column.byMode?.[run.mode ?? ''], formatNumber(Number(run[column.figure]))]
            .filter(Boolean)
            .join(' ')}
        </td>
      ))}
      <td class="detail">{formatDuration(run.duration)}</td>
      <td class="detail">{teamName(run.players)}</td>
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
        {children}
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

/** What a `TableNote` says until there is an answer. */
export function WaitingNote(props: { error: unknown; retry(): void; what?: string }) {
  const { error, retry, what = 'scores' } = props;
  if (!error) return <p>Loading {what}…</p>;
  return (
    <>
      <p class="failure">{formatFailure(error)}</p>
      <button type="button" class="button" onClick={retry}>
        Try again
      </button>
    </>
  );
}
