import './results.css';
import { useLayoutEffect, useState } from 'preact/hooks';
import { distinguish } from '../../../shooter/web/records/distinctions.ts';
import type { Payload } from '../../../shooter/wire/protocol.ts';
import { isWingmanId } from '../../api/wingmen.ts';
import { Link, replayPath } from '../browser/router.tsx';
import { Chat } from '../chat/chat.tsx';
import { modeName } from '../game/modes.ts';
import { wantsRematch } from '../lobby/advice.ts';
import { askRematch, Rematch } from '../lobby/launch.tsx';
import { RoomMenu } from '../lobby/room-menu.tsx';
import { Terms } from '../lobby/room-terms.tsx';
import { pilotIn, type RoomProps } from '../members/room-props.ts';
import { Screen } from '../screen/screen.tsx';
import { PilotActions } from '../social/pilot-actions.tsx';
import { knownPilot } from '../state/pilot.ts';
import { Ship, seatAccent } from '../ui/avatar.tsx';
import { Figures } from '../ui/figures.tsx';
import { formatCombo, formatDuration, formatNumber } from '../ui/format.ts';
import { lazy } from '../ui/lazy.tsx';
import { Lettering } from '../ui/lettering.tsx';

type MatchResults = Payload<'MatchResults'>;

const Earned = lazy(() => import('../achievements/earned.tsx'));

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

/** The fire key is often still down, or still being tapped, when the match ends. */
function useStillPage(): void {
  useLayoutEffect(() => {
    function press(event: KeyboardEvent) {
      const onPage = event.target instanceof Element && event.target.matches('body, main');
      const held = event.repeat && event.key.startsWith('Arrow') && !pressedHere.has(event.key);
      if (!event.repeat) pressedHere.add(event.key);
      if (onPage && (event.key === ' ' || held)) event.preventDefault();
    }
    const pressedHere = new Set<string>();
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  }, []);
}

export default function Results({
  results,
  dismiss,
  ...props
}: RoomProps & { results: MatchResults; dismiss(): void }) {
  const { client, view, room } = props;
  const { gameOver, details } = view;
  const [modeOnArrival] = useState(room.mode);
  const mode = details?.resultsMode || modeOnArrival;
  const survived = details?.survived ?? false;
  useStillPage();

  function toLobby() {
    // Otherwise the last guest's tap would start the match while the host is changing it.
    const you = pilotIn(room, view.seat);
    if (you?.host && wantsRematch(props, you)) client.send(askRematch(props, false));
    dismiss();
  }

  const runs = results.runs.toSorted((a, b) => b.score - a.score);
  const totals = {
    Mode: modeName(mode),
    Wave: formatNumber(results.wave),
    'Team score': formatNumber(runs.reduce((sum, run) => sum + run.score, 0)),
    Time: formatDuration(results.duration),
  };
  return (
    <Screen title="Results" class="results" corner={<RoomMenu mode={mode} />}>
      <h1 data-survived={survived}>
        <Lettering text={survived ? 'Victory' : ENDINGS[results.ending]} />
      </h1>
      <Figures class="totals" figures={totals} />
      <ol class="runs" aria-label="Pilots">
        {distinguish(runs).map((credit) => (
          <Run key={credit.run.pilotId} {...credit} />
        ))}
      </ol>
      <p class="honours" role="status">
        {survived && <span>Survived the full hour</span>}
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
        <Chat client={client} view={view} />
      </div>
      <Rematch {...props}>
        <div class="next-terms">
          <Terms {...props} lead="Next: " />
        </div>
        <button type="button" class="button" onClick={toLobby}>
          Back to lobby
        </button>
      </Rematch>
    </Screen>
  );
}
