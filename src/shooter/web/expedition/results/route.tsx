import type { Recap } from '../../../recap.ts';
import type { Content } from '../../../sim/expedition/content.ts';
import { row } from '../../../sim/index.ts';
import { shortName } from '../short-name.ts';

type State = 'cleared' | 'ended' | 'ahead';

const MARKS: Record<State, { strokes: string; label: string }> = {
  cleared: { strokes: 'M7.5 12.5L10.5 15.5L16.5 9', label: 'Cleared' },
  ended: { strokes: 'M8.5 8.5L15.5 15.5M15.5 8.5L8.5 15.5', label: 'Ended here' },
  ahead: { strokes: '', label: 'Not reached' },
};

interface RouteProps {
  content: Content;
  recap: Recap;
}

function Stop({ content, recap, at }: RouteProps & { at: number }) {
  const { sectors, lapLength } = content;
  const leg = recap.route[at];
  const isFinale = at % lapLength === lapLength - 1;
  const sector = leg ? row(sectors, leg.sector) : isFinale ? sectors.at(-1) : undefined;
  const terms = leg && leg.terms > 0 ? row(content.terms, leg.terms) : undefined;
  const ended = at === recap.route.length - 1 && recap.reached !== 'cleared';
  const state = leg ? (ended ? 'ended' : 'cleared') : 'ahead';
  return (
    <li data-state={state} data-sector={sector?.id} style={{ '--turn': at % lapLength }}>
      <svg viewBox="0 0 24 24" role="img" aria-label={MARKS[state].label}>
        <path d={MARKS[state].strokes} />
      </svg>
      <b>{sector ? shortName(sector.name) : 'Uncharted'}</b>
      {terms && (
        <>
          <small class="risk">
            <span class="unseen">Risk: </span>
            {terms.risk}
          </small>
          <small class="reward">
            <span class="unseen">Reward: </span>
            {terms.reward}
          </small>
        </>
      )}
    </li>
  );
}

/** A line of stops for each lap that was begun. */
export function Route({ content, recap }: RouteProps) {
  const { lapLength } = content;
  const laps = Math.ceil(recap.route.length / lapLength);
  return (
    <section class="recap-route panel" aria-label="Route">
      {Array.from({ length: laps }, (_, lap) => (
        <div key={lap}>
          {laps > 1 && <h2 class="caption">Lap {lap + 1}</h2>}
          <ol>
            {Array.from({ length: lapLength }, (_, at) => (
              <Stop key={at} content={content} recap={recap} at={lap * lapLength + at} />
            ))}
          </ol>
        </div>
      ))}
    </section>
  );
}
