// Any board's pages, with what stands in for them, and its file.
import './leaderboard.css';
import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import type { Leaderboard, LeaderboardEntry } from '../../api/leaderboard.ts';
import { versionWith } from '../../game/options.ts';
import { page as gamePage } from '../game/page.ts';
import { Avatar } from '../ui/avatar.tsx';
import { DownloadButton } from '../ui/forms/download-button.tsx';
import { useAnswer } from '../ui/use-answer.ts';
import { type BoardChoice, LAST_PAGE } from './board-choice.ts';
import { Ranks } from './ranks.tsx';
import { TableNote, WaitingNote } from './run-table.tsx';

interface BoardTableProps {
  /** `ask` is called again whenever this changes. */
  question: string;
  ask(): Promise<Leaderboard>;
  mode: string;
  page: number;
  onPage(page: number): void;
  /** What to say if nobody is on it. */
  empty: string;
  /** A sentence to put over it. */
  note?: string | false;
  newTab?: boolean;
  /** Goes beside an entry's replay. */
  action?(entry: LeaderboardEntry): ComponentChildren;
}

export function BoardTable(props: BoardTableProps) {
  const { question, ask, mode, page, onPage, empty, note, newTab, action } = props;
  const { answer, error, loading, retry } = useAnswer(question, ask);
  const top = useRef<HTMLDivElement>(null);
  const more = Boolean(answer?.more) && page < LAST_PAGE;
  const { lowerIsBetter } = versionWith(gamePage.game, mode);
  const notes = [lowerIsBetter && 'The lowest score is best.', note].filter(Boolean);

  function turnTo(next: number) {
    onPage(next);
    top.current?.scrollIntoView({ block: 'nearest' });
  }

  const nobody = (
    <>
      <Avatar skin={1} seat={2} />
      <p>{page > 1 ? 'The board does not reach this far yet.' : empty}</p>
      {page > 1 && (
        <button type="button" class="button" onClick={() => turnTo(1)}>
          Back to the top
        </button>
      )}
    </>
  );

  return (
    <>
      <div ref={top}>{notes.length > 0 && <p class="board-note">{notes.join(' ')}</p>}</div>
      <div class="panel board" aria-busy={loading}>
        {answer?.entries.length ? (
          <Ranks {...answer} mode={mode} newTab={newTab} action={action} />
        ) : (
          <TableNote>
            {loading || error ? <WaitingNote error={error} retry={retry} /> : nobody}
          </TableNote>
        )}
      </div>
      {(more || page > 1) && (
        <Stepper
          label="Pages"
          text={`Page ${page}`}
          back={['Previous', page > 1]}
          on={['Next', more]}
          step={(by) => turnTo(page + by)}
        />
      )}
    </>
  );
}

type Step = [label: string, possible: boolean];

interface StepperProps {
  label: string;
  text: string;
  back: Step;
  on: Step;
  step(by: number): void;
}

export function Stepper({ label, text, back, on, step }: StepperProps) {
  // Not `disabled`, which would drop the keyboard's focus on reaching either end.
  const stepButton = ([name, possible]: Step, by: number) => (
    <button
      type="button"
      class="button small"
      aria-disabled={!possible}
      onClick={() => possible && step(by)}
    >
      {name}
    </button>
  );
  return (
    <nav class="pager" aria-label={label}>
      {stepButton(back, -1)}
      <span class="caption" aria-live="polite">
        {text}
      </span>
      {stepButton(on, 1)}
    </nav>
  );
}

interface DownloadProps extends Pick<BoardChoice, 'among'> {
  /** The board's query for `GET /api/leaderboard`. */
  query: URLSearchParams;
  name: string;
}

/** The file always has the whole board, and says so where only friends are shown. */
export function BoardDownload({ query, name, among }: DownloadProps) {
  return (
    <div class="board-download">
      <DownloadButton path={`/api/leaderboard?${query}&format=csv`} name={`${name}.csv`}>
        {among === 'friends' ? 'CSV of everyone' : 'Download CSV'}
      </DownloadButton>
    </div>
  );
}
