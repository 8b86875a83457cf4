import './hud.css';
import { COMBO_GRACE_TICKS, MAX_HEALTH } from '../../game/index.ts';
import { pilotIn, type RoomState } from '../room/room-props.ts';
import { formatCombo, formatNumber } from '../ui/format.ts';
import { Lettering } from '../ui/lettering.tsx';
import { seatAccent } from '../ui/ship.tsx';
import type { Readout } from './readout.ts';

const LOW_HEALTH = MAX_HEALTH / 4;

interface PilotProps {
  ship: Readout['ships'][number];
  name: string | undefined;
  yours: boolean;
}

function Pilot({ ship: { seat, health, score }, name, yours }: PilotProps) {
  return (
    <li class="hud-pilot" style={seatAccent(seat)} aria-current={yours} data-down={health === 0}>
      <b>{seat}</b>
      <bdi>{name}</bdi>
      <span class="hud-score">
        <Lettering text={formatNumber(score)} />
      </span>
      <progress
        aria-label="Health"
        value={health}
        max={MAX_HEALTH}
        data-low={health <= LOW_HEALTH}
      />
    </li>
  );
}

function Gauge({ label, figure }: { label: string; figure: string }) {
  return (
    <p>
      <span class="caption">{label}</span> <Lettering text={figure} />
    </p>
  );
}

export function Hud({ readout, room, seat }: { readout: Readout; room: RoomState; seat: number }) {
  const { ships, combo, wave, lives } = readout;
  return (
    <>
      <ul class="hud-crew" aria-label="Pilots">
        {ships.map((ship) => (
          <Pilot
            key={ship.seat}
            ship={ship}
            name={pilotIn(room, ship.seat)?.name}
            yours={ship.seat === seat}
          />
        ))}
      </ul>
      <div class="hud-gauges" style={seatAccent(seat)}>
        <Gauge label="Wave" figure={String(Math.max(wave, 1))} />
        <Gauge label="Lives" figure={String(lives)} />
        {combo && (
          <div class="hud-combo" data-running={combo.tenths > 10}>
            <Gauge label="Combo" figure={formatCombo(combo.tenths)} />
            <progress aria-label="Combo time left" value={combo.grace} max={COMBO_GRACE_TICKS} />
          </div>
        )}
      </div>
    </>
  );
}
