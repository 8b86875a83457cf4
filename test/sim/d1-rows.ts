import { addPilot } from '../../src/kit/store/pilots/pilots.ts';
import { d1Records } from '../../src/kit/store/records.ts';
import { hostedShooter } from '../../src/shooter/hosted-game.ts';
import { Miniflare } from '../support/miniflare.ts';
import type { FakeDatabase } from './database.ts';

/** The same D1, telling `count` of every result. */
export function metered(db, count) {
  const statement = (inner) => ({
    inner,
    bind: (...values) => statement(inner.bind(...values)),
    run: async () => count(await inner.run()),
    all: async () => count(await inner.all()),
  });
  return {
    prepare: (sql) => statement(db.prepare(sql)),
    batch: async (all) => (await db.batch(all.map(({ inner }) => inner))).map(count),
  };
}

/** Files a fake database's reports in a real D1, and gives the rows that it says it wrote. */
export async function d1RowsWritten({ pilots, reports }: FakeDatabase): Promise<number> {
  const miniflare = new Miniflare({ cf: false, modules: true, script: '', d1Databases: ['DB'] });
  try {
    let rows = 0;
    const db = metered(await miniflare.getD1Database('DB'), (result) => {
      rows += result.meta.rows_written;
      return result;
    });
    for (const [tokenHash, pilot] of pilots) await addPilot(db, pilot, tokenHash);
    // The tables and the pilots are there before the room is.
    rows = 0;
    for (const report of reports) await d1Records(db, hostedShooter).saveReport(report);
    return rows;
  } finally {
    await miniflare.dispose();
  }
}
