import { Client, Predict } from '@colyseus/sdk';
import { type Command, drive, type Event, heading } from './rules.ts';
import { type Body, Input, STEPS, State, type Wrestler } from './schema.ts';

/** The SDK mends a dropped link by itself. The `token` of an earlier visit survives a reload. */
export async function join(url: string, options: object, token?: string | null) {
  const client = new Client(url);
  const fresh = () => client.joinOrCreate('sumo', options, State);
  const room = await (token ? client.reconnect(token, State).catch(fresh) : fresh());
  await new Promise((resolve) => room.onStateChange.once(resolve));
  const state: State = room.state;
  const self = state.wrestlers.get(room.sessionId);
  if (!self) throw new Error('The room gave no seat.');

  const events: Event[] = [];
  room.onMessage('event', (event) => events.push(event));

  const input = room.input({ type: Input });
  const predict = Predict.get(room, { mode: 'lerp', delay: 100 });
  predict.attachAll('wrestlers', { mode: 'lerp', fields: ['x', 'y'], snap: 100 });
  predict.attachAll('cushions', { mode: 'lerp', fields: ['x', 'y'] });
  predict.attach(state, { mode: 'lerp', fields: ['radius'] });
  const mine = predict.reconciler(self, {
    input,
    fields: ['id', 'x', 'y', 'vx', 'vy', 'facing', 'out', 'cooldown'],
    snap: 100,
    step(context, me: Wrestler, command) {
      const acted = state.phase === 'fight' && drive(me, command, state.radius);
      if (acted && !context.isReplay) events.push({ type: 'dash', id: me.id });
    },
  });

  /** Sends the inputs that are due, and gives what to draw. */
  function frame(now: number, read: () => Command) {
    for (let due = predict.tick(now); due > 0; due--) {
      const { x, y, dash } = read();
      input.data.assign({ x: Math.round(x * STEPS), y: Math.round(y * STEPS), dash });
      input.send();
    }
    const at = (body: Body) => ({
      x: predict.value(body, 'x'),
      y: predict.value(body, 'y'),
    });
    const wrestlers = [...state.wrestlers.values()].map((other) => {
      const { id, vx, vy, out, cooldown, facing } = other === self ? mine.state : other;
      return { id, vx, vy, out, cooldown, facing: heading(facing), ...at(other) };
    });
    const cushions = state.cushions.map((cushion) => ({ ...cushion.toJSON(), ...at(cushion) }));
    const { round, phase, clock } = state;
    const radius = predict.value(state, 'radius');
    const world = { round, phase, clock, radius, wrestlers, cushions };
    return { world, events: events.splice(0) };
  }

  return { room, me: self.id, frame };
}
