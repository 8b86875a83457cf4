import { clamp } from '../../clamp.ts';
import type { ClientPorts } from './ports.ts';

/** Delay added on purpose, in milliseconds, to try the game on a worse link than you have. */
export interface Lag {
  /** Added to the round trip, half each way. */
  lag: number;
  /** Each message takes up to this much more or less, each way. */
  jitter: number;
}

export const MAX_LAG: Readonly<Lag> = { lag: 1000, jitter: 200 };

/** Reads `150` or `150ms`, and keeps it within its limit. What is not a number adds nothing. */
export function readLag(field: keyof Lag, typed: string | null): number {
  const ms = Number.parseInt(typed ?? '', 10) || 0;
  return clamp(ms, 0, MAX_LAG[field]);
}

/** One direction of a link. Like TCP it keeps order, so a slow message holds up those behind it. */
function lane(ports: ClientPorts, added: Readonly<Lag>): (deliver: () => void) => void {
  const waiting: (() => void)[] = [];
  let lastDueAt = 0;
  return (deliver) => {
    const takes = added.lag / 2 + added.jitter * (2 * ports.random() - 1);
    // With nothing added there is no timer, which a hidden tab would slow down.
    if (takes <= 0 && waiting.length === 0) return deliver();
    const now = ports.now();
    lastDueAt = Math.max(lastDueAt, now + takes);
    waiting.push(deliver);
    // Timers may swap places, so each delivers whatever is first.
    ports.later(lastDueAt - now, () => waiting.shift()?.());
  };
}

/** The same ports, with their links slowed by `added`, which may change at any time. */
export function withLag(ports: ClientPorts, added: Readonly<Lag>): ClientPorts {
  return {
    now: () => ports.now(),
    later: (ms, task) => ports.later(ms, task),
    random: () => ports.random(),
    connect(path, handlers) {
      const up = lane(ports, added);
      const down = lane(ports, added);
      const link = ports.connect(path, {
        open: () => down(() => handlers.open()),
        message: (data) => down(() => handlers.message(data)),
        close: (code, reason) => down(() => handlers.close(code, reason)),
      });
      return {
        send: (data) => up(() => link.send(data)),
        close: () => up(() => link.close()),
      };
    },
  };
}
