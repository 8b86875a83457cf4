import { describe, expect, test } from 'vitest';
import { EnemyKind, Key, step } from '../../src/game/index.ts';
import { SnapshotStream } from '../../src/match/snapshot.ts';
import { WireIds } from '../../src/match/wire-ids.ts';
import { decode, encode } from '../../src/protocol/index.ts';
import {
  addEnemy,
  addEnemyMissile,
  addMissile,
  arena,
  hold,
  kill,
  match,
  wreck,
} from '../game/arena.ts';
import { randomJournal } from '../support/journals.ts';

const tell = (stream, world, events = []) => stream.tick(world, events, (seat) => 40 + seat);
const snapshotOf = (world, stream = new SnapshotStream()) => tell(stream, world).at(-1).payload;

describe('a snapshot', () => {
  test('gives top left corners in whole pixels, clamped at 0', () => {
    const { world } = arena();
    kill(world);
    addMissile(world, 500.75, 20);
    addEnemy(world, -12, 300, { kind: EnemyKind.bomber });
    addEnemyMissile(world, 900, -3);
    expect(snapshotOf(world)).toEqual({
      players: [
        {
          id: 1,
          x: 168,
          y: 465,
          health: 100,
          alive: true,
          lastInputSequence: 41,
          skin: 1,
          score: 100,
          kills: 1,
          combo: 11,
          weapon: 0,
          chargeLevel: 0,
          speedLevel: 0,
          weaponLevel: 0,
          hasForce: false,
          shield: 0,
        },
      ],
      missiles: [{ id: 1, ownerId: 1, x: 500, y: 20, weapon: 0 }],
      enemies: [{ id: 2, x: 0, y: 300, health: 80, kind: 4 }],
      enemyMissiles: [{ id: 3, ownerId: 255, x: 900, y: 0, weapon: 0 }],
      wave: 1,
      boss: null,
      forces: [],
      bits: [],
    });
  });

  test.each([
    [50, 40],
    [100, 20],
    [200, 10],
  ])('at %i percent shows a new shield as %i tenths of a real second', (speedPercent, tenths) => {
    expect(snapshotOf(match({ speedPercent })).players[0].shield).toBe(tenths);
  });

  test('lists the newest 32 missiles, and an unlisted one keeps its id', () => {
    const { world } = arena();
    const stream = new SnapshotStream();
    addMissile(world, 0, 50);
    const [oldest] = snapshotOf(world, stream).missiles;
    for (let x = 1; x < 60; x++) addMissile(world, x, 50);
    for (let tick = 0; tick < 3; tick++) {
      expect(snapshotOf(world, stream).missiles.map(({ x }) => x)).toEqual(
        Array.from({ length: 32 }, (_, index) => 28 + index),
      );
    }
    world.missiles.length = 1;
    expect(snapshotOf(world, stream).missiles).toEqual([oldest]);
  });
});

describe('event messages', () => {
  test('come before the snapshot, under the ids that snapshots use', () => {
    const { world } = arena();
    const stream = new SnapshotStream();
    addEnemy(world, 300, 460, { health: 20 });
    const [spawned, { payload }] = tell(stream, world, step(world, [hold(1, Key.fire)]));
    const { id } = payload.missiles[0];
    expect(spawned).toEqual({
      type: 'MissileSpawned',
      payload: { id, ownerId: 1, x: 224, y: 476 },
    });
    expect(tell(stream, world, step(world, []))).toMatchObject([
      { type: 'EnemyDestroyed', payload: { id: payload.enemies[0].id } },
      { type: 'MissileDestroyed', payload: { id } },
      { type: 'Snapshot', payload: { enemies: [], missiles: [] } },
    ]);
  });

  test('tell of damage and death', () => {
    const { world, ship } = arena();
    expect(tell(new SnapshotStream(), world, wreck(world, ship))).toMatchObject([
      { type: 'PlayerDamaged', payload: { playerId: 1, damage: 20, health: 0 } },
      { type: 'PlayerDied', payload: { playerId: 1 } },
      { type: 'Snapshot', payload: { players: [{ alive: false, health: 0 }] } },
    ]);
  });

  test('over a long match all fit the wire, and account for every missile', () => {
    const world = match({ pilots: 0, speedPercent: 200 });
    world.lives = 250;
    const stream = new SnapshotStream();
    const flying = new Set();
    for (const entry of randomJournal({ seed: 4, ticks: 2000, churn: true })) {
      for (const body of tell(stream, world, step(world, entry))) {
        const { type, payload } = decode(encode({ ...body, sequence: 0, timestamp: 0 }));
        if (type === 'MissileSpawned') flying.add(payload.id);
        if (type === 'MissileDestroyed') expect(flying.delete(payload.id)).toBe(true);
        if (type === 'Snapshot')
          expect(payload.missiles.map(({ id }) => id)).toEqual([...flying].slice(-32));
      }
    }
    expect(world.wave.number).toBeGreaterThan(6);
  });
});

test('wire ids are reused after the 16-bit wrap, except those still in use', () => {
  const ids = new WireIds();
  const lasting = ids.of(0);
  const given = new Set();
  for (let worldId = 1; worldId <= 140_000; worldId++) {
    given.add(ids.of(worldId));
    ids.of(0);
    ids.sweep();
  }
  expect(ids.of(0)).toBe(lasting);
  expect(given.has(lasting)).toBe(false);
  expect(given.size).toBe(0xffff - 1);
  expect([...given].filter((id) => id < 1 || id > 0xffff)).toEqual([]);
});
