import './results.css';
import { useState } from 'preact/hooks';
import { isWingmanId } from '../../api/wingmen.ts';
import type { Payload } from '../../protocol/index.ts';
import { Chat } from '../chat/chat.tsx';
import { knownPilot } from '../pilot.ts';
import { Link, replayPath } from '../router.tsx';
import { PilotActions } from '../social/pilot-actions.tsx';
import { Figures } from '../ui/figures.tsx';
import { formatCombo, formatDuration, formatNumber } from '../ui/format.ts';
import { lazy } from '../ui/lazy.tsx';
import { Lettering } from '../ui/lettering.tsx';
import { Screen } from '../ui/screen.tsx';
import { Ship, seatAccent } from '../ui/ship.tsx';
import { distinguish } from './distinctions.ts';
import { Rematch } from './launch.tsx';
import { RoomMenu } from './room-menu.tsx';
import type { RoomProps } from './room-props.ts';
import { modeName } from './terms.ts';

type MatchResults = Payload<'MatchResults'>;

const Earned = lazy(() => import('../profile/earned.tsx'));

const ENDINGS: Record<MatchResults['ending'], string> = {
  defeat: 'Game over',
  abandoned: 'Match abandoned',
  fault: 'Match interrupted',
};

function Run({ run, title, reason }: ReturnType<typeof distinguish>[number]) {
  const wingman = isWingmanId(run.pilotId);
  const yours = run.pilotId === knownPilot()?.id;
  const figures = {
    Kills: formatNumber(run.kills),
    Deaths: formatNumber(run.deaths),
    'Best combo': formatCombo(run.bestCombo),
    Score: formatNumber(run.score),
  };
  return (
    <li class="run panel" style={seatAccent(run.playerId)}>
      <Ship skin={run.skin} seat={run.playerId} />
      <div class="run-pilot">
        <h2>
          <bdi>{run.name}</bdi> {yours && <span class="tag">You</span>}
          {wingman && <span class="tag bot">Bot</span>}
        </h2>
        <p class="distinction">
          <b>{title}</b> {reason}
        </p>
        {!yours && !wingman && <PilotActions pilotId={run.pilotId} name={run.name} />}
      </div>
      <Figures class="run-figures" figures={figures} />
    </li>
  );
}

function honours(gameOver: Payload<'GameOver'>): string[] {
  return [
    gameOver.newBestScore && 'New best score',
    gameOver.newBestWave && 'Furthest wave yet',
    gameOver.weekRank > 0 && `#${formatNumber(gameOver.weekRank)} this week`,
    gameOver.allTimeRank > 0 && `#${formatNumber(gameOver.allTimeRank)} of all time`,
  ].filter((honour) => honour !== false);
}

export default function Results({
  results,
  dismiss,
  ...props
}: RoomProps & { results: MatchResults; dismiss(): void }) {
  const { gameOver } = props.view;
  // The host may choose the next match's mode while these results are still being read.
  const [mode] = useState(props.room.mode);
  const runs = results.runs.toSorted((a, b) => b.score - a.score);
  const totals = {
    Mode: modeName(mode),
    Wave: formatNumber(results.wave),
    'Team score': formatNumber(runs.reduce((sum, run) => sum + run.score, 0)),
    Time: formatDuration(results.duration),
  };
  return (
    <Screen title="Results" class="results" corner={<RoomMenu mode={mode} />}>
      <h1>
        <Lettering text={ENDINGS[results.ending]} />
      </h1>
      <Figures class="totals" figures={totals} />
      <ol class="runs" aria-label="Pilots">
        {distinguish(runs).map((credit) => (
          <Run key={credit.run.pilotId} {...credit} />
        ))}
      </ol>
      <p class="honours" role="status">
        {gameOver && honours(gameOver).map((honour) => <span key={honour}>{honour}</span>)}
        {!results.ranked && <span>Unranked match</span>}
        <Link href={replayPath(results.matchId)} class="button small" newTab>
          Watch replay
        </Link>
      </p>
      <div class="results-earned" aria-live="polite">
        {gameOver && gameOver.achievements.length > 0 && (
          <Earned achievements={gameOver.achievements} />
        )}
      </div>
      <div class="results-chat">
        <Chat client={props.client} view={props.view} />
      </div>
      <Rematch {...props}>
        <button type="button" class="button" onClick={dismiss}>
          Back to lobby
        </button>
      </Rematch>
    </Screen>
  );
}
