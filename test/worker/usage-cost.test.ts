import { afterAll, expect, test } from 'vitest';
import { BESIDES_PLAY, readingsOf } from '../../src/kit/billing/estimate.ts';
import { PRICES, ROW_READ_DOLLARS } from '../../src/kit/billing/prices.ts';
import { DAY_MS } from '../../src/kit/store/database/periods.ts';
import { addPilot } from '../../src/kit/store/pilots/pilots.ts';
import { d1Records } from '../../src/kit/store/records.ts';
import { readUsage, settleUsage } from '../../src/kit/store/usage.ts';
import { hostedShooter } from '../../src/shooter/hosted-game.ts';
import { billHour, playRoom } from '../sim/bill.ts';
import { metered } from '../sim/d1-rows.ts';
import { Miniflare } from '../support/miniflare.ts';

/** An operator who has the usage open for two hours a day. */
const READS_A_DAY = 24;
const ALARM_SECONDS = 10;

const ROOMS = {
  'a lone pilot whose matches last 10 s': { pilots: 1, stream: 'relay', endAfter: 10 },
  'a lone pilot, asleep': { pilots: 1, stream: 'relay' },
  'four pilots, awake': { pilots: 4, stream: 'inputs' },
};
const SECONDS = 120;

const d1Databases = Object.keys(ROOMS).flatMap((name) => [`${name} counted`, `${name} plain`]);
const miniflare = new Miniflare({
  cf: false,
  modules: true,
  script: '',
  d1Databases: Object.fromEntries(d1Databases.map((name, at) => [`DB${at}`, `${at}${name}`])),
});
afterAll(() => miniflare.dispose());

/** An empty D1 with those pilots. `rowsOf` gives what D1 says that some work wrote and read. */
async function openDatabase(name, pilots) {
  let rows = { written: 0, read: 0 };
  const db = metered(await miniflare.getD1Database(`DB${d1Databases.indexOf(name)}`), (result) => {
    rows.written += result.meta.rows_written;
    rows.read += result.meta.rows_read;
    return result;
  });
  for (const [tokenHash, pilot] of pilots) await addPilot(db, pilot, tokenHash);
  async function rowsOf(work) {
    rows = { written: 0, read: 0 };
    await work();
    return { ...rows };
  }
  const file = (reports) =>
    rowsOf(async () => {
      for (const report of reports) await d1Records(db, hostedShooter).saveReport(report);
    });
  return { db, rowsOf, file };
}

test.each(Object.entries(ROOMS))(
  'counting adds under 2 in 100 to the bill of %s, and the estimate is near that bill',
  async (name, room) => {
    const played = await playRoom({ seconds: SECONDS, ...room });
    const { pilots, reports } = played.database;
    const plain = await openDatabase(`${name} plain`, pilots);
    const without = await plain.file(reports.map(({ usage, ...report }) => report));
    const { db, rowsOf, file } = await openDatabase(`${name} counted`, pilots);
    expect(await file(reports)).toEqual(without);

    // These two minutes are the server's whole day, which is the worst case for a daily row.
    const now = reports.at(-1).finishedAt;
    const [counts] = await readUsage(db, now, 1);
    const reading = await rowsOf(() => readUsage(db, now, 30));
    const settling = await rowsOf(async () => {
      for (let hour = 0; hour < 24; hour++) await settleUsage(db, now + 2 * DAY_MS);
    });
    expect([reading.written, settling.written]).toEqual([0, 1]);
    const added =
      settling.written * PRICES.d1Rows.dollars +
      (settling.read + reading.read * READS_A_DAY) * ROW_READ_DOLLARS;
    const { cost, requests } = billHour(played, without.written, 0);
    expect(added / cost).toBeLessThan(0.02);

    const estimate = readingsOf(counts, ALARM_SECONDS);
    const objectRows = Object.values(played.rows).reduce((sum, rows) => sum + rows);
    const ratios = {
      objectRequests:
        (estimate.objectRequests - room.pilots * BESIDES_PLAY.objectRequests) / requests,
      objectRows: estimate.objectRows / objectRows,
      d1Rows: (estimate.d1Rows - room.pilots * BESIDES_PLAY.d1Rows) / without.written,
    };
    for (const [meter, ratio] of Object.entries(ratios))
      expect(Math.abs(ratio - 1), meter).toBeLessThan(0.2);
  },
);
