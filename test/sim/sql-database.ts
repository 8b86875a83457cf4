import assert from 'node:assert/strict';
import { importSqlAsText } from '../support/sql-modules.ts';
import { FakeDatabase, hashOf } from './database.ts';
import { openSqlite } from './sqlite.ts';

importSqlAsText();
const { migrate } = await import('../../src/kit/store/database/migrate.ts');
const { addPilot } = await import('../../src/kit/store/pilots/pilots.ts');
const { d1Records } = await import('../../src/kit/store/records.ts');
const { readMatch, readReplay } = await import('../../src/kit/store/scores/matches.ts');
const { readProfile } = await import('../../src/kit/store/scores/profiles.ts');

const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);

/** The real store on a real SQLite, behind the same delays and faults as the fake. */
class SqlDatabase extends FakeDatabase {
  private readonly game;
  readonly db;
  private readonly records;

  constructor(clock, game, db) {
    super(clock);
    this.game = game;
    this.db = db;
    this.records = d1Records(db, game, () => clock.now);
  }

  override newPilot(options) {
    const pilot = super.newPilot(options);
    void addPilot(this.db, pilot, hashOf(pilot.token));
    return pilot;
  }

  override findPilot(tokenHash, roomCode) {
    return this.query(() => this.records.findPilot(tokenHash, roomCode));
  }

  override saveReport(report) {
    return this.query(() => {
      this.keep(report);
      return this.records.saveReport(report);
    });
  }

  override leaderboard(query, pilotId) {
    return this.query(() => this.records.leaderboard(query, pilotId));
  }

  findChallenge(...given) {
    return this.query(() => this.records.findChallenge(...given));
  }

  startAttempts(...given) {
    return this.query(() => this.records.startAttempts(...given));
  }

  refundAttempts(...given) {
    return this.query(() => this.records.refundAttempts(...given));
  }

  /** Read as the HTTP API reads them. */
  override async stored() {
    const scores = new Map();
    const replays = new Map();
    for (const matchId of new Set(this.reports.map((report) => report.matchId))) {
      const { runs } = await readMatch(this.db, this.game, matchId);
      for (const { pilotId, score } of runs) scores.set(`${matchId} ${pilotId}`, score);
      const file = await readReplay(this.db, matchId);
      if (file) replays.set(matchId, file);
    }
    return { scores, replays };
  }

  /** Each career and each place on the all-time board is what the reported runs add up to. */
  override async checkTotals() {
    const { totals = [], breakdown } = this.game.figures ?? {};
    const board = { mode: this.reports[0]?.mode, period: 'all', players: 0, limit: 100 };
    for (const { id } of this.pilots.values()) {
      const runs = [...this.runs.values()].filter(({ pilotId }) => pilotId === id);
      const { stats } = await readProfile(this.db, this.game, id);
      const total = (read) => sum(runs.map(read));
      const expected = {
        matches: runs.length,
        secondsFlown: total((run) => run.duration),
        totalScore: total((run) => run.score),
        ...Object.fromEntries(totals.map((name) => [name, total((run) => run[name])])),
      };
      if (breakdown) {
        const { name, kinds } = breakdown;
        const byKind = kinds.map((kind, at) => [kind, total((run) => run[name][at])]);
        expected[name] = Object.fromEntries(byKind);
      }
      assert.deepEqual(stats, { ...stats, ...expected }, 'a career is not the sum of its runs');

      const { entries } = await this.records.leaderboard(board, id);
      const ranked = runs.filter((run) => run.ranked).map((run) => run.score);
      assert.deepEqual(
        entries.filter(({ pilotId }) => pilotId === id).map(({ score }) => score),
        ranked.length > 0 ? [Math.max(...ranked)] : [],
        "the board does not have a pilot's best run",
      );
    }
  }
}

/** Gives `run` a `newDatabase` for `simulate`. `rewrite` changes each statement, to plant a fault. */
export async function withRealSql(run, rewrite?: (sql: string) => string) {
  let simulated = null;
  // The store awaits between its queries, and no simulated time may pass while it does.
  const db = openSqlite(() => simulated?.awaitPromises(), rewrite);
  try {
    await migrate(db);
    return await run((clock, game) => {
      simulated = clock;
      return new SqlDatabase(clock, game, db);
    });
  } finally {
    db.close();
  }
}
