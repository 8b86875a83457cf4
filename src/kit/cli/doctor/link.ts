// One client's way to the server, which remembers what went wrong with it.
import { WebSocket } from 'ws';
import { type ClientPorts, webSocketPorts } from '../../client/index.ts';
import { explainClose } from '../load/meter.ts';
import { DROPPED, LOGS, OBJECTS, OTHER_GAME, rateLimited } from './advice.ts';
import { cameTrue, type Exam } from './exam.ts';
import { Problem } from './findings.ts';

/** Far above any frame of the protocol. */
const MAX_FRAME_BYTES = 1024 * 1024;
/** How `ws` words an upgrade that got an ordinary answer. */
const REFUSED_UPGRADE = /^Unexpected server response: (\d+)/;

function refusedUpgrade(status: number): Problem {
  const detail = `The WebSocket upgrade was answered with ${status}.`;
  if (status === 429) return new Problem(detail, rateLimited(''));
  if (status === 500) return new Problem(detail, OBJECTS);
  return new Problem(detail, {
    cause: 'A proxy or a firewall does not pass WebSocket upgrades on.',
    remedy:
      "Turn WebSockets on in the zone's Network settings. Have any proxy forward the Upgrade and Connection headers.",
  });
}

export interface Tap {
  path?(asked: string): string;
  /** Sees each frame before the client does. */
  frame?(data: Uint8Array | string): void;
}

export class WatchedLink {
  readonly ports: ClientPorts;
  /** Why each connection ended that the client did not end for good. */
  readonly drops: Problem[] = [];
  private readonly exam: Exam;
  private crash: Problem | null = null;

  constructor(exam: Exam, tap: Tap = {}) {
    this.exam = exam;
    // Each is noted, since a socket that waits for its close to be answered keeps the process alive.
    class Socket extends WebSocket {
      constructor(url: string) {
        super(url, { maxPayload: MAX_FRAME_BYTES });
        exam.made.sockets.push(this);
      }
    }
    const real = webSocketPorts(exam.origin, Socket);
    this.ports = {
      ...real,
      connect: (path, handlers) => {
        let ended = false;
        const end = (problem: Problem) => {
          if (!ended) this.drops.push(problem);
          ended = true;
        };
        const link = real.connect(tap.path?.(path) ?? path, {
          open: () => handlers.open(),
          message: (data) =>
            this.guard(() => {
              tap.frame?.(data);
              handlers.message(data);
            }),
          close(code, reason) {
            const status = REFUSED_UPGRADE.exec(reason)?.[1];
            const detail = `A socket closed with ${explainClose(code, reason)}.`;
            end(status ? refusedUpgrade(Number(status)) : new Problem(detail, DROPPED));
            handlers.close(code, reason);
          },
        });
        return {
          send: (data) => link.send(data),
          close() {
            end(new Problem('A socket fell silent, or sent what cannot be read.', DROPPED));
            link.close();
          },
        };
      },
    };
  }

  /** The first thing that went wrong, if anything has. */
  get fault(): Problem | undefined {
    return this.crash ?? this.drops[0];
  }

  /** Waits for `condition`, and fails as soon as the link does. */
  async until(what: string, condition: () => unknown): Promise<void> {
    const { exam } = this;
    const inTime = await cameTrue(exam, () => this.fault || condition());
    if (this.fault) throw this.fault;
    if (inTime) return;
    throw new Problem(`Waited ${exam.plan.patienceMs / 1000} s for ${what}.`, {
      cause: 'A proxy holds frames back, or the object or D1 does not answer.',
      remedy: `Turn off any proxy's buffering. ${LOGS}.`,
    });
  }

  /** The game's own code runs on each frame, and a throw must not end the process before it has tidied up. */
  private guard(task: () => void): void {
    try {
      task();
    } catch (error) {
      this.crash ??= new Problem(`Following the server failed here: ${error}.`, OTHER_GAME);
    }
  }
}
