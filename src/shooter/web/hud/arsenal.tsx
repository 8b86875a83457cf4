import './arsenal.css';
import { type Feed, useFigures } from '../../../kit/web/index.ts';
import type { Frame } from '../../client/frame.ts';
import { BITS, chargeLevel, chargeProgress, shipAt } from '../../sim/index.ts';
import { shipRules } from '../ship-rules.ts';
import { Meter, Pips } from './meter.tsx';

const TOP_LEVEL = 3;
const TOP_FORCE_LEVEL = 2;

/** By wire value. Each icon shows how the weapon's shots fly. */
const WEAPONS = [
  { name: 'Standard', icon: 'M1 6H6M9 6H14M17 6H22' },
  { name: 'Spread', icon: 'M4 6H21M8 4L19 0M8 8L19 12' },
  { name: 'Laser', icon: 'M0 4H19M4 8H23' },
  { name: 'Missile', icon: 'M2 11Q7 3 20 4M16 0L21 4L16 8' },
];

export function Cannon({ feed }: { feed: Feed<Frame> }) {
  const cannon = useFigures(feed, ({ next, seat }) => {
    const ship = shipAt(next, seat);
    if (!ship) return null;
    const rules = shipRules(next, ship);
    return {
      level: chargeLevel(rules, ship),
      progress: chargeProgress(rules, ship),
      marks: rules.beams.map(({ charge }) => chargeProgress(rules, { ...ship, charge }) / 1000),
    };
  });
  if (!cannon) return null;
  return (
    <div class="hud-cannon" data-level={cannon.level}>
      <span class="caption">Charge</span>
      <Meter label="Wave cannon" value={cannon.progress} max={1000} marks={cannon.marks} />
    </div>
  );
}

function Upgrade({ name, level, max }: { name: string; level: number; max: number }) {
  return (
    <li data-owned={level > 0}>
      <span class="caption">{name}</span>
      <Pips label="level" level={level} max={max} />
    </li>
  );
}

export function Arsenal({ feed }: { feed: Feed<Frame> }) {
  const gear = useFigures(feed, ({ next, seat }) => {
    const ship = shipAt(next, seat);
    if (!ship) return null;
    const { weapon, weaponLevels, speedLevel, force, bits } = ship;
    return {
      weapon,
      levels: [...weaponLevels],
      speed: speedLevel,
      force: force?.level ?? 0,
      bits: bits.length,
    };
  });
  if (!gear) return null;
  return (
    <div class="hud-gear">
      <ul class="hud-weapons" aria-label="Weapons">
        {WEAPONS.map(({ name, icon }, weapon) => (
          <li key={name} aria-current={weapon === gear.weapon}>
            <svg viewBox="-1 -1 25 14" aria-hidden="true">
              <path d={icon} />
            </svg>
            <span class="caption">{name}</span>
            <Pips label="level" level={gear.levels[weapon] ?? 0} max={TOP_LEVEL} />
          </li>
        ))}
      </ul>
      <Cannon feed={feed} />
      <ul class="hud-upgrades" aria-label="Upgrades">
        <Upgrade name="Speed" level={gear.speed} max={TOP_LEVEL} />
        <Upgrade name="Force" level={gear.force} max={TOP_FORCE_LEVEL} />
        <Upgrade name="Bits" level={gear.bits} max={BITS} />
      </ul>
    </div>
  );
}
