import { type Client, defineRoom, defineServer, Room } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { bot, type Command, enter, SECOND, startRound, step } from './rules.ts';
import { Input, STEPS, State, Wrestler } from './schema.ts';

const SEATS = 8;

export class SumoRoom extends Room<{ state: State; input: Input }> {
  override maxClients = SEATS;
  override state = new State();
  inputs = this.defineInput(Input, {
    sanitize: { x: [-STEPS, STEPS], y: [-STEPS, STEPS] },
    idle: ({ latest, sessionId }) => (this.clients.get(sessionId) && latest) || true,
  });
  private lastId = 0;

  override messages = {
    start: (client: Client) => {
      if (this.mayArrange(client) && this.state.wrestlers.size >= 2) startRound(this.state, 1);
    },
    addBot: (client: Client) => {
      if (!this.mayArrange(client) || this.state.wrestlers.size >= SEATS) return;
      this.seat(`bot-${this.lastId}`, 'Bot', true);
      this.maxClients--;
    },
  };

  override onCreate({ rounds = 5 }) {
    this.state.rounds = [1, 3, 5, 7].includes(rounds) ? rounds : 5;
    this.setFixedTimestep(() => {
      const inputs = [...this.state.wrestlers].map(([key, me]): [Wrestler, Command] => [
        me,
        me.bot ? bot(this.state, me) : this.inputs.get(key).next(),
      ]);
      step(this.state, inputs, (event) => this.broadcast('event', event));
    }, SECOND);
  }

  override onJoin(client: Client, { name = 'Wrestler' }) {
    this.seat(client.sessionId, String(name).slice(0, 20), false);
  }

  override onDrop(client: Client) {
    this.allowReconnection(client, 30);
  }

  override onLeave(client: Client) {
    this.state.wrestlers.delete(client.sessionId);
  }

  private mayArrange(client: Client) {
    return client === this.clients[0] && this.state.phase === 'lobby';
  }

  private seat(key: string, name: string, bot: boolean) {
    const me = new Wrestler({ id: ++this.lastId, name, bot });
    enter(me, Math.random(), this.state.phase !== 'ready');
    this.state.wrestlers.set(key, me);
  }
}

export const server = defineServer({
  transport: new WebSocketTransport(),
  rooms: { sumo: defineRoom(SumoRoom) },
});
await server.listen(Number(process.env.PORT ?? 2567), '127.0.0.1');
