import { type Feed, useFigures } from '../../../../kit/web/index.ts';
import type { Frame } from '../../../client/frame.ts';
import { ForceState, row, shipAt } from '../../../sim/index.ts';
import { Cannon } from '../../hud/arsenal.tsx';
import { ICON_SIZE, ICON_STROKE, ICONS } from '../builds/icons.ts';
import { expeditionOf } from './reading.ts';

type Props = { feed: Feed<Frame> };

/** A ship, with a ring where its pod docks. The ring is hollow while the pod is away. */
function Pod({ feed }: Props) {
  const pod = useFigures(feed, ({ next, seat }) => {
    const force = shipAt(next, seat)?.force;
    return force && { nose: force.side > 0, docked: force.state === ForceState.attached };
  });
  if (!pod) return null;
  return (
    <div class="hud-pod" data-docked={pod.docked}>
      <span class="caption">Pod {pod.docked ? (pod.nose ? 'nose' : 'tail') : 'away'}</span>
      <svg viewBox="0 0 44 12" aria-hidden="true">
        <path d="M13 0L32 6L13 12L17 6Z" />
        <circle cx={pod.nose ? 39 : 7} cy="6" r="4" />
      </svg>
    </div>
  );
}

/** From the room's world, so that a correction never takes an upgrade back. */
function Build({ feed }: Props) {
  const upgrades = useFigures(feed, ({ confirmed, seat }) => {
    const content = expeditionOf(confirmed)?.content;
    const taken = shipAt(confirmed, seat)?.outfit?.build.upgrades;
    return content && taken?.map((upgrade) => row(content.upgrades, upgrade));
  });
  if (!upgrades?.length) return null;
  return (
    <ul class="hud-build" aria-label="Upgrades" data-crowded={upgrades.length > 8}>
      {upgrades.map(({ id, name, text }) => (
        <li key={id}>
          <svg viewBox={`0 0 ${ICON_SIZE} ${ICON_SIZE}`} role="img">
            <title>{`${name}: ${text}`}</title>
            <path d={ICONS[id]?.path} stroke={ICONS[id]?.colour} stroke-width={ICON_STROKE} />
          </svg>
        </li>
      ))}
    </ul>
  );
}

export function Gear({ feed }: Props) {
  const flying = useFigures(feed, ({ next, seat }) => shipAt(next, seat) !== undefined);
  if (!flying) return null;
  return (
    <div class="hud-gear">
      <Pod feed={feed} />
      <Cannon feed={feed} />
      <Build feed={feed} />
    </div>
  );
}
