import type { NameOf } from '../../../kit/web/index.ts';
import type { Frame } from '../../client/frame.ts';
import { distanceSquared, type GameWorld, REVIVED, type Ship, shipAt } from '../../sim/index.ts';
import { shipRules } from '../ship-rules.ts';

/** Whether a living teammate is in range. A wreck's progress alone cannot say, since it drains slowly. */
export function beingRevived(world: GameWorld, wreck: Ship): boolean {
  const { range } = shipRules(world, wreck).ship.revive;
  const near = (ship: Ship) => ship.health > 0 && distanceSquared(ship, wreck) <= range * range;
  return wreck.revive > 0 && world.ships.some(near);
}

/** Only the room says who is a wreck. Its world may be seconds old, so the rest is the picture's. */
export function readPilot({ confirmed, previous }: Frame, seat: number) {
  const known = shipAt(confirmed, seat);
  if (!known) return undefined;
  const ship = shipAt(previous, seat) ?? known;
  const wrecked = known.health === 0;
  // A revival that is only predicted shows as complete.
  const revived = wrecked && ship.health > 0 && confirmed.lives === 0;
  return {
    health: wrecked ? 0 : Math.max(ship.health, 1),
    revive: revived ? REVIVED : ship.revive,
    rescued: revived || beingRevived(previous, ship),
    score: ship.tally.score,
  };
}

/** What to do about a wreck. */
export function advice(frame: Frame, nameOf: NameOf): string {
  const { confirmed, seat } = frame;
  const { ships, lives } = confirmed;
  const yours = shipAt(confirmed, seat);
  const wreck = ships.find(({ health }) => health === 0);

  if (!yours || !wreck) return '';
  if (yours.health === 0) {
    if (lives > 0) return 'Ship lost. A spare is on its way.';
    if (readPilot(frame, seat)?.rescued) return 'Hold on. You are being revived.';
    const rescuers = ships.some(({ health }) => health > 0);
    return rescuers ? 'No spare lives. A teammate can revive you by hovering near.' : 'Ship lost.';
  }
  if (lives > 0) return '';
  const name = nameOf(wreck.seat);
  return readPilot(frame, wreck.seat)?.rescued
    ? `Reviving ${name}…`
    : `Hover by the wreck to revive ${name}.`;
}
