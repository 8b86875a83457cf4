import './leaderboard.css';
import { useEffect, useState } from 'preact/hooks';
import { type LeaderboardEntry, PERIODS, type Period } from '../../api/leaderboard.ts';
import { type BoardChoice, fetchBoard } from '../http.ts';
import { knownPilot } from '../pilot.ts';
import { Choice } from '../ui/choice.tsx';
import { formatDuration, formatFailure, formatNumber } from '../ui/format.ts';
import { Lettering } from '../ui/lettering.tsx';
import { Ship } from '../ui/ship.tsx';

const PERIOD_NAMES: Record<Period, string> = {
  all: 'All time',
  week: 'This week',
  month: 'This month',
};
/** By the number of pilots. */
const TEAM_NAMES = ['Any', 'Solo', 'Duo', 'Trio', 'Squad'];

type Answer = { entries: LeaderboardEntry[] } | { failure: string };

export function Board() {
  const [choice, setChoice] = useState<BoardChoice>({ period: 'all', players: 0 });
  const [answer, setAnswer] = useState<Answer | null>(null);

  useEffect(() => {
    let wanted = true;
    setAnswer(null);
    fetchBoard(choice)
      .catch((error) => ({ failure: formatFailure(error) }))
      .then((latest) => wanted && setAnswer(latest));
    return () => {
      wanted = false;
    };
  }, [choice]);

  return (
    <>
      <h1>
        <Lettering text="Leaderboard" />
      </h1>
      <div class="filters">
        <Choice
          legend="Period"
          options={PERIODS}
          value={choice.period}
          label={(period) => PERIOD_NAMES[period]}
          onChange={(period) => setChoice({ ...choice, period })}
        />
        <Choice
          legend="Team size"
          options={[...TEAM_NAMES.keys()]}
          value={choice.players}
          label={(players) => TEAM_NAMES[players]}
          onChange={(players) => setChoice({ ...choice, players })}
        />
      </div>
      <div class="panel board">
        <Contents answer={answer} retry={() => setChoice({ ...choice })} />
      </div>
    </>
  );
}

function Contents({ answer, retry }: { answer: Answer | null; retry(): void }) {
  if (answer && 'entries' in answer && answer.entries.length > 0) return <Table {...answer} />;
  return (
    <div class="board-note" role="status">
      {!answer ? (
        <p>Loading scores…</p>
      ) : 'failure' in answer ? (
        <>
          <p class="failure">{answer.failure}</p>
          <button type="button" class="button" onClick={retry}>
            Try again
          </button>
        </>
      ) : (
        <>
          <Ship skin={1} seat={2} />
          <p>No scores here yet. First place is yours for the taking.</p>
        </>
      )}
    </div>
  );
}

function Table({ entries }: { entries: LeaderboardEntry[] }) {
  const you = knownPilot()?.id;
  return (
    <table>
      <thead class="caption">
        <tr>
          <th>Rank</th>
          <th>Pilot</th>
          <th>Score</th>
          <th>Wave</th>
          <th>Kills</th>
          <th>Time</th>
          <th>Team</th>
        </tr>
      </thead>
      <tbody>
        {entries.map((entry) => (
          <tr key={entry.rank} aria-current={entry.pilotId === you}>
            <td>
              <Lettering text={String(entry.rank)} />
            </td>
            <th scope="row">
              <bdi>{entry.name}</bdi> {entry.pilotId === you && <span class="tag">You</span>}
            </th>
            <td>
              <Lettering text={formatNumber(entry.score)} />
            </td>
            <td>{entry.wave}</td>
            <td>{formatNumber(entry.kills)}</td>
            <td>{formatDuration(entry.duration)}</td>
            <td>{TEAM_NAMES[entry.players]}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
