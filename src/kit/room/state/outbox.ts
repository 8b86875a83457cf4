import * as z from 'zod';
import type { Ports } from './ports.ts';
import { type MatchReport, matchReport, type Standing } from './results.ts';

const PREFIX = 'outbox:';
const stored = z.object({ version: z.literal(1), report: matchReport });

/** A delivery that has not answered by then is tried again. */
const PATIENCE_MS = 15_000;
const MIN_RETRY_MS = 1000;
const MAX_RETRY_MS = 3_600_000;
/** A report is retried after this share of its age, so the backoff needs no stored counter. */
const RETRY_SHARE = 1 / 8;

/** Reports on their way to the database. Each stays in storage until the database has it. */
export class Outbox {
  private readonly ports: Ports;
  private readonly onDone: (
    delivery: { report: MatchReport; standings: Standing[] } | null,
  ) => void;
  private keys: string[];
  private tryAt = 0;

  /** `onDone` hears of each attempt's end: null is a failure. */
  constructor(ports: Ports, onDone: Outbox['onDone']) {
    this.ports = ports;
    this.onDone = onDone;
    this.keys = ports.storage.keys(PREFIX);
  }

  get size(): number {
    return this.keys.length;
  }

  /** Reports of one match that share a `topic` replace each other, which bounds the outbox. */
  add(report: MatchReport, topic: string): void {
    const key = `${PREFIX}${report.matchId}:${topic}`;
    this.ports.storage.put(key, { version: 1, report });
    if (!this.keys.includes(key)) this.keys.push(key);
  }

  nextDeadline(): number {
    return this.keys.length > 0 ? this.tryAt : Number.POSITIVE_INFINITY;
  }

  advance(now: number): void {
    const key = this.keys[0];
    if (key === undefined || now < this.tryAt) return;
    this.tryAt = now + PATIENCE_MS;
    void this.deliver(key);
  }

  private read(key: string): MatchReport {
    return stored.parse(this.ports.storage.get(key)).report;
  }

  private async deliver(key: string): Promise<void> {
    let madeAt = 0;
    try {
      const report = this.read(key);
      madeAt = report.finishedAt;
      // A score must not reach the database before the journal behind it is safe.
      await this.ports.storage.confirmed();
      const standings = await this.ports.records.saveReport(report);
      if (this.keys.includes(key) && this.read(key).tick === report.tick) {
        this.keys = this.keys.filter((each) => each !== key);
        this.ports.storage.delete(key);
      }
      this.tryAt = 0;
      this.onDone({ report, standings });
    } catch (error) {
      const now = this.ports.now();
      const wait = Math.min(MAX_RETRY_MS, Math.max(MIN_RETRY_MS, (now - madeAt) * RETRY_SHARE));
      this.tryAt = now + Math.round(wait);
      // One report that the database will not take must not hold up the others.
      if (this.keys[0] === key) this.keys = [...this.keys.slice(1), key];
      this.ports.log('report_failed', { report: key, error: String(error) });
      this.onDone(null);
    }
  }
}
