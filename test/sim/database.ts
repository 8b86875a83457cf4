import type { Pilot, Records } from '../../src/kit/room/state/ports.ts';
import { type MatchReport, type RunResult, UNPLACED } from '../../src/kit/room/state/results.ts';
import type { FakeClock } from './clock.ts';

const LATENCY_MS = 20;

/** `lossy` does the work and loses the answer, which is what makes a retry a repeat. */
export type Health = 'up' | 'down' | 'hanging' | 'lossy';

export const hashOf = (token: string) => `hash of ${token}`;

/** The Records port, in memory. */
export class FakeDatabase implements Records {
  health: Health = 'up';
  readonly runs = new Map<string, RunResult & { matchId: string; tick: number }>();
  readonly reports: MatchReport[] = [];
  /** By token hash. */
  readonly pilots = new Map<string, Pilot>();
  private made = 0;
  private readonly clock: FakeClock;

  constructor(clock: FakeClock) {
    this.clock = clock;
  }

  newPilot({ bot = false, name = '' } = {}) {
    const number = ++this.made;
    const pilot = { id: String(number).padStart(8, 'P'), name: name || `Pilot ${number}`, bot };
    const token = number.toString(16).padStart(64, 'a');
    this.pilots.set(hashOf(token), pilot);
    return { ...pilot, token };
  }

  findPilot(tokenHash: string) {
    return this.query(() => this.pilots.get(tokenHash) ?? null);
  }

  saveReport(report: MatchReport) {
    return this.query(() => {
      const { matchId, tick } = report;
      this.reports.push(report);
      return report.runs.map((run) => {
        const key = `${matchId} ${run.pilotId}`;
        if (tick > (this.runs.get(key)?.tick ?? -1)) this.runs.set(key, { ...run, matchId, tick });
        return { ...UNPLACED, pilotId: run.pilotId, allTimeRank: run.ranked ? 1 : 0 };
      });
    });
  }

  leaderboard() {
    return this.query(() => ({ entries: [], yourRank: 0 }));
  }

  private query<T>(work: () => T): Promise<T> {
    return new Promise((resolve, reject) => {
      this.clock.later(LATENCY_MS, () => {
        this.clock.awaitPromises();
        if (this.health === 'up') resolve(work());
        if (this.health === 'lossy') work();
        if (this.health !== 'hanging') reject(new Error('D1_ERROR: network connection lost'));
      });
    });
  }
}
