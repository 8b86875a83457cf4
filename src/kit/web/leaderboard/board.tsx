import './leaderboard.css';
import { useRef } from 'preact/hooks';
import { PERIODS, type Period } from '../../api/leaderboard.ts';
import { seatNumbers } from '../../game/game.ts';
import { modeName, page } from '../game/page.ts';
import { Avatar } from '../ui/avatar.tsx';
import { capitalise, formatFailure } from '../ui/format.ts';
import { Choice } from '../ui/forms/choice.tsx';
import { useAnswer } from '../ui/use-answer.ts';
import { type BoardChoice, boardPath, CIRCLES, fetchBoard, LAST_PAGE } from './board-choice.ts';
import { Ranks } from './ranks.tsx';
import { TableNote, teamName } from './run-table.tsx';

const PERIOD_NAMES: Record<Period, string> = {
  all: 'All time',
  week: 'This week',
  month: 'This month',
};

interface BoardProps {
  choice: BoardChoice;
  choose(choice: BoardChoice): void;
  newTab?: boolean;
}

export function Board({ choice, choose, newTab }: BoardProps) {
  const { answer, error, loading, retry } = useAnswer(boardPath(choice), () => fetchBoard(choice));
  const top = useRef<HTMLDivElement>(null);
  const { page } = choice;
  const more = Boolean(answer?.more) && page < LAST_PAGE;

  function turnTo(next: number) {
    choose({ ...choice, page: next });
    top.current?.scrollIntoView({ block: 'nearest' });
  }

  function note() {
    if (loading) return <p>Loading scores…</p>;
    if (error) {
      return (
        <>
          <p class="failure">{formatFailure(error)}</p>
          <button type="button" class="button" onClick={retry}>
            Try again
          </button>
        </>
      );
    }
    return (
      <>
        <Avatar skin={1} seat={2} />
        <p>
          {page > 1
            ? 'The board does not reach this far yet.'
            : 'No scores here yet. First place is yours for the taking.'}
        </p>
        {page > 1 && (
          <button type="button" class="button" onClick={() => turnTo(1)}>
            Back to the top
          </button>
        )}
      </>
    );
  }

  return (
    <>
      <div ref={top} class="filters">
        <Filters choice={choice} choose={(filtered) => choose({ ...filtered, page: 1 })} />
      </div>
      <div class="panel board" aria-busy={loading}>
        {answer?.entries.length ? (
          <Ranks {...answer} newTab={newTab} />
        ) : (
          <TableNote>{note()}</TableNote>
        )}
      </div>
      {(more || page > 1) && <Pager page={page} more={more} turnTo={turnTo} />}
    </>
  );
}

function Filters({ choice, choose }: BoardProps) {
  return (
    <>
      <Choice
        legend="Among"
        options={CIRCLES}
        value={choice.among}
        label={capitalise}
        onChange={(among) => choose({ ...choice, among })}
      />
      <Choice
        legend="Period"
        options={PERIODS}
        value={choice.period}
        label={(period) => PERIOD_NAMES[period]}
        onChange={(period) => choose({ ...choice, period })}
      />
      <Choice
        legend="Team size"
        options={[0, ...seatNumbers(page.game)]}
        value={choice.players}
        label={teamName}
        onChange={(players) => choose({ ...choice, players })}
      />
      <Choice
        legend="Mode"
        options={Object.keys(page.game.modes)}
        value={choice.mode}
        label={modeName}
        onChange={(mode) => choose({ ...choice, mode })}
      />
    </>
  );
}

interface PagerProps {
  page: number;
  more: boolean;
  turnTo(page: number): void;
}

function Pager({ page, more, turnTo }: PagerProps) {
  // Not `disabled`, which would drop the keyboard's focus on reaching either end.
  const pageButton = (label: string, next: number, possible: boolean) => (
    <button
      type="button"
      class="button small"
      aria-disabled={!possible}
      onClick={() => possible && turnTo(next)}
    >
      {label}
    </button>
  );
  return (
    <nav class="pager" aria-label="Pages">
      {pageButton('Previous', page - 1, page > 1)}
      <span class="caption" aria-live="polite">
        Page {page}
      </span>
      {pageButton('Next', page + 1, more)}
    </nav>
  );
}
