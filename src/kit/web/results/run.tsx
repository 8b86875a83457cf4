import { isWingmanId } from '../../api/wingmen.ts';
import type { Payload } from '../../protocol/index.ts';
import type { RecordParts } from '../game/game-page.ts';
import { PilotActions } from '../social/pilot-actions.tsx';
import { knownPilot } from '../state/pilot.ts';
import { Avatar, seatAccent } from '../ui/avatar.tsx';
import { Figures } from '../ui/figures.tsx';
import { formatNumber } from '../ui/format.ts';

type ShownRun = Payload<'MatchResults'>['runs'][number] & { unfinished?: boolean; guest?: boolean };

export function Nameplate(props: {
  run: ShownRun;
  distinction?: { title: string; reason: string };
}) {
  const { run, distinction } = props;
  const wingman = isWingmanId(run.pilotId);
  const yours = run.pilotId === knownPilot()?.id;
  return (
    <div class="run-pilot">
      <h2>
        <bdi>{run.name}</bdi> {yours && <span class="tag">You</span>}
        {wingman && <span class="tag bot">Bot</span>}{' '}
        {run.guest ? (
          <span class="tag">Guest</span>
        ) : (
          run.unfinished && <span class="tag">Did not finish</span>
        )}
      </h2>
      {distinction && (
        <p class="distinction">
          <b>{distinction.title}</b> {distinction.reason}
        </p>
      )}
      {!yours && !wingman && <PilotActions pilotId={run.pilotId} name={run.name} />}
    </div>
  );
}

interface RunProps {
  run: ShownRun;
  /** Only where players compete. */
  place?: number;
  /** The score is the crew's, and is shown once. */
  shared: boolean;
  described?: ReturnType<NonNullable<RecordParts['describeRuns']>>[number];
}

export function Run({ run, place, shared, described }: RunProps) {
  const figures = { ...described?.figures, ...(!shared && { Score: formatNumber(run.score) }) };
  return (
    <li class="run panel" style={seatAccent(run.playerId)} data-place={place}>
      {place !== undefined && <b class="place">{place || '–'}</b>}
      <Avatar skin={run.skin} seat={run.playerId} />
      <Nameplate run={run} distinction={described} />
      <Figures class="run-figures" figures={figures} />
    </li>
  );
}
