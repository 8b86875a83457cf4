import { setImmediate as nextTurn } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { HOME, Key, SEATS } from '../src/shooter/sim/index.ts';
import { encode } from '../src/shooter/wire/protocol.ts';
import { KEY_CHANGES_PER_SECOND } from '../test/sim/bill.ts';
import { CODE } from '../test/sim/host.ts';
import { createRig } from '../test/sim/rig.ts';
import { flag, printTable } from './figures.ts';

/** The match ends itself at 60. */
const MINUTES = [5, 20, 40, 59.9];
const MOVES = Key.up | Key.down | Key.left | Key.right;
/** Swarm's pilots hold their fire, which keeps the sky full. */
const MODES = [
  { mode: 'classic', rooms: 8, trigger: Key.fire, entities: 0, limit: 1e6 },
  { mode: 'swarm', rooms: 2, trigger: 0, entities: 2000, limit: 4e6 },
  { mode: 'expedition', rooms: 2, trigger: Key.fire, entities: 0, limit: 4e6 },
];
type Plan = (typeof MODES)[number];

const crowd = (world) => world.enemies.length + world.enemyMissiles.length + world.missiles.length;

/** A seated pilot who keeps nothing of what they are sent, and so adds nothing to the heap. */
function forgetfulPilot({ host, database }) {
  const socket = host.accept({ message() {}, close() {} }, { stream: 'inputs' });
  const send = (type, payload = {}) =>
    host.receive(socket, encode({ type, payload, sequence: 0, timestamp: 0 }));
  send('JoinGame', { token: database.newPilot().token, skin: 1, roomCode: CODE });
  send('SetReady', { ready: true });
  return send;
}

async function playedRoom({ mode, trigger, entities }: Plan, seed: number, minutes: number) {
  const rig = createRig({ seed, options: { mode } });
  const { clock, random, world } = rig;
  const pilots = SEATS.map(() => forgetfulPilot(rig));
  await clock.run(1000);
  pilots[0]('StartGame');
  await clock.until(world);
  const end = clock.now + minutes * 60_000;
  while (clock.now < end || crowd(world()) < entities) {
    if (!world()) throw new Error(`A ${mode} match ended before it could be measured.`);
    world().lives = SEATS.length * 2;
    // Both gates after a victory lead to another lap.
    const [upper, lower] = world().journey?.gates ?? [];
    if (upper?.sector === HOME) Object.assign(upper, lower, { y: upper.y });
    for (const send of pilots) {
      send('PlayerInput', { keys: trigger | (MOVES & (random() * 256)), inputSequence: 0 });
    }
    await clock.run(1000 / KEY_CHANGES_PER_SECOND);
  }
  return rig;
}

async function heapBytes(): Promise<number> {
  const collect = runInNewContext('gc');
  // Buffers are freed a moment after whatever held them.
  for (let round = 0; round < 5; round++) {
    await nextTurn();
    collect();
  }
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** On its own, because a function that is still running keeps hold of what it last touched. */
async function playedRooms(plan: Plan, minutes: number) {
  const rigs = [];
  while (rigs.length < plan.rooms) rigs.push(await playedRoom(plan, rigs.length + 1, minutes));
  const entities = rigs.reduce((sum, { world }) => sum + crowd(world()), 0) / plan.rooms;
  // Real storage is on disk, so the fake's rows must not be among what is freed.
  for (const { host } of rigs) host.storage.data.clear();
  return { rigs, entities, traces: rigs.map(({ world }) => new WeakRef(world())) };
}

/** What dropping the rooms frees, so that compiled code and shared tables are not counted. */
async function retained(plan: Plan, minutes: number) {
  const { rigs, entities, traces } = await playedRooms(plan, minutes);
  const held = await heapBytes();
  rigs.length = 0;
  const freed = held - (await heapBytes());
  if (traces.some((trace) => trace.deref())) throw new Error('A dropped room was not freed.');
  return { entities, bytes: freed / plan.rooms };
}

/** `--rooms=N` chooses how many rooms each figure is the mean of. */
export default async function memory(): Promise<void> {
  setFlagsFromString('--expose-gc');
  setFlagsFromString('--no-flush-bytecode');
  const rows = [];
  for (const usual of MODES) {
    const plan = { ...usual, rooms: flag('rooms', usual.rooms) };
    for (const minutes of MINUTES) {
      const { entities, bytes } = await retained(plan, minutes);
      const figures = [minutes, plan.rooms, entities, bytes / 1000, plan.limit / 1000];
      rows.push([plan.mode, ...figures.map((figure) => figure.toFixed(0))]);
      if (bytes > plan.limit) process.exitCode = 1;
    }
  }
  console.log(`The heap and buffers that a room of four holds on to, its fake platform included, in Node.
Each room plays from the first tick, with random keys and endless lives.\n`);
  printTable(['Mode', 'Minute', 'Rooms', 'Entities', 'kB a room', 'Limit (kB)'], rows);
}
