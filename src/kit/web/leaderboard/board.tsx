import { PAST_RANKS, PERIODS, type Period } from '../../api/leaderboard.ts';
import { hasMode, seatNumbers } from '../../game/game.ts';
import { boardModes, unusualPicks, versionWith } from '../../game/options.ts';
import { modeName, page } from '../game/page.ts';
import { t } from '../game/wording.ts';
import { capitalise } from '../ui/format.ts';
import { Choice } from '../ui/forms/choice.tsx';
import { OptionChoices } from '../ui/forms/option-choices.tsx';
import {
  type BoardChoice,
  boardPath,
  boardQuery,
  CIRCLES,
  fetchBoard,
  inMode,
} from './board-choice.ts';
import { BoardDownload, BoardTable } from './board-table.tsx';
import { PeriodStepper } from './period-stepper.tsx';
import { teamName } from './run-table.tsx';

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
  const { mode, among, period, date } = choice;
  const filter = (filtered: BoardChoice) => choose({ ...filtered, page: 1 });
  const open = isPlayable(mode) && !date;
  const query = boardQuery(choice);
  const note = date
    ? `Only the top ${PAST_RANKS} of a past ${period} is kept.`
    : !isPlayable(mode) && 'This version can no longer be played.';
  return (
    <>
      <div class="filters">
        <Filters choice={choice} choose={filter} />
      </div>
      {period !== 'all' && (
        <PeriodStepper
          period={period}
          date={date}
          onDate={(next) => filter({ ...choice, date: next })}
        />
      )}
      <BoardTable
        question={boardPath(choice)}
        ask={() => fetchBoard(choice)}
        mode={mode}
        page={choice.page}
        onPage={(next) => choose({ ...choice, page: next })}
        empty={`No scores here${open ? ' yet. First place is yours for the taking' : ''}.`}
        note={note}
        newTab={newTab}
      />
      <BoardDownload query={query} name={fileName(choice)} among={among} />
    </>
  );
}

const fileName = ({ mode, options, period, date, players }: BoardChoice): string =>
  [mode, ...unusualPicks(page.game, mode, options).flat(), period, date, players || '']
    .filter((part) => part !== '')
    .join('-');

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
        label={(period) =>
          period === choice.period && choice.date ? `Past ${period}` : PERIOD_NAMES[period]
        }
        onChange={(period) => choose({ ...choice, period, date: '' })}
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
