// The least that a room can do on this platform: take every message, and send a tick on time.
import { DurableObject } from 'cloudflare:workers';

export * from './index.js';

const TICK_MS = 50;
/** A Tick with one command. */
const TICK = Uint8Array.of(0x07, 0x01, ...new Uint8Array(12));

export class RoomObject extends DurableObject {
  sockets = [];
  dueAt = 0;

  fetch() {
    const { 0: client, 1: server } = new WebSocketPair();
    this.ctx.acceptWebSocket(server);
    if (this.sockets.push(server) === 1) {
      this.dueAt = Date.now() + TICK_MS;
      this.ctx.storage.setAlarm(this.dueAt);
    }
    return new Response(null, { status: 101, webSocket: client });
  }

  webSocketMessage() {}

  webSocketClose(socket) {
    this.sockets = this.sockets.filter((each) => each !== socket);
    socket.close(1000);
  }

  async alarm() {
    for (let beat = 0; beat < Number(this.env.TICKS_PER_ALARM); beat++) {
      if (beat > 0) await scheduler.wait(Math.max(0, this.dueAt - Date.now()));
      if (this.sockets.length === 0) return;
      for (const socket of this.sockets) socket.send(TICK);
      // Like a real room, it catches up on five ticks at most.
      this.dueAt = Math.max(this.dueAt, Date.now() - 4 * TICK_MS) + TICK_MS;
    }
    this.ctx.storage.setAlarm(Math.max(this.dueAt, Date.now() + 1), { allowUnconfirmed: true });
  }
}

export default {
  fetch: (request, env) => env.ROOMS.getByName(new URL(request.url).pathname).fetch(request),
};
