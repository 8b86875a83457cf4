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

function Combo({ feed }: { feed: Feed<Frame> }) {
  const combo = useFigures(feed, ({ next, seat }) => {
    const ship = shipAt(next, seat);
    return ship && { tenths: Math.floor(ship.combo / 100), grace: ship.comboGrace };
  });
  if (!combo) return null;
  return (
    <div class="hud-combo" data-running={combo.tenths > 10}>
      <span class="caption">Combo</span>
      <Lettering text={formatCombo(combo.tenths)} />
      <Meter label="Combo time left" value={combo.grace} max={COMBO_GRACE_TICKS} />
    </div>
  );
}

function Pilot({ feed, pilot, yours }: { feed: Feed<Frame>; pilot: HudPilot; yours: boolean }) {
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
      {state ? (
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
      {yours && <Combo feed={feed} />}
    </li>
  );
}

/** Your own card first, and then your teammates'. */
export const Crew: MatchParts<Frame>['Crew'] = ({ feed, pilots, seat }) => {
  const place = ({ playerId }: HudPilot) => (playerId === seat ? 0 : playerId);
  return (
    <ul class="hud-crew" aria-label="Pilots">
      {pilots
        .toSorted((a, b) => place(a) - place(b))
        .map((pilot) => (
          <Pilot key={pilot.playerId} feed={feed} pilot={pilot} yours={place(pilot) === 0} />
        ))}
    </ul>
  );
};
