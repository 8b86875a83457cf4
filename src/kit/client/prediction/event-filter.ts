import type { GameEvent } from '../../../shooter/sim/index.ts';

/** A rollback can move an event by a few ticks. Further apart than this, it happened twice. */
const SAME_EVENT_TICKS = 8;
/** Events that nobody drew in time are dropped, so a tab that wakes plays no burst of them. */
const STALE_TICKS = 12;

/** Too final to show on a guess. */
const CONFIRMED_ONLY = new Set<GameEvent['type']>([
  'shipEntered',
  'shipDied',
  'shipRevived',
  'bossKilled',
  'lifeGained',
  'waveBonus',
  'gameOver',
]);

/** What tells two events of one type about one subject apart. */
function detail(event: GameEvent): number | '' {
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
    default:
      return '';
  }
}

type Key = number | string;

/** Among events of its type. A swarm replays hundreds in a frame, so most keys are bare numbers. */
function identify(event: GameEvent): Key {
  const subject = 'id' in event ? event.id : 'seat' in event ? event.seat : 0;
  const more = detail(event);
  return more === '' ? subject : `${subject} ${more}`;
}

/** Lets each event through once, however often its tick is played again. */
export class EventLedger {
  private readonly seenAt = new Map<GameEvent['type'], Map<Key, number>>();
  private fresh: { tick: number; event: GameEvent }[] = [];

  note(events: readonly GameEvent[], tick: number, source: 'predicted' | 'confirmed'): void {
    for (const event of events) {
      if (source === 'predicted' && CONFIRMED_ONLY.has(event.type)) continue;
      const key = identify(event);
      const ofType = this.seenAt.get(event.type) ?? new Map<Key, number>();
      const seenAt = ofType.get(key);
      this.seenAt.set(event.type, ofType.set(key, tick));
      if (seenAt === undefined || Math.abs(tick - seenAt) > SAME_EVENT_TICKS) {
        this.fresh.push({ tick, event });
      }
    }
  }

  forgetBefore(confirmedTick: number): void {
    const oldest = confirmedTick - STALE_TICKS;
    this.fresh = this.fresh.filter(({ tick }) => tick >= oldest);
    for (const ofType of this.seenAt.values()) {
      for (const [key, tick] of ofType) if (tick < oldest) ofType.delete(key);
    }
  }

  take(): GameEvent[] {
    return this.fresh.splice(0).map(({ event }) => event);
  }
}
