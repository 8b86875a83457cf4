// How a client tells that a rollback has repeated one of the shooter's events.
import type { GameEvent } from './sim/index.ts';

/** Too final to show on a guess. */
export const CONFIRMED_ONLY = new Set<GameEvent['type']>([
  'shipEntered',
  'shipDied',
  'shipRevived',
  'bossKilled',
  'lifeGained',
  'waveBonus',
  'gameOver',
  'sectorStarted',
  'upgradeTaken',
  'gateChosen',
  'victory',
]);

/** What tells two events of one type about one subject apart. */
function detail(event: GameEvent): number | string {
  switch (event.type) {
    case 'enemyHit':
    case 'shipDamaged':
      return event.causeId;
    case 'weaponChanged':
      return event.weapon;
    case 'forceChanged':
      return event.state;
    case 'chargeLevel':
      return event.level;
    case 'bossSignal':
    case 'bossAttack':
      return event.attack;
    case 'bonus':
      return event.reason;
    case 'upgradeTaken':
      return event.upgrade;
    case 'upgradeUsed':
      return `${event.upgrade} ${event.seat}`;
    case 'grazed':
      return event.seat;
    case 'gateEntered':
      return event.gate;
    default:
      return '';
  }
}

/** Among events of its type. A swarm replays hundreds in a frame, so most keys are bare numbers. */
export function eventKey(event: GameEvent): number | string {
  const subject = 'id' in event ? event.id : 'seat' in event ? event.seat : 0;
  const more = detail(event);
  return more === '' ? subject : `${subject} ${more}`;
}
