import type { Pilot, Records } from '../../src/kit/room/state/ports.ts';
import { type MatchReport, type RunResult, UNPLACED } from '../../src/kit/room/state/results.ts';
import type { FakeClock } from './clock.ts';

const LATENCY_MS = 20;

/** `lossy` does the work and loses the answer, which is what makes a retry a repeat. */
export type Health = 'up' | 'down' | 'hanging' | 'lossy';

export const hashOf = (token: string) => `hash of ${token}`;

/** The Records port, in memory. Challenges need the real store: see sql-database.ts. */
export class FakeDatabase implements Pick<Records, 'findPilot' | 'saveReport' | 'leaderboard'> {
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
      this.keep(report);
      return report.runs.map(({ pilotId, ranked }) => ({
        ...UNPLACED,
        pilotId,
        allTimeRank: ranked ? 1 : 0,
      }));
    });
  }

  leaderboard() {
    return this.query(() => ({ entries: [], yourRank: 0 }));
  }

  /** Each run's score by its match and pilot, and each replay by its match. */
  async stored() {
    return {
      scores: new Map([...this.runs].map(([key, run]) => [key, run.score])),
      replays: new Map(this.reports.flatMap((r) => (r.replay ? [[r.matchId, r.replay]] : []))),
    };
  }

  /** Throws if a career or a board disagrees with the runs. The fake keeps neither. */
  async checkTotals() {}

  protected keep(report: MatchReport): void {
    const { matchId, tick } = report;
    this.reports.push(report);
    for (const run of report.runs) {
      const key = `${matchId} ${run.pilotId}`;
      if (tick > (this.runs.get(key)?.tick ?? -1)) this.runs.set(key, { ...run, matchId, tick });
    }
  }

  protected query<T>(work: () => T | Promise<T>): Promise<T> {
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
