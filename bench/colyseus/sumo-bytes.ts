// Eight clients play sumo on Colyseus over loopback, and what reaches their sockets is printed.
import assert from 'node:assert';
import { createRequire } from 'node:module';
import { setTimeout as sleep } from 'node:timers/promises';
import { matchMaker } from '@colyseus/core';
import { FRAME_MS, PLAYERS, ROUNDS, SECONDS, type Traffic, thumb } from '../own-game-player.ts';
import { join } from './sumo/client.ts';

// Colyseus reads this global when a client reconnects, and Node 20 has none.
globalThis.WebSocket = createRequire(import.meta.url)('ws');
process.env.PORT = '0';
// Colyseus greets on standard output, which is for the result.
const print = console.log;
console.log = console.info = () => {};
const { server } = await import('./sumo/server.ts');
const url = `http://127.0.0.1:${server.transport.server.address().port}`;

const clients = [];
while (clients.length < PLAYERS) clients.push(await join(url, { rounds: ROUNDS }));
const players = clients.map((client) => ({ client, move: thumb(client.me), held: undefined }));
const [host] = clients;
const room = matchMaker.getLocalRoomById(host.room.roomId);

const frames = setInterval(() => {
  for (const player of players) {
    const { client, move } = player;
    const { world } = client.frame(performance.now(), () => player.held ?? REST);
    assert(world.wrestlers.every(({ x, y, facing }) => Number.isFinite(x + y + facing.x)));
    player.held = move(world, performance.now());
  }
}, FRAME_MS);
const REST = { x: 0, y: 0, dash: false };

async function until(what: string, holds: () => unknown) {
  for (let waited = 0; !holds(); waited += 20) {
    assert(waited < 60_000, `Colyseus: ${what} never happened.`);
    await sleep(20);
  }
}

host.room.send('start');
await until('the start', () => host.room.state.phase === 'ready');

const sizes: number[] = [];
for (const { room } of clients) {
  room.connection.transport.ws.addEventListener('message', ({ data }) =>
    sizes.push(data.byteLength),
  );
}
const began = performance.now();
await sleep(SECONDS * 1000);
const traffic: Traffic = {
  sizes: [...sizes],
  clientSeconds: (PLAYERS * (performance.now() - began)) / 1000,
  round: host.room.state.round,
};
assert(
  traffic.round > 1 && host.room.state.phase !== 'lobby',
  'Colyseus: the match did not go on.',
);

// The comparison is with a version that predicts and reconnects, so see that it does.
const truth = (client) => room.state.wrestlers.get(client.room.sessionId);
await until('a fight', () => host.room.state.phase === 'fight' && host.room.state.clock > 10);
const shown = (client) =>
  client.frame(performance.now(), () => REST).world.wrestlers.find(({ id }) => id === host.me);
const off = (client) =>
  Math.hypot(shown(client).x - truth(host).x, shown(client).y - truth(host).y);
await until('a prediction ahead of the others', () => off(host) < off(clients[1]) / 2);

let isBack = false;
clients[1].room.onReconnect(() => {
  isBack = true;
});
room.clients.get(clients[1].room.sessionId).ref.terminate();
await until('a reconnection', () => isBack);
await until('play after it', () => clients[1].room.state.clock === host.room.state.clock);

const { client: reloading } = players.pop();
reloading.room.reconnection.enabled = false;
await reloading.room.leave(false);
await until('a drop', () => room.clients.length < PLAYERS);
assert.equal((await join(url, {}, reloading.room.reconnectionToken)).me, reloading.me);

clearInterval(frames);
print(JSON.stringify(traffic));
process.stdout.write('', () => process.exit());
