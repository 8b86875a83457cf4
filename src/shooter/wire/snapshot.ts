import {
  BASE_COMBO,
  type Body,
  chargeLevel,
  type Force,
  ForceState,
  type GameEvent,
  type GameWorld,
  PIXEL,
  type PowerUp,
  row,
  rulesetOf,
  type Ship,
  shipAt,
  TICKS_PER_SECOND,
  weaponLevel,
} from '../sim/index.ts';
import type { Payload, ServerMessageBody } from './protocol.ts';
import { WireIds } from './wire-ids.ts';

type Snapshot = Payload<'Snapshot'>;

/** A snapshot lists this many of the pilots' missiles, the newest. */
const LISTED_MISSILES = 32;
const LISTED_ENEMIES = 16;

/** The `ownerId` of an enemy's missile. */
const ENEMY_OWNER = 255;

/** Whether a snapshot can list everything that can hurt a pilot under these rules. */
export function fitsSnapshots(ruleset: string): boolean {
  const { caps } = rulesetOf(ruleset);
  return caps.enemies <= LISTED_ENEMIES && caps.enemyMissiles <= LISTED_MISSILES;
}

/** Turns one match into messages for thin clients. Once started, it needs every tick. */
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
    // Snapshots do not list power-ups, so nothing else keeps their ids.
    for (const { id } of world.powerUps) this.ids.of(id);
    this.ids.sweep();
    return messages;
  }

  /** For a client that joins mid-match: the power-ups in play, which snapshots omit. */
  initialMessages(world: GameWorld): ServerMessageBody[] {
    return world.powerUps.map((powerUp) => this.powerUpSpawned(powerUp, world));
  }

  private powerUpSpawned({ id, x, y, kind, life }: PowerUp, world: GameWorld): ServerMessageBody {
    const secondsLeft = Math.ceil(life / realSecond(world));
    return {
      type: 'PowerUpSpawned',
      payload: { id: this.ids.of(id), x: pixels(x), y: pixels(y), kind, secondsLeft },
    };
  }

  private messageFor(event: GameEvent, world: GameWorld): ServerMessageBody | undefined {
    const rules = rulesetOf(world.setup.ruleset);
    switch (event.type) {
      case 'missileFired': {
        const { width, height } = rules.missileSize;
        const x = pixels(event.x - width / 2);
        const y = pixels(event.y - height / 2);
        return {
          type: 'MissileSpawned',
          payload: { id: this.ids.of(event.id), ownerId: event.seat, x, y },
        };
      }
      case 'missileGone':
        return { type: 'MissileDestroyed', payload: { id: this.ids.of(event.id) } };
      case 'beamFired': {
        const { width, height } = row(rules.beams, event.level - 1);
        return {
          type: 'WaveCannonFired',
          payload: {
            id: this.ids.of(event.id),
            ownerId: event.seat,
            x: pixels(event.x - width / 2),
            y: pixels(event.y - height / 2),
            chargeLevel: event.level,
            width: pixels(height),
          },
        };
      }
      case 'powerUpSpawned': {
        const powerUp = world.powerUps.find(({ id }) => id === event.id);
        return powerUp && this.powerUpSpawned(powerUp, world);
      }
      case 'powerUpCollected':
        return {
          type: 'PowerUpCollected',
          payload: { id: this.ids.of(event.id), playerId: event.seat, kind: event.kind },
        };
      case 'powerUpExpired':
        return { type: 'PowerUpExpired', payload: { id: this.ids.of(event.id) } };
      case 'forceChanged': {
        const force = shipAt(world, event.seat)?.force;
        return force
          ? { type: 'ForceStateUpdate', payload: forceRecord(event.seat, force) }
          : undefined;
      }
      case 'bossKilled':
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
    const { ships, boss } = world;
    return {
      players: ships.map((ship) => player(ship, lastInputSequence(ship.seat), world)),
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
      enemyMissiles: world.enemyMissiles.map((missile) =>
        this.missile(missile, ENEMY_OWNER, missile.kind),
      ),
      wave: world.wave.number,
      boss: boss && {
        id: this.ids.of(boss.id),
        x: pixels(boss.x),
        y: pixels(boss.y),
        maxHealth: boss.maxHealth,
        health: boss.health,
        phase: boss.phase,
        active: boss.active,
      },
      forces: ships.flatMap(({ seat, force }) => (force ? [forceRecord(seat, force)] : [])),
      bits: ships.flatMap(({ seat, bits }) =>
        bits.map(({ index, x, y }) => ({ ownerId: seat, index, x: pixels(x), y: pixels(y) })),
      ),
    };
  }

  private missile({ id, x, y }: Body & { id: number }, ownerId: number, weapon: number) {
    return { id: this.ids.of(id), ownerId, x: pixels(x), y: pixels(y), weapon };
  }
}

function player(
  ship: Ship,
  lastInputSequence: number,
  world: GameWorld,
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
    chargeLevel: chargeLevel(rulesetOf(world.setup.ruleset), ship),
    speedLevel: ship.speedLevel,
    weaponLevel: weaponLevel(ship),
    hasForce: ship.force !== null,
    // In tenths of a real second, rounded up so that a protected ship never shows 0.
    shield: Math.ceil((10 * ship.shield) / realSecond(world)),
  };
}

function forceRecord(ownerId: number, { x, y, state, level }: Force): Payload<'ForceStateUpdate'> {
  return { ownerId, x: pixels(x), y: pixels(y), attached: state === ForceState.attached, level };
}

/** In game time. */
function realSecond(world: GameWorld): number {
  return world.setup.speedPercent * TICKS_PER_SECOND;
}

function pixels(length: number): number {
  return Math.max(0, Math.floor(length / PIXEL));
}
