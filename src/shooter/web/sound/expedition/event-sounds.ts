import type { Content } from '../../../sim/expedition/content.ts';
import { MAX_CHAIN } from '../../../sim/expedition/score.ts';
import { EnemyShot, type GameEvent, type GameWorld } from '../../../sim/index.ts';
import { EFFECTS, type Effect, plain, type Sound } from '../effects.ts';
import { classicSounds, streakSemitones } from '../event-sounds.ts';
import { EXPEDITION_EFFECTS as FX } from './effects.ts';

type Table = Record<string | number, Effect>;

const SHOTS: Table = { [EnemyShot.shell]: FX.shell, [EnemyShot.bomb]: FX.bomb };
/** Shots meet walls all the time, so that is silent. */
const STOPS: Table = { armour: FX.deflected, bounce: FX.ricochet };
/** The bonuses for a sector and a victory come with a boss's death, which is loud enough. */
const BONUSES: Table = { close: FX.closeKill, formation: FX.formation, rescue: FX.rescue };
const UPGRADES: Table = {
  'chain-lightning': FX.arc,
  storm: FX.arc,
  stun: FX.arc,
  flak: FX.burst,
  volatile: FX.burst,
  bombs: FX.burst,
  nova: FX.burst,
  aegis: FX.saved,
  phoenix: FX.saved,
};

const sounds = (effect: Effect | undefined, semitones = 0): Sound[] =>
  effect ? [{ ...plain(effect), semitones }] : [];

/** An expedition's sounds for an event, or else classic's. `parts` has the ids of the boss's parts. */
export function expeditionSounds(content: Content, parts: ReadonlySet<number>) {
  return (event: GameEvent, world: GameWorld, own: boolean): Sound[] => {
    const chain = streakSemitones((world.journey?.chain ?? 0) / MAX_CHAIN);
    switch (event.type) {
      case 'enemyFired':
        return event.kind in SHOTS ? sounds(SHOTS[event.kind]) : classicSounds(event, world, own);
      case 'enemyHit':
        return sounds(parts.has(event.id) ? EFFECTS.bossHit : EFFECTS.hit);
      case 'enemyKilled':
        return parts.has(event.id) ? sounds(FX.partDestroyed) : sounds(EFFECTS.kill, chain);
      case 'grazed':
        return own ? sounds(FX.graze, chain / 2) : [];
      case 'shotStopped':
        return own ? sounds(STOPS[event.by]) : [];
      case 'bonus':
        return sounds(BONUSES[event.reason]);
      case 'upgradeUsed':
        return sounds(UPGRADES[content.upgrades[event.upgrade]?.id ?? ''] ?? FX.upgradeUsed);
      case 'gateChosen':
        return [plain(FX.gateChosen), plain(FX.warp)];
      case 'sectorStarted':
        return sounds(FX.arrival);
      case 'wallBroken':
      case 'doorsUnlocked':
      case 'chainBroken':
      case 'upgradeTaken':
      case 'gateEntered':
        return sounds(FX[event.type]);
      default:
        return classicSounds(event, world, own);
    }
  };
}
