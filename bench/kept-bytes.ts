import { DAY_MS } from '../src/kit/store/database/periods.ts';
import { allRows } from '../src/kit/store/database/query.ts';
import { sweep } from '../src/kit/store/scores/retention.ts';
import { hostedShooter } from '../src/shooter/hosted-game.ts';
import { openSqlite } from '../test/sim/sqlite.ts';
import { addPilots, flyDaily, flyOrdinary } from '../test/support/history.ts';

const START = Date.parse('2027-01-04');
const DAYS = 5;
const PILOTS = 100;

/** By how many bytes a database grows if these tables' rows are kept, indexes included. */
async function bytesOf(db: D1Database, deletions: string[]): Promise<number> {
  async function size() {
    await allRows(db, 'VACUUM');
    const sql = 'SELECT page_count * page_size AS bytes FROM pragma_page_count, pragma_page_size';
    return (await allRows<{ bytes: number }>(db, sql))[0]?.bytes ?? 0;
  }
  const before = await size();
  for (const sql of deletions) await allRows(db, sql);
  return before - (await size());
}

/** What the things that are kept for good take, on the real SQL in SQLite, packed tight. */
export async function printKeptBytes(): Promise<void> {
  const db = openSqlite(() => {});
  const pilots = await addPilots(db, PILOTS);
  for (let day = 0; day < DAYS; day++) {
    const finishedAt = START + 7 * day * DAY_MS;
    await flyOrdinary(db, { pilots, finishedAt });
    for (const [n, id] of pilots.entries()) {
      await flyDaily(db, { pilots: [id], finishedAt: finishedAt + n, score: 50_000 + n });
    }
  }
  await sweep(db, hostedShooter, START + 365 * DAY_MS, 0);
  const each = async (count: number, ...deletions: string[]) =>
    Math.round((await bytesOf(db, deletions)) / count);
  const entries = DAYS * PILOTS;
  console.table({
    "a pilot's entry in a challenge": await each(
      entries,
      "DELETE FROM bests WHERE period = 'challenge'",
    ),
    "a crew's entry besides": await each(entries, 'DELETE FROM crew_bests'),
    "a challenge's run": await each(entries, "DELETE FROM runs WHERE mode < '$'"),
    'a stretch of a streak': await each(entries, 'DELETE FROM streaks'),
    'a full board of a past week': await each(
      2 * DAYS,
      'DELETE FROM bests WHERE length(period) = 10',
    ),
  });
}
