import './results.css';
import { useState } from 'preact/hooks';
import { isWingmanId } from '../../api/wingmen.ts';
import { labelledPicks } from '../../game/options.ts';
import type { Payload } from '../../protocol/index.ts';
import { Link, replayPath } from '../browser/router.tsx';
import { Chat } from '../chat/chat.tsx';
import type { RecordParts } from '../game/game-page.ts';
import { modeName, page, parts } from '../game/page.ts';
import { t } from '../game/wording.ts';
import { wantsRematch } from '../lobby/advice.ts';
import { askRematch, Rematch } from '../lobby/launch.tsx';
import { RoomMenu } from '../lobby/room-menu.tsx';
import { Terms } from '../lobby/room-terms.tsx';
import { pilotIn, type RoomProps } from '../members/room-props.ts';
import { Screen } from '../screen/screen.tsx';
import { PilotActions } from '../social/pilot-actions.tsx';
import { knownPilot } from '../state/pilot.ts';
import { Avatar, seatAccent } from '../ui/avatar.tsx';
import { Figures } from '../ui/figures.tsx';
import { capitalise, formatDuration, formatNumber } from '../ui/format.ts';
import { lazy } from '../ui/lazy.tsx';
import { Lettering } from '../ui/lettering.tsx';
import { useListener } from '../ui/use-listener.ts';
import { standings, verdict } from './standings.ts';

type MatchResults = Payload<'MatchResults'>;

const Earned = lazy(() => import('../achievements/earned.tsx'));

const ENDINGS: Record<MatchResults['ending'], string> = {
  defeat: 'Game over',
  abandoned: 'Match abandoned',
  fault: 'Match interrupted',
};

function headline(
  { ending }: MatchResults,
  placed: ReturnType<typeof standings>,
  survived: boolean,
) {
  if (page.cooperative) {
    return survived ? { title: 'Victory', tone: 'won' } : { title: ENDINGS[ending], tone: 'lost' };
  }
  if (ending !== 'defeat') return { title: ENDINGS[ending] };
  const title = verdict(placed, knownPilot()?.id);
  return title ? { title, tone: 'won' } : { title: 'Match over' };
}

interface RunProps {
  run: MatchResults['runs'][number] & { unfinished?: boolean };
  /** Only where players compete. */
  place?: number;
  described?: ReturnType<NonNullable<RecordParts['describeRuns']>>[number];
}

function Run({ run, place, described }: RunProps) {
  const wingman = isWingmanId(run.pilotId);
  const yours = run.pilotId === knownPilot()?.id;
  const figures = { ...described?.figures, Score: formatNumber(run.score) };
  return (
    <li class="run panel" style={seatAccent(run.playerId)} data-place={place}>
      {place !== undefined && <b class="place">{place || '–'}</b>}
      <Avatar skin={run.skin} seat={run.playerId} />
      <div class="run-pilot">
        <h2>
          <bdi>{run.name}</bdi> {yours && <span class="tag">You</span>}
          {wingman && <span class="tag bot">Bot</span>}{' '}
          {run.unfinished && <span class="tag">Did not finish</span>}
        </h2>
        {described && (
          <p class="distinction">
            <b>{described.title}</b> {described.reason}
          </p>
        )}
        {!yours && !wingman && <PilotActions pilotId={run.pilotId} name={run.name} />}
      </div>
      <Figures class="run-figures" figures={figures} />
    </li>
  );
}

function honours(gameOver: Payload<'GameOver'>): string[] {
  return [
    gameOver.newBestScore && 'New best score',
    ...(parts.newRecords?.(gameOver) ?? []),
    gameOver.weekRank > 0 && `#${formatNumber(gameOver.weekRank)} this week`,
    gameOver.allTimeRank > 0 && `#${formatNumber(gameOver.allTimeRank)} of all time`,
  ].filter((honour) => honour !== false);
}

/** Keeps keys that are still held or tapped as the match ends from scrolling the page. */
function useScrollGuard(): void {
  const pressedHere = new Set<string>();
  useListener('keydown', (event) => {
    const onPage = event.target instanceof Element && event.target.matches('body, main');
    const held = event.repeat && event.key.startsWith('Arrow') && !pressedHere.has(event.key);
    if (!event.repeat) pressedHere.add(event.key);
    if (onPage && (event.key === ' ' || held)) event.preventDefault();
  });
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
  useScrollGuard();

  function toLobby() {
    // Otherwise the last guest's tap would start the match while the host is changing it.
    const you = pilotIn(room, view.seat);
    if (you?.host && wantsRematch(props, you)) client.send(askRematch(props, false));
    dismiss();
  }

  const { options, unfinished = [] } = view.resultDetails ?? {};
  const placed = standings(
    results.runs.map((run) => ({ ...run, unfinished: unfinished.includes(run.pilotId) })),
    page.game.lowerIsBetter,
  );
  const runs = placed.map(({ run }) => run);
  const competed = !page.cooperative && runs.length > 1;
  const { title, tone } = headline(results, placed, survived);
  const described = parts.describeRuns?.(runs);
  const totals = {
    ...(Object.keys(page.game.modes).length > 1 && { Mode: modeName(mode) }),
    ...Object.fromEntries(
      labelledPicks(page.game, mode, options).map(([label, value]) => [label, capitalise(value)]),
    ),
    ...parts.matchFigures?.(results),
    ...(page.cooperative && {
      'Team score': formatNumber(runs.reduce((sum, run) => sum + run.score, 0)),
    }),
    Time: formatDuration(results.duration),
  };
  return (
    <Screen title="Results" class="results" corner={<RoomMenu mode={mode} options={options} />}>
      <h1 data-tone={tone}>
        <Lettering text={title} />
      </h1>
      <Figures class="totals" figures={totals} />
      <ol class="runs" aria-label={t('Players')} data-placed={competed}>
        {placed.map(({ run, place }, index) => (
          <Run
            key={run.pilotId}
            run={run}
            place={competed ? place : undefined}
            described={described?.[index]}
          />
        ))}
      </ol>
      <p class="honours" role="status">
        {survived && page.cooperative && <span>Survived the full hour</span>}
        {gameOver && honours(gameOver).map((honour) => <span key={honour}>{honour}</span>)}
        {!results.ranked && <span>Unranked match</span>}
        {results.ranked && unfinished.length > 0 && (
          <span>Only runs that reach the end are ranked</span>
        )}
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
