// The servers, and how a client gets into a match on each.
import { type ChildProcess, spawn } from 'node:child_process';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { on, once } from 'node:events';
import { WebSocket } from 'ws';
import { wrapTick } from '../../src/kit/match/ticks.ts';
import type { ClientMessageBody } from '../../src/kit/protocol/index.ts';
import { SEATS, TICK_MS } from '../../src/shooter/sim/index.ts';
import { decode, encode, type Message, messageTable } from '../../src/shooter/wire/protocol.ts';
import { startServer } from '../../test/support/server.ts';
import { LIVES } from '../match.ts';
import { bundled, NODE } from '../programs.ts';

export interface Server {
  readonly pid: number;
  /** The sockets of a new match, in seat order. */
  openRoom(pilots: number): Promise<WebSocket[]>;
  isTick(frame: Buffer): boolean;
  ticksBetween(earlier: Buffer, later: Buffer): number;
  /** A key change, from a client whose latest tick was that frame. */
  input(keys: number, latest: Buffer | null): Uint8Array;
  readonly farewell: Uint8Array;
  stop(): Promise<unknown>;
}

const frame = (body: ClientMessageBody) => encode({ ...body, sequence: 0, timestamp: Date.now() });
const TICK_CODES = (['Tick', 'CheckedTick', 'Relay', 'CheckedRelay'] as const).map(
  (type) => messageTable[type].code,
);

function connect(url: string): WebSocket {
  // The load counts a socket that fails as one that gets no ticks.
  return new WebSocket(url, { perMessageDeflate: false }).on('error', () => {});
}

async function ask(socket: WebSocket, body: ClientMessageBody, answer: Message['type']) {
  socket.send(frame(body));
  for await (const [data] of on(socket, 'message', { close: ['close'] })) {
    if (decode(data).type === answer) return;
  }
  throw new Error(`The room closed a socket that had sent ${body.type}.`);
}

/** The deployable Worker, except that each alarm tops up the lives, so that no match ends. */
const ENDLESS = `
import { RoomObject as Real } from './index.js';
export * from './index.js';
export { default } from './index.js';
export class RoomObject extends Real {
  alarm() {
    const match = this.latest?.room.match;
    if (match) match.runner.world.lives = ${LIVES};
    return super.alarm();
  }
}`;

export async function edgewing(bundle: string, stream: 'inputs' | 'relay'): Promise<Server> {
  const children: ChildProcess[] = [];
  const note = ({ process: child }: { process: ChildProcess }) => children.push(child);
  subscribe('child_process', note);
  const server = await startServer({ bundle, wrapper: ENDLESS });
  unsubscribe('child_process', note);
  const pid = children.find(({ spawnfile }) => spawnfile.includes('workerd'))?.pid;
  if (!pid) throw new Error('Miniflare started no workerd.');
  const guests = await Promise.all(SEATS.slice(1).map(() => server.newPilot()));

  async function openRoom(pilots: number) {
    const host = await server.newPilot();
    const { code } = await server.newRoom(host.token, { public: false });
    const join = async (token: string) => {
      const socket = connect(`${server.url}/api/rooms/${code}/socket?stream=${stream}`);
      await once(socket, 'open');
      await ask(
        socket,
        { type: 'JoinGame', payload: { token, skin: 1, roomCode: code } },
        'RoomState',
      );
      socket.send(frame({ type: 'SetReady', payload: { ready: true } }));
      await ask(socket, { type: 'HeartBeat', payload: {} }, 'HeartBeatAck');
      return socket;
    };
    const first = await join(host.token);
    const others = await Promise.all(guests.slice(0, pilots - 1).map(({ token }) => join(token)));
    await ask(first, { type: 'StartGame', payload: {} }, 'GameStarting');
    return [first, ...others];
  }

  const tickOf = (data: Buffer) => data.readUInt16BE(2);
  return {
    pid,
    openRoom,
    isTick: (data) => TICK_CODES.includes(data.readUInt16BE(0)),
    ticksBetween: (earlier, later) => wrapTick(tickOf(later) - tickOf(earlier)),
    input(keys, latest) {
      // A frame says when its tick was due, and the room's clock is this machine's.
      const since = latest ? Date.now() - Number(latest.readBigUInt64BE(4)) : 0;
      const tick = wrapTick((latest ? tickOf(latest) : 0) + Math.floor(since / TICK_MS) + 2);
      return frame({ type: 'TimedInput', payload: { keys, tick } });
    },
    farewell: frame({ type: 'LeaveRoom', payload: {} }),
    stop: server.stop,
  };
}

/** The first byte of a Colyseus message. */
const Code = { join: 10, leave: 12, data: 13, patch: 15 };
const MSGPACK_U16 = 0xcd;

export async function colyseus(): Promise<Server> {
  const child = spawn(NODE, [bundled('colyseus/server.ts')], {
    stdio: ['pipe', 'pipe', 'inherit'],
    env: { ...process.env, NODE_ENV: 'production' },
  });
  const ended = once(child, 'exit');
  const [address] = await Promise.race([once(child.stdout, 'data'), ended]);
  if (child.exitCode !== null || !child.pid) {
    throw new Error('Colyseus did not start. Set COLYSEUS_NODE to the path of Node 22 or later.');
  }
  const url = `http://127.0.0.1:${JSON.parse(address).port}`;

  async function join(path: string) {
    const request = { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: '{}' };
    const seat = await (await fetch(`${url}/matchmake/${path}`, request)).json();
    const socket = connect(`${url}/${seat.processId}/${seat.roomId}?sessionId=${seat.sessionId}`);
    await once(socket, 'message');
    socket.send(Uint8Array.of(Code.join));
    return { socket, roomId: seat.roomId };
  }

  return {
    pid: child.pid,
    async openRoom(pilots) {
      const host = await join('create/match');
      const guests = await Promise.all(
        SEATS.slice(1, pilots).map(() => join(`joinById/${host.roomId}`)),
      );
      return [host, ...guests].map(({ socket }) => socket);
    },
    isTick: (data) => data[0] === Code.patch,
    ticksBetween: () => 1,
    input: (keys) => Uint8Array.of(Code.data, 0, MSGPACK_U16, keys >> 8, keys),
    farewell: Uint8Array.of(Code.leave),
    stop() {
      child.kill('SIGKILL');
      return ended;
    },
  };
}
