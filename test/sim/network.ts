import type { ClientPorts, Link, LinkHandlers } from '../../src/kit/client/index.ts';
import type { FakeClock } from './clock.ts';
import type { FakeHost, HostSocket } from './host.ts';

export interface Conditions {
  /** Each way, in milliseconds. */
  delay: number;
  /** Each message takes up to this much more or less than `delay`. */
  jitter: number;
  /** For the client behind this network, if not the rig's. */
  stream?: 'inputs' | 'relay';
}

/** One person's way to the room. Like TCP, it delays, stalls, bursts and dies, but never reorders. */
export class FakeNetwork implements ClientPorts {
  readonly conditions: Conditions;
  readonly random: () => number;
  /** New links fail while this is set. */
  offline = false;
  private stalledUntil = 0;
  private links: { sever(tell: { room: boolean; client: boolean }): void }[] = [];
  private readonly clock: FakeClock;
  private readonly host: FakeHost;
  /** Each device's clock starts from a moment of its own. */
  private readonly origin: number;

  constructor(clock: FakeClock, host: FakeHost, random: () => number, conditions: Conditions) {
    this.clock = clock;
    this.host = host;
    this.random = random;
    this.conditions = conditions;
    this.origin = clock.now - random() * 1e6;
  }

  now = () => this.clock.now - this.origin;
  later = (ms: number, task: () => void) => this.clock.later(ms, task);

  /** Holds everything for `ms`, then delivers it in a burst. */
  stall(ms: number) {
    this.stalledUntil = Math.max(this.stalledUntil, this.clock.now + ms);
  }

  /** Kills the open links. An end that is not told has to notice the silence. */
  drop(tell = { room: true, client: true }) {
    for (const link of this.links.splice(0)) link.sever(tell);
  }

  connect(path: string, handlers: LinkHandlers): Link {
    const { host } = this;
    let severed = false;
    let socket: HostSocket | undefined;
    const up = this.lane(() => severed);
    const down = this.lane(() => severed);
    const peer = {
      message: (data: Uint8Array | string) => down(() => handlers.message(data)),
      close: (code: number, reason: string) => down(() => handlers.close(code, reason)),
    };
    up(() => {
      if (this.offline) return peer.close(1006, '');
      down(() => handlers.open());
      socket = host.accept(peer, Object.fromEntries(new URLSearchParams(path.split('?')[1])));
    });
    const hangUp = () => socket && host.disconnect(socket);
    this.links.push({
      sever: (tell) => {
        severed = true;
        if (tell.client) handlers.close(1006, '');
        // The room may hear of it long after the pilot is back.
        if (tell.room) this.clock.later(this.conditions.delay * (1 + 10 * this.random()), hangUp);
      },
    });
    return {
      send: (data) => up(() => socket && host.receive(socket, data)),
      close: () => up(hangUp),
    };
  }

  private lane(isSevered: () => boolean) {
    let lastAt = 0;
    const queue: (() => void)[] = [];
    return (deliver: () => void) => {
      const { delay, jitter } = this.conditions;
      const takes = Math.max(0, delay + jitter * (2 * this.random() - 1));
      lastAt = Math.max(lastAt, this.clock.now + takes, this.stalledUntil + delay);
      queue.push(deliver);
      this.clock.later(lastAt - this.clock.now, () => {
        const next = queue.shift();
        if (!isSevered()) next?.();
      });
    };
  }
}
