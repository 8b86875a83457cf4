import './expedition-hud.css';
import { type Feed, formatNumber, Lettering, useFigures } from '../../../../kit/web/index.ts';
import type { Frame } from '../../../client/frame.ts';
import { isEnraged } from '../../../sim/expedition/pressure.ts';
import { CHAIN_GRACE, multiplierOf } from '../../../sim/expedition/score.ts';
import { sectorOf } from '../../../sim/expedition/terrain/terrain.ts';
import { Multiplier } from '../../hud/crew.tsx';
import { Lives } from '../../hud/gauges.tsx';
import { Meter } from '../../hud/meter.tsx';
import { expeditionOf, routeOf } from './reading.ts';

type Props = { feed: Feed<Frame> };

export function Chain({ feed }: Props) {
  const chain = useFigures(
    feed,
    ({ next: { journey } }) =>
      journey && {
        tenths: multiplierOf(journey),
        grace: journey.chain > 0 ? journey.chainGrace : 0,
      },
  );
  return chain && <Multiplier name="Chain" {...chain} fullGrace={CHAIN_GRACE} />;
}

export function ScoreAndLives({ feed }: Props) {
  const gauges = useFigures(feed, ({ previous, confirmed }) => ({
    score: previous.journey?.score ?? 0,
    lives: confirmed.lives,
  }));
  if (!gauges) return null;
  return (
    <>
      <p class="hud-crew-score">
        <span class="caption">Score</span> <Lettering text={formatNumber(gauges.score)} />
      </p>
      <Lives lives={gauges.lives} />
    </>
  );
}

function Route({ lap, length, names, percent }: ReturnType<typeof routeOf>) {
  return (
    <div class="hud-status hud-route">
      {lap > 1 && <span class="caption">Lap {lap}</span>}
      <ol aria-label={`Route: sector ${names.length} of ${length}`}>
        {Array.from({ length }, (_, leg) => {
          const name = names[leg];
          const current = leg === names.length - 1;
          return (
            <li key={leg} aria-current={current} aria-hidden={!name}>
              <span class="caption">{name}</span>
              <Meter label="Flown" value={current ? percent : name ? 100 : 0} max={100} />
            </li>
          );
        })}
      </ol>
    </div>
  );
}

/** The boss while there is one, and otherwise the route. */
export function Status({ feed }: Props) {
  const status = useFigures(feed, ({ next }) => {
    const expedition = expeditionOf(next);
    if (!expedition) return null;
    const { boss } = expedition.journey;
    if (!boss) return { route: routeOf(expedition) };
    const { name } = sectorOf(expedition).boss;
    return { name, health: boss.health, max: boss.maxHealth, enraged: isEnraged(expedition) };
  });
  if (!status) return null;
  if (status.route) return <Route {...status.route} />;
  const { name, health, max, enraged } = status;
  return (
    <div class="hud-status" data-enraged={enraged}>
      <Lettering text={name} />
      <Meter label={`${name}'s health`} value={health} max={max} />
      {enraged && <span class="caption">Enraged</span>}
    </div>
  );
}
