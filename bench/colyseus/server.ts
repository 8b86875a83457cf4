// A Colyseus server that plays classic matches on loopback. It prints its port, and ends with stdin.
import { type Client, Room, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { type Command, SEATS, step, TICK_MS } from '../../src/shooter/sim/index.ts';
import { openingWorld } from '../match.ts';
import { mirror, State } from './state.ts';

class Match extends Room {
  override maxClients = SEATS.length;
  override state = new State();
  private entry: Command[] = [];
  private seated = 0;

  override onCreate(): void {
    const world = openingWorld();
    const write = mirror(this.state);
    this.onMessage(0, ({ userData: seat }: Client, keys: number) => {
      this.entry.push({ type: 'keys', seat, keys });
    });
    this.setTimestep(() => {
      step(world, this.entry);
      this.entry = [];
      write(world);
      this.broadcastPatch();
    }, TICK_MS);
    // Patching from the tick saves a second timer, and gives exactly one patch a tick.
    this.patchRate = null;
  }

  override onJoin(client: Client): void {
    const seat = ++this.seated;
    client.userData = seat;
    this.entry.push({ type: 'join', seat, run: seat - 1, skin: seat });
  }
}

const transport = new WebSocketTransport();
const server = new Server({ transport, greet: false, gracefullyShutdown: false });
server.define('match', Match);
await server.listen(0, '127.0.0.1');
console.log(JSON.stringify(transport.server.address()));
process.stdin.resume().on('end', () => process.exit());
