import './leaderboard.css';
import { useRef } from 'preact/hooks';
import { PERIODS, type Period } from '../../api/leaderboard.ts';
import { hasMode, seatNumbers } from '../../game/game.ts';
import { boardModes, versionWith } from '../../game/options.ts';
import { modeName, page } from '../game/page.ts';
import { t } from '../game/wording.ts';
import { Avatar } from '../ui/avatar.tsx';
import { capitalise, formatFailure } from '../ui/format.ts';
import { Choice } from '../ui/forms/choice.tsx';
import { OptionChoices } from '../ui/forms/option-choices.tsx';
import { useAnswer } from '../ui/use-answer.ts';
import {
  type BoardChoice,
  boardPath,
  CIRCLES,
  fetchBoard,
  inMode,
  LAST_PAGE,
} from './board-choice.ts';
import { Ranks } from './ranks.tsx';
import { TableNote, teamName } from './run-table.tsx';

const PERIOD_NAMES: Record<Period, string> = {
  all: 'All time',
  week: 'This week',
  month: 'This month',
};

const isPlayable = (mode: string) => hasMode(page.game, mode);

interface BoardProps {
  choice: BoardChoice;
  choose(choice: BoardChoice): void;
  newTab?: boolean;
}

export function Board({ choice, choose, newTab }: BoardProps) {
  const { answer, error, loading, retry } = useAnswer(boardPath(choice), () => fetchBoard(choice));
  const top = useRef<HTMLDivElement>(null);
  const { page } = choice;
  const open = isPlayable(choice.mode);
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
            : `No scores here${open ? ' yet. First place is yours for the taking' : ''}.`}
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
      <BoardNote mode={choice.mode} />
      <div class="panel board" aria-busy={loading}>
        {answer?.entries.length ? (
          <Ranks {...answer} mode={choice.mode} newTab={newTab} />
        ) : (
          <TableNote>{note()}</TableNote>
        )}
      </div>
      {(more || page > 1) && <Pager page={page} more={more} turnTo={turnTo} />}
    </>
  );
}

function BoardNote({ mode }: { mode: string }) {
  const notes = [
    versionWith(page.game, mode).lowerIsBetter && 'The lowest score is best.',
    !isPlayable(mode) && 'This version can no longer be played.',
  ].filter(Boolean);
  return notes.length > 0 ? <p class="board-note">{notes.join(' ')}</p> : null;
}

function Filters({ choice, choose }: BoardProps) {
  const modes = boardModes(page.game);
  const version = versionWith(page.game, choice.mode);
  const versionsOnly = Object.keys(page.game.modes).length === 1;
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
      {version.seats > 1 && (
        <Choice
          legend={page.cooperative ? 'Team size' : t('Players')}
          options={[0, ...seatNumbers(version)]}
          value={choice.players}
          label={teamName}
          onChange={(players) => choose({ ...choice, players })}
        />
      )}
      {modes.length > 1 && (
        <Choice
          legend={versionsOnly ? 'Version' : 'Mode'}
          options={modes}
          value={choice.mode}
          label={versionsOnly ? String : modeName}
          onChange={(mode) => choose(inMode(choice, mode))}
        />
      )}
      <OptionChoices
        mode={choice.mode}
        values={choice.options}
        onChange={(pick) => choose({ ...choice, options: { ...choice.options, ...pick } })}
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
