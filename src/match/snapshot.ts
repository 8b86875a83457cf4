import {
  BASE_COMBO,
  type Body,
  type GameEvent,
  type GameWorld,
  PIXEL,
  rulesetOf,
  type Ship,
  TICKS_PER_SECOND,
} from '../game/index.ts';
import type { Payload, ServerMessageBody } from '../protocol/index.ts';
import { WireIds } from './wire-ids.ts';

type Snapshot = Payload<'Snapshot'>;

/** A snapshot lists this many of the pilots' missiles, the newest. */
const LISTED_MISSILES = 32;

/** The `ownerId` of an enemy's missile. */
const ENEMY_OWNER = 255;

/** Tells one match to thin clients. Once started, it must be given every tick. */
export class SnapshotStream {
  private readonly ids = new WireIds();

  /** The messages for a tick just stepped: its events, then its snapshot. */
  tick(
    world: GameWorld,
    events: readonly GameEvent[],
    lastInputSequence: (seat: number) => number,
  ): ServerMessageBody[] {
    const messages: ServerMessageBody[] = [];
    for (const event of events) {
      const message = this.messageFor(event, world);
      if (message) messages.push(message);
    }
    messages.push({ type: 'Snapshot', payload: this.snapshot(world, lastInputSequence) });
    this.ids.sweep();
    return messages;
  }

  private messageFor(event: GameEvent, world: GameWorld): ServerMessageBody | undefined {
    switch (event.type) {
      case 'missileFired': {
        const { width, height } = rulesetOf(world.setup.ruleset).missileSize;
        const x = pixels(event.x - width / 2);
        const y = pixels(event.y - height / 2);
        return {
          type: 'MissileSpawned',
          payload: { id: this.ids.of(event.id), ownerId: event.seat, x, y },
        };
      }
      case 'missileGone':
        return { type: 'MissileDestroyed', payload: { id: this.ids.of(event.id) } };
      case 'enemyKilled':
        return { type: 'EnemyDestroyed', payload: { id: this.ids.of(event.id) } };
      case 'shipDamaged': {
        const { seat, damage, health } = event;
        return { type: 'PlayerDamaged', payload: { playerId: seat, damage, health } };
      }
      case 'shipDied':
        return { type: 'PlayerDied', payload: { playerId: event.seat } };
      default:
        return undefined;
    }
  }

  private snapshot(world: GameWorld, lastInputSequence: (seat: number) => number): Snapshot {
    const { speedPercent } = world.setup;
    return {
      players: world.ships.map((ship) => player(ship, lastInputSequence(ship.seat), speedPercent)),
      // Cut last, so that a missile which is left out keeps its id until it is destroyed.
      missiles: world.missiles
        .map((missile) => this.missile(missile, missile.seat, missile.weapon))
        .slice(-LISTED_MISSILES),
      enemies: world.enemies.map(({ id, x, y, health, kind }) => ({
        id: this.ids.of(id),
        x: pixels(x),
        y: pixels(y),
        health,
        kind,
      })),
      enemyMissiles: world.enemyMissiles.map((missile) => this.missile(missile, ENEMY_OWNER, 0)),
      wave: world.wave.number,
      boss: null,
      forces: [],
      bits: [],
    };
  }

  private missile({ id, x, y }: Body & { id: number }, ownerId: number, weapon: number) {
    return { id: this.ids.of(id), ownerId, x: pixels(x), y: pixels(y), weapon };
  }
}

function player(
  ship: Ship,
  lastInputSequence: number,
  speedPercent: number,
): Snapshot['players'][number] {
  return {
    id: ship.seat,
    x: pixels(ship.x),
    y: pixels(ship.y),
    health: ship.health,
    alive: ship.health > 0,
    lastInputSequence,
    skin: ship.skin,
    score: ship.tally.score,
    kills: ship.tally.kills,
    combo: Math.floor((10 * ship.combo) / BASE_COMBO),
    weapon: ship.weapon,
    chargeLevel: 0,
    speedLevel: 0,
    weaponLevel: 0,
    hasForce: false,
    // In tenths of a real second, rounded up so that a protected ship never shows 0.
    shield: Math.ceil((10 * ship.shield) / (speedPercent * TICKS_PER_SECOND)),
  };
}

function pixels(length: number): number {
  return Math.max(0, Math.floor(length / PIXEL));
}
