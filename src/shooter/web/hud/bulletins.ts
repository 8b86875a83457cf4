import type { Bulletin, NameOf } from '../../../kit/web/index.ts';
import { hasCrowds } from '../../client/crowds.ts';
import type { Frame } from '../../client/frame.ts';
import {
  type GameEvent,
  type GameWorld,
  PowerUpKind,
  rulesetOf,
  STAGE_WAVES,
  stageOf,
} from '../../sim/index.ts';

const PICKUPS: Record<number, string> = {
  [PowerUpKind.health]: 'Hull repaired',
  [PowerUpKind.speed]: 'Speed up',
  [PowerUpKind.weaponLevel]: 'Weapon up',
  [PowerUpKind.force]: 'Force pod',
  [PowerUpKind.bits]: 'Bits online',
};

/** In the order of `stageOf`. */
const STAGE_NAMES = ['The Shipyard', 'The Foundry', 'The Hive'];

export const bossName = ({ setup }: Pick<GameWorld, 'setup'>, kind: number): string =>
  rulesetOf(setup.ruleset).bosses[kind]?.name ?? 'Boss';

export function waveBulletin(world: GameWorld): Bulletin | null {
  const { number, resting } = world.wave;
  const place = number % STAGE_WAVES;
  // A boss's arrival and its fall have headlines of their own.
  if (place === 0) return null;
  // In a swarm the waves overlap, and a headline would hide enemy fire.
  if (hasCrowds(world) && (resting || place !== 1)) return null;
  if (resting) return { title: 'Wave clear' };
  if (place !== 1) return { title: `Wave ${number}` };
  const stage = Math.ceil(number / STAGE_WAVES);
  if (hasCrowds(world) && stage > 1)
    return { text: `Stage ${stage} · ${STAGE_NAMES[stageOf(world)]}` };
  return { title: STAGE_NAMES[stageOf(world)], text: `Stage ${stage} · Wave ${number}` };
}

/** The notes that every mode has. */
export function crewBulletin(event: GameEvent, { seat }: Frame, nameOf: NameOf): Bulletin | null {
  switch (event.type) {
    case 'lifeGained':
      return { text: 'Spare life gained', tone: 'reward' };
    case 'powerUpCollected':
      return event.seat === seat ? { text: PICKUPS[event.kind] } : null;
    case 'shipDied':
      return event.seat === seat ? null : { text: `${nameOf(event.seat)} is down` };
    case 'shipRevived':
      return { text: `${nameOf(event.by)} revived ${nameOf(event.seat)}`, tone: 'reward' };
    default:
      return null;
  }
}

function eventBulletin(event: GameEvent, frame: Frame, nameOf: NameOf): Bulletin | null {
  const { seat, next } = frame;
  switch (event.type) {
    case 'bossWarning':
      return {
        title: 'Warning',
        text: `${bossName(next, event.kind)} approaching`,
        tone: 'warning',
      };
    case 'bossPhase':
      return { text: event.phase === 3 ? 'The boss is enraged' : 'The boss calls for help' };
    case 'bossKilled':
      return {
        title: `${bossName(next, event.kind)} destroyed`,
        text: `Final blow by ${nameOf(event.seat)}`,
        tone: 'reward',
      };
    case 'waveBonus':
      if (event.seat !== seat) return null;
      return { text: `Flawless wave +${event.points.toLocaleString('en')}`, tone: 'reward' };
    default:
      return crewBulletin(event, frame, nameOf);
  }
}

export function bulletins() {
  let reported = 0;
  return {
    read(frame: Frame, nameOf: NameOf) {
      // From the world and not an event, so that a late joiner sees it and a rollback does not repeat it.
      const { wave } = frame.next;
      const progress = wave.number * 2 + Number(wave.resting);
      const bulletin = progress > reported ? waveBulletin(frame.next) : null;
      reported = Math.max(reported, progress);
      return [bulletin, ...frame.events.map((event) => eventBulletin(event, frame, nameOf))];
    },
  };
}
