import { hasCrowds } from '../../client/crowds.ts';
import {
  BASE_COMBO,
  BossAttack,
  EnemyShot,
  FIELD,
  ForceState,
  type GameEvent,
  type GameWorld,
  MAX_COMBO,
  MAX_HEALTH,
  PowerUpKind,
  ShotKind,
  shipAt,
} from '../../sim/index.ts';
import { clamp } from '../../sim/math/units.ts';
import { EFFECTS, type EffectName, plain, type Sound } from './effects.ts';

const TEAMMATE_GAIN = 0.4;
/** A sound wholly in one ear is tiring on headphones. */
const WIDEST_PAN = 0.7;
const LOW_HEALTH = MAX_HEALTH * 0.3;
/** A pentatonic scale, so that a run of kills plays a tune. */
const COMBO_SEMITONES = [0, 3, 5, 7, 10, 12, 15, 17, 19];

type ByKind = Record<number, EffectName>;

const SHOTS: ByKind = {
  [ShotKind.standard]: 'standard',
  [ShotKind.spread]: 'spread',
  [ShotKind.laser]: 'laser',
  [ShotKind.missile]: 'missile',
  [ShotKind.force]: 'podShot',
  [ShotKind.bit]: 'podShot',
};
const ENEMY_SHOTS: ByKind = {
  [EnemyShot.bolt]: 'bolt',
  [EnemyShot.orb]: 'orb',
  [EnemyShot.laser]: 'laserLink',
};
const FORCE_STATES: ByKind = {
  [ForceState.attached]: 'forceAttached',
  [ForceState.launched]: 'forceLaunched',
  [ForceState.recalled]: 'forceRecalled',
};
const POWER_UPS: ByKind = {
  [PowerUpKind.health]: 'health',
  [PowerUpKind.speed]: 'speed',
  [PowerUpKind.weaponLevel]: 'weaponLevel',
  [PowerUpKind.force]: 'force',
  [PowerUpKind.bits]: 'bits',
};
const SIGNALS: ByKind = {
  [BossAttack.laser]: 'signalLaser',
  [BossAttack.dash]: 'signalDash',
  [BossAttack.minions]: 'signalMinions',
};

function sounds(effect: EffectName | undefined, semitones = 0, gain = 1): Sound[] {
  return effect ? [{ ...plain(EFFECTS[effect]), semitones, gain }] : [];
}

/** The pitch of a kill, `share` (0 to 1) of the way to the highest multiplier. */
export function streakSemitones(share: number): number {
  return COMBO_SEMITONES[Math.floor(share * (COMBO_SEMITONES.length - 1))] ?? 0;
}

const comboSemitones = (combo = BASE_COMBO): number =>
  streakSemitones((combo - BASE_COMBO) / (MAX_COMBO - BASE_COMBO));

/** `own` is whether the event is about the listener's ship. Some sounds are for that pilot alone. */
export function classicSounds(event: GameEvent, world: GameWorld, own: boolean): Sound[] {
  switch (event.type) {
    case 'missileFired':
      return sounds(SHOTS[event.weapon]);
    case 'beamFired':
      return sounds('beam', 5 * (2 - event.level), 0.4 + 0.2 * event.level);
    case 'chargeLevel':
      return own ? sounds('chargeLevel', 5 * (event.level - 1)) : [];
    case 'weaponChanged':
      return own ? sounds('weaponChanged', 2 * event.weapon) : [];
    case 'forceChanged':
      return sounds(FORCE_STATES[event.state]);
    case 'enemyFired':
      return sounds(ENEMY_SHOTS[event.kind]);
    case 'enemyHit':
      return sounds(event.id === world.boss?.id ? 'bossHit' : 'hit');
    case 'enemyKilled':
      return sounds('kill', comboSemitones(shipAt(world, event.seat)?.combo));
    case 'shipEntered':
      return sounds('entered');
    case 'shipDamaged': {
      const inDanger = own && event.health > 0 && event.health <= LOW_HEALTH;
      return [...sounds('damaged'), ...(inDanger ? sounds('lowHealth') : [])];
    }
    case 'shipDied':
      return sounds('died');
    case 'shipRevived':
      return sounds('revived');
    case 'powerUpCollected':
      return sounds(POWER_UPS[event.kind]);
    case 'bossSignal':
      return sounds(SIGNALS[event.attack] ?? 'signalShots');
    case 'bossAttack':
      return sounds(event.attack === BossAttack.dash ? 'bossDash' : 'bossAttack');
    case 'shotBlocked':
    case 'powerUpSpawned':
    case 'lifeGained':
    case 'waveStarted':
    case 'waveBonus':
    case 'bossWarning':
    case 'bossPhase':
    case 'bossKilled':
      return sounds(event.type);
    // The end of a match is told by the music.
    case 'gameOver':
    case 'missileGone':
    case 'powerUpExpired':
      return [];
    default:
      return [];
  }
}

/** Sounds that are constant in a crowd are turned down, so that damage and pickups stand out. */
const CROWD_GAINS: Partial<Record<GameEvent['type'], number>> = {
  enemyFired: 0,
  enemyHit: 0,
  waveStarted: 0,
  missileFired: 0.6,
  enemyKilled: 0.55,
  shotBlocked: 0.6,
};

/** Heard at full volume, whichever pilot they are about. */
const TEAM_EVENTS = new Set<GameEvent['type']>(['bossKilled', 'shipDied', 'shipRevived']);

/** What the pilot in `seat` hears of an event. A spectator, in seat 0, hears all pilots alike. */
export function soundsOf(
  event: GameEvent,
  world: GameWorld,
  seat: number,
  choose = classicSounds,
): Sound[] {
  const share = hasCrowds(world) ? (CROWD_GAINS[event.type] ?? 1) : 1;
  if (share === 0) return [];
  const actor = 'seat' in event && !TEAM_EVENTS.has(event.type) ? event.seat : 0;
  const byTeammate = seat !== 0 && actor !== 0 && actor !== seat;
  const across = 'x' in event ? clamp(event.x / FIELD.width, 0, 1) : 0.5;
  return choose(event, world, actor === seat).map((sound) => ({
    ...sound,
    gain: sound.gain * share * (byTeammate ? TEAMMATE_GAIN : 1),
    pan: (2 * across - 1) * WIDEST_PAN,
    byTeammate,
  }));
}
