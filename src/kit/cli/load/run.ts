import { type EventLoopUtilization, performance } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { apiClient } from '../api-client.ts';
import { nodePorts } from '../bots/node-ports.ts';
import { Failure } from '../failure.ts';
import type { CliGame } from '../game.ts';
import { Crew } from './crew.ts';
import { Meter } from './meter.ts';

const OPENING_AT_ONCE = 8;
/** How long the last room may take to go from open to playing. */
const START_TIMEOUT_SECONDS = 60;
const POLL_MS = 1000;

export interface LoadPlan {
  readonly game: CliGame;
  readonly rooms: number;
  /** Counted from when every room is playing. */
  readonly seconds: number;
  readonly pilots: number;
  readonly mode: string;
  readonly joinCode?: string;
}

export type LoadReport = ReturnType<LoadRun['report']>;

/** One load test. The same few pilots sit in every room, so it leaves few behind. */
export class LoadRun {
  private readonly origin: string;
  private readonly plan: LoadPlan;
  private readonly signal: AbortSignal;
  private readonly meter = new Meter();
  private readonly crews: Crew[] = [];
  private measuring: { at: number; usage: EventLoopUtilization } | null = null;

  constructor(origin: string, plan: LoadPlan, signal: AbortSignal) {
    this.origin = origin;
    this.plan = plan;
    this.signal = signal;
  }

  /** Plays until the time is up or the signal fires, and leaves every room whatever happens. */
  async play(onProgress: (report: LoadReport) => void): Promise<LoadReport> {
    const polling = setInterval(() => {
      for (const crew of this.crews) crew.launch();
      onProgress(this.report());
    }, POLL_MS);
    try {
      await this.fill();
      await this.waitForStart();
      this.meter.restart();
      this.measuring = { at: performance.now(), usage: performance.eventLoopUtilization() };
      await sleep(this.plan.seconds * 1000, null, { signal: this.signal });
      return this.report();
    } catch (error) {
      if (this.signal.aborted) return this.report();
      throw error;
    } finally {
      clearInterval(polling);
      for (const crew of this.crews) crew.leave();
    }
  }

  report() {
    const { crews, measuring, meter } = this;
    const total = (of: (crew: Crew) => number) => crews.reduce((sum, crew) => sum + of(crew), 0);
    return {
      opened: crews.length,
      playing: total((crew) => Number(crew.playing)),
      seconds: measuring && (performance.now() - measuring.at) / 1000,
      ticks: meter.read(),
      drops: total((crew) => crew.drops),
      closes: new Map(meter.closes),
      started: total((crew) => crew.matches().started),
      finished: total((crew) => crew.matches().finished),
      lost: total((crew) => crew.matches().lost),
      /** The share of the time that this process was working. Near 1, it is the bottleneck. */
      busy: performance.eventLoopUtilization(measuring?.usage).utilization,
    };
  }

  private async fill(): Promise<void> {
    const { origin, crews, plan } = this;
    const api = apiClient(origin, this.signal, plan.joinCode);
    const { game, mode } = plan;
    const first = await api.newBot('Load bot 1');
    const tokens = [first.token];
    while (tokens.length < plan.pilots) {
      tokens.push((await api.newBot(`Load bot ${tokens.length + 1}`)).token);
    }
    const open = async () => {
      const { code } = await api.newRoom(first.token, { name: 'Load test', mode });
      crews.push(new Crew(game, code, tokens, () => this.meter.watch(game, nodePorts(origin))));
    };
    while (crews.length < plan.rooms) {
      const length = Math.min(OPENING_AT_ONCE, plan.rooms - crews.length);
      // A crew that joined after a refusal had ended the test would never leave.
      const outcomes = await Promise.allSettled(Array.from({ length }, open));
      const refused = outcomes.find((outcome) => outcome.status === 'rejected');
      if (refused) throw refused.reason;
    }
  }

  private async waitForStart(): Promise<void> {
    const deadline = performance.now() + START_TIMEOUT_SECONDS * 1000;
    let waiting = this.crews;
    for (;;) {
      waiting = waiting.filter((crew) => !crew.hasPlayed);
      const refused = waiting.find((crew) => crew.refusal);
      if (refused) throw new Failure(`Room ${refused.code} refused a pilot: ${refused.refusal}.`);
      const cap = waiting.find((crew) => crew.cap)?.cap;
      if (cap) {
        throw new Failure(
          `The server will not run ${this.plan.rooms} more matches at once. Raise its ${cap}, or ask for fewer rooms.`,
        );
      }
      const [late] = waiting;
      if (!late) return;
      if (performance.now() > deadline) {
        const why = late.notice ?? [...this.meter.closes.keys()].at(-1) ?? 'no answer';
        throw new Failure(`Room ${late.code} did not start in ${START_TIMEOUT_SECONDS} s: ${why}.`);
      }
      await sleep(POLL_MS / 4, null, { signal: this.signal });
    }
  }
}
