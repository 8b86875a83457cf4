import {
  type Feed,
  formatNumber,
  type HudPilot,
  Lettering,
  type MatchParts,
  seatAccent,
  useFigures,
} from '../../../kit/web/index.ts';
import type { Frame } from '../../client/frame.ts';
import { formatCombo } from '../../figures.ts';
import { COMBO_GRACE_TICKS, MAX_HEALTH, REVIVED, shipAt } from '../../sim/index.ts';
import { Meter } from './meter.tsx';
import { readPilot } from './revival.ts';

const LOW_HEALTH = MAX_HEALTH / 4;

function condition(pilot: HudPilot, ship: ReturnType<typeof readPilot> | null): string {
  if (pilot.absence) return pilot.absence;
  if (!ship) return 'Joining';
  if (ship.health > 0) return '';
  return ship.rescued ? 'Reviving' : 'Wreck';
}

interface MultiplierProps {
  name: string;
  tenths: number;
  grace: number;
  fullGrace: number;
}

export function Multiplier({ name, tenths, grace, fullGrace }: MultiplierProps) {
  return (
    <div class="hud-combo" data-running={tenths > 10}>
      <span class="caption">{name}</span>
      <Lettering text={formatCombo(tenths)} />
      <Meter label={`${name} time left`} value={grace} max={fullGrace} />
    </div>
  );
}

export function Combo({ feed }: { feed: Feed<Frame> }) {
  const combo = useFigures(feed, ({ next, seat }) => {
    const ship = shipAt(next, seat);
    return ship && { tenths: Math.floor(ship.combo / 100), grace: ship.comboGrace };
  });
  return combo && <Multiplier name="Combo" {...combo} fullGrace={COMBO_GRACE_TICKS} />;
}

interface CrewProps {
  feed: Feed<Frame>;
  pilots: HudPilot[];
  seat: number;
  oneScore: boolean;
  /** Beside your own card. Someone who watches sees it too, if it is the whole crew's. */
  Multiplier?: MatchParts<Frame>['Gauges'];
}

function Pilot({ pilot, ...props }: CrewProps & { pilot: HudPilot }) {
  const { feed, oneScore } = props;
  const yours = pilot.playerId === props.seat;
  const seat = pilot.playerId;
  const ship = useFigures(feed, (frame) => readPilot(frame, seat));
  const state = condition(pilot, ship);
  const { health = 0, revive = 0, score = 0 } = ship ?? {};
  return (
    <li
      class="hud-pilot"
      style={seatAccent(seat)}
      aria-current={yours}
      data-wingman={pilot.wingman}
      data-state={state || (health <= LOW_HEALTH ? 'Low' : 'Flying')}
    >
      <b>{seat}</b>
      <bdi>{pilot.name}</bdi>
      {state || oneScore ? (
        <span class="caption">{state}</span>
      ) : (
        <span class="hud-score">
          <Lettering text={formatNumber(score)} />
        </span>
      )}
      {state === 'Reviving' ? (
        <Meter label="Revival" value={revive} max={REVIVED} />
      ) : (
        <Meter label="Health" value={health} max={MAX_HEALTH} />
      )}
      {yours && props.Multiplier && <props.Multiplier feed={feed} />}
    </li>
  );
}

/** Your own card first, and then your teammates'. */
export function Crew(props: CrewProps) {
  const { feed, pilots, seat, oneScore } = props;
  const place = ({ playerId }: HudPilot) => (playerId === seat ? 0 : playerId);
  return (
    <ul class="hud-crew" aria-label="Pilots" data-one-score={oneScore}>
      {pilots
        .toSorted((a, b) => place(a) - place(b))
        .map((pilot) => (
          <Pilot key={pilot.playerId} {...props} pilot={pilot} />
        ))}
      {seat === 0 && oneScore && props.Multiplier && (
        <li class="hud-watched">
          <props.Multiplier feed={feed} />
        </li>
      )}
    </ul>
  );
}
