import { createHistogram } from 'node:perf_hooks';
import type { ClientPorts } from '../../client/index.ts';
import type { GameShape } from '../../game/game.ts';
import { CloseCode, protocolOf } from '../../protocol/index.ts';

/** The room's setting behind a close, where there is one. */
const SETTING_BEHIND: Record<number, string> = {
  [CloseCode.tooLarge]: 'MAX_MESSAGE_BYTES',
  [CloseCode.flooding]: 'PILOT_MESSAGES_PER_SECOND and OTHER_MESSAGES_PER_SECOND',
  [CloseCode.slowReader]: 'MAX_BACKLOG_BYTES',
  [CloseCode.silent]: 'JOIN_DEADLINE_SECONDS and SEAT_HOLD_SECONDS',
  [CloseCode.roomClosed]: 'IDLE_ROOM_SECONDS',
};

/** How `ws` words a socket that the address limits turned away. */
const UPGRADE_LIMITED = 'Unexpected server response: 429';

export function explainClose(code: number, reason: string): string {
  const setting = reason === UPGRADE_LIMITED ? 'READS_PER_MINUTE' : SETTING_BEHIND[code];
  return `${code} ${reason || 'The link failed'}${setting ? ` (see ${setting})` : ''}`;
}

/** What clients receive, as it comes off their sockets. */
export class Meter {
  /** How often the server closed a socket, by its explanation. */
  readonly closes = new Map<string, number>();
  /** In microseconds. */
  private readonly gaps = createHistogram();
  private ticks = 0;
  private bytes = 0;

  /** The same ports, for one client, with everything that arrives counted. */
  watch(game: GameShape, ports: ClientPorts): ClientPorts {
    let hasTicked = false;
    let tickedAt: number | null = null;
    const count = (data: Uint8Array | string) => {
      const type = typeOf(game, data);
      // A countdown is a break in play, not a late tick.
      if (type === 'GameStarting') tickedAt = null;
      if (type === 'Tick' || type === 'CheckedTick') {
        const now = ports.now();
        if (tickedAt !== null) this.gaps.record(Math.max(1, Math.round((now - tickedAt) * 1000)));
        tickedAt = now;
        hasTicked = true;
        this.ticks++;
      }
      if (hasTicked) this.bytes += data.length;
    };
    const connect: ClientPorts['connect'] = (path, handlers) =>
      ports.connect(path, {
        open: () => handlers.open(),
        message: (data) => {
          count(data);
          handlers.message(data);
        },
        close: (code, reason) => {
          const why = explainClose(code, reason);
          if (code !== CloseCode.normal) this.closes.set(why, (this.closes.get(why) ?? 0) + 1);
          handlers.close(code, reason);
        },
      });
    return { connect, now: ports.now, later: ports.later, random: ports.random };
  }

  /** Forgets the ticks so far. */
  restart(): void {
    this.gaps.reset();
    this.ticks = 0;
    this.bytes = 0;
  }

  /** Null until a client has had two ticks. */
  read() {
    const { gaps } = this;
    if (gaps.count === 0) return null;
    const at = (percent: number) => gaps.percentile(percent) / 1000;
    return {
      ticksPerSecond: 1e6 / gaps.mean,
      gapMs: { p50: at(50), p90: at(90), p99: at(99), most: gaps.max / 1000 },
      bytesPerTick: this.bytes / this.ticks,
    };
  }
}

/** Null for a frame that cannot be read, which the client deals with. */
function typeOf(game: GameShape, data: Uint8Array | string) {
  try {
    return typeof data === 'string' ? null : protocolOf(game).decode(data).type;
  } catch {
    return null;
  }
}
