import './results.css';
import { useState } from 'preact/hooks';
import { isCooperative, labelledPicks } from '../../game/options.ts';
import type { Payload } from '../../protocol/index.ts';
import { Link, replayPath } from '../browser/router.tsx';
import { Chat } from '../chat/chat.tsx';
import { modeName, page, parts, withParts } from '../game/page.ts';
import { t } from '../game/wording.ts';
import { raceOutcome } from '../ghost/last-race.ts';
import { wantsRematch } from '../lobby/advice.ts';
import { askRematch, Rematch } from '../lobby/launch.tsx';
import { RoomMenu } from '../lobby/room-menu.tsx';
import { Terms } from '../lobby/room-terms.tsx';
import { pilotIn, type RoomProps } from '../members/room-props.ts';
import { LoadingPage } from '../screen/message-page.tsx';
import { Screen } from '../screen/screen.tsx';
import { knownPilot } from '../state/pilot.ts';
import { Figures } from '../ui/figures.tsx';
import { capitalise, formatDuration, formatNumber } from '../ui/format.ts';
import { lazy } from '../ui/lazy.tsx';
import { Lettering } from '../ui/lettering.tsx';
import { useListener } from '../ui/use-listener.ts';
import { Nameplate, Run } from './run.tsx';
import { standings, verdict } from './standings.ts';
import { ChallengeStanding, ResultLinks } from './your-run.tsx';

type MatchResults = Payload<'MatchResults'>;

const Earned = lazy(() => import('../achievements/earned.tsx'));

const LastSeconds = lazy(
  () => withParts(import('../takeover/last-seconds.tsx'), 'loadMatch'),
  LoadingPage,
);

const ENDINGS: Record<MatchResults['ending'], string> = {
  defeat: 'Game over',
  abandoned: 'Match abandoned',
  fault: 'Match interrupted',
};

function crewHeadline({ ending }: MatchResults, won: boolean) {
  if (won) return { title: 'Victory', tone: 'won' };
  // A game that only declares a shared score has not said that its end is a defeat.
  if (!page.cooperative && ending === 'defeat') return { title: 'Match over' };
  return { title: ENDINGS[ending], tone: 'lost' };
}

function contestHeadline({ ending }: MatchResults, placed: ReturnType<typeof standings>) {
  if (ending !== 'defeat') return { title: ENDINGS[ending] };
  const title = verdict(placed, knownPilot()?.id);
  return title ? { title, tone: 'won' } : { title: 'Match over' };
}

function honours(gameOver: Payload<'GameOver'>, mode: string): string[] {
  return [
    gameOver.newBestScore && 'New best score',
    ...(parts.newRecords?.(gameOver, mode) ?? []),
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
  const { gameOver, details, recap } = view;
  const [modeOnArrival] = useState(room.mode);
  const mode = details?.resultsMode || modeOnArrival;
  const survived = details?.survived ?? false;
  const [retrying, setRetrying] = useState(false);
  const ownRun = results.runs.find(({ pilotId }) => pilotId === knownPilot()?.id);
  useScrollGuard();

  if (retrying && ownRun) {
    const { matchId } = results;
    return (
      <LastSeconds matchId={matchId} pilotId={ownRun.pilotId} onClose={() => setRetrying(false)} />
    );
  }

  function toLobby() {
    // Otherwise the last guest's tap would start the match while the host is changing it.
    const you = pilotIn(room, view.seat);
    if (you?.host && wantsRematch(props, you)) client.send(askRematch(props, false));
    dismiss();
  }

  const { options, unfinished = [], guests = [], won, hasReplay = true } = view.resultDetails ?? {};
  const marked = (run: MatchResults['runs'][number]) => ({
    ...run,
    unfinished: unfinished.includes(run.pilotId),
    guest: guests.includes(run.pilotId),
  });
  const placed = standings(results.runs.map(marked), page.game.lowerIsBetter);
  const runs = placed.map(({ run }) => run);
  const shared = isCooperative(page.game, mode);
  const together = shared || page.cooperative;
  const competed = !together && runs.length > 1;
  const { title, tone } = together
    ? crewHeadline(results, shared ? Boolean(won) : survived)
    : contestHeadline(results, placed);
  const teamScore: Record<string, string> = shared
    ? { 'Crew score': formatNumber(runs.find(({ guest }) => !guest)?.score ?? 0) }
    : { 'Team score': formatNumber(runs.reduce((sum, run) => sum + run.score, 0)) };
  const finished = ownRun && ![...unfinished, ...guests].includes(ownRun.pilotId);
  const race = finished && raceOutcome(results.matchId, ownRun.score);
  const described = parts.describeRuns?.(runs);
  const totals = {
    ...(Object.keys(page.game.modes).length > 1 && !recap && { Mode: modeName(mode) }),
    ...Object.fromEntries(
      labelledPicks(page.game, mode, options).map(([label, value]) => [label, capitalise(value)]),
    ),
    ...(!recap && parts.matchFigures?.(results)),
    ...(together && teamScore),
    Time: formatDuration(results.duration),
  };
  return (
    <Screen
      title="Results"
      class="results"
      corner={<RoomMenu mode={mode} options={options} challenge={view.challenge} />}
    >
      <h1 data-tone={tone}>
        <Lettering text={title} />
      </h1>
      <Figures class="totals" figures={totals} />
      {recap && parts.Recap ? (
        <parts.Recap
          recap={recap}
          results={results}
          nameplate={(run, distinction) => (
            <Nameplate run={marked(run)} distinction={distinction} />
          )}
        />
      ) : (
        <ol class="runs" aria-label={t('Players')} data-placed={competed}>
          {placed.map(({ run, place }, index) => (
            <Run
              key={run.pilotId}
              run={run}
              place={competed ? place : undefined}
              shared={shared}
              described={described?.[index]}
            />
          ))}
        </ol>
      )}
      <p class="honours" role="status">
        {survived && page.cooperative && <span>Survived the full hour</span>}
        {gameOver && honours(gameOver, mode).map((honour) => <span key={honour}>{honour}</span>)}
        {race && <span>{race}</span>}
        <ChallengeStanding {...props} />
        {!results.ranked && <span>Unranked match</span>}
        {results.ranked && unfinished.length > 0 && (
          <span>Only runs that reach the end are ranked</span>
        )}
        {guests.includes(knownPilot()?.id ?? '') && (
          <span>You were here for too little of this match to share its score</span>
        )}
        <ResultLinks {...props} results={results} run={ownRun} mode={mode} shared={shared} />
        {hasReplay && (
          <Link href={replayPath(results.matchId)} class="button small" newTab>
            Watch replay
          </Link>
        )}
        {hasReplay && ownRun && (
          <button type="button" class="button small" onClick={() => setRetrying(true)}>
            Take over your last ten seconds
          </button>
        )}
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
