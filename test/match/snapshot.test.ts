import { describe, expect, test } from 'vitest';
import { EnemyKind, Key, PIXEL, PowerUpKind, step } from '../../src/shooter/sim/index.ts';
import { decode, encode } from '../../src/shooter/wire/protocol.ts';
import { SnapshotStream } from '../../src/shooter/wire/snapshot.ts';
import { WireIds } from '../../src/shooter/wire/wire-ids.ts';
import {
  addBoss,
  addEnemy,
  addEnemyMissile,
  addMissile,
  addPowerUp,
  arena,
  give,
  hold,
  kill,
  match,
  rules,
  run,
  strike,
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
      enemies: [{ id: 2, x: 0, y: 300, health: rules.enemies[4].health, kind: 4 }],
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

  test("shows the boss, and each pilot's gear", () => {
    const { world, ship } = arena();
    for (const kind of [PowerUpKind.force, PowerUpKind.bits]) give(world, ship, kind);
    Object.assign(ship, { weapon: 2, weaponLevels: [0, 0, 3, 0], speedLevel: 1 });
    const { maxHealth } = addBoss(world, 0, {
      x: 1500 * PIXEL,
      y: 300 * PIXEL,
      health: 700,
      phase: 2,
    });
    ship.charge = rules.beams[1].charge;
    expect(snapshotOf(world)).toMatchObject({
      players: [{ weapon: 2, weaponLevel: 3, speedLevel: 1, chargeLevel: 2, hasForce: true }],
      boss: { x: 1500, y: 300, maxHealth, health: 700, phase: 2, active: true },
      forces: [{ ownerId: 1, x: 232, y: 464, attached: true, level: 1 }],
      bits: ship.bits.map(({ x, y }, index) => ({
        ownerId: 1,
        index,
        x: Math.floor(x / PIXEL),
        y: Math.floor(y / PIXEL),
      })),
    });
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
    addEnemy(world, 300, 460, { health: 1 });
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
      {
        type: 'PlayerDamaged',
        payload: { playerId: 1, damage: rules.enemyMissile.damage, health: 0 },
      },
      { type: 'PlayerDied', payload: { playerId: 1 } },
      { type: 'Snapshot', payload: { players: [{ alive: false, health: 0 }] } },
    ]);
  });

  test('tell of a beam and of the Force pod', () => {
    const { world, ship } = arena();
    const told = (events) => tell(new SnapshotStream(), world, events)[0];
    expect(told(give(world, ship, PowerUpKind.force))).toEqual({
      type: 'ForceStateUpdate',
      payload: { ownerId: 1, x: 232, y: 464, attached: true, level: 1 },
    });
    expect(told(step(world, [hold(1, Key.force)])).payload.attached).toBe(false);
    ship.charge = rules.beams[2].charge;
    const width = rules.beams[2].height / PIXEL;
    expect(told(step(world, []))).toEqual({
      type: 'WaveCannonFired',
      payload: { id: 1, ownerId: 1, x: 232, y: 480 - width / 2, chargeLevel: 3, width },
    });
  });

  test.each([
    ['PowerUpCollected', 470],
    ['PowerUpExpired', 60],
  ])('follow a power-up under one id, to %s', (ending, y) => {
    const { world } = arena();
    const stream = new SnapshotStream();
    const carrier = addEnemy(world, 600, y, { drop: PowerUpKind.speed });
    const messages = tell(stream, world, strike(world, carrier, 1000));
    while (world.powerUps.length > 0) messages.push(...tell(stream, world, step(world, [])));
    const [spawned, ...rest] = messages.filter(({ type }) => type.startsWith('PowerUp'));
    expect(spawned).toMatchObject({
      type: 'PowerUpSpawned',
      payload: { kind: 1, y: y + 8, secondsLeft: rules.powerUps.life / 2000 },
    });
    expect(rest).toMatchObject([{ type: ending, payload: { id: spawned.payload.id } }]);
  });

  test('greet a newcomer with the power-ups in play, as they are now', () => {
    const { world } = arena();
    const stream = new SnapshotStream();
    addPowerUp(world, 900, 60, PowerUpKind.bits);
    run(world, 20);
    const { speed, life } = rules.powerUps;
    const greeting = stream.initialMessages(world);
    expect(greeting).toEqual([
      {
        type: 'PowerUpSpawned',
        payload: { id: 1, x: 900 - speed, y: 60, kind: 4, secondsLeft: life / 2000 - 1 },
      },
    ]);
    for (let tick = 0; tick < 3; tick++) tell(stream, world);
    expect(stream.initialMessages(world)).toEqual(greeting);
  });

  test('over a long match all fit the wire, and account for every missile', () => {
    const world = match({ pilots: 0, speedPercent: 200 });
    world.lives = 250;
    const stream = new SnapshotStream();
    const flying = new Set();
    for (const entry of randomJournal({ seed: 4, ticks: 2000, churn: true })) {
      for (const body of tell(stream, world, step(world, entry))) {
        const { type, payload } = decode(encode({ ...body, sequence: 0, timestamp: 0 }));
        if (type === 'MissileSpawned' || type === 'WaveCannonFired') flying.add(payload.id);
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
