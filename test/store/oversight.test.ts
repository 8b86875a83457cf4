import { expect, onTestFinished, test } from 'vitest';
import { MAX_LOG_ENTRIES, MAX_WORDS } from '../../src/kit/api/moderation.ts';
import * as limits from '../../src/kit/api/reports.ts';
import { migrate } from '../../src/kit/store/database/migrate.ts';
import { DAY_MS } from '../../src/kit/store/database/periods.ts';
import { liftEndedBan, renamePilot, setBanned } from '../../src/kit/store/moderation.ts';
import { addLogEntry, readLog } from '../../src/kit/store/oversight/admin-log.ts';
import { findName } from '../../src/kit/store/oversight/evidence.ts';
import {
  listBans,
  PILOTS_A_SEARCH,
  searchPilots,
} from '../../src/kit/store/oversight/pilot-lists.ts';
import {
  dismissReport,
  dropExpiredReports,
  fileReport,
  listReports,
} from '../../src/kit/store/oversight/reports.ts';
import { addWords, foldedWords, WORDS_CACHE_MS } from '../../src/kit/store/oversight/words.ts';
import { addPilot, deletePilot, findPilot } from '../../src/kit/store/pilots/pilots.ts';
import { openSqlite } from '../sim/sqlite.ts';

const NOW = Date.now();
const upTo = (count) =>
  `WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${count})`;

async function open() {
  let queries = 0;
  const db = openSqlite(() => queries++);
  onTestFinished(db.close);
  await migrate(db);
  for (const id of 'ABCDEFG') await addPilot(db, { id, name: `Pilot ${id}`, bot: false }, `#${id}`);
  const run = async (sql) => (await db.prepare(sql).all()).results;
  const file = (name, id, { at = NOW, address = id } = {}) =>
    fileReport(
      db,
      { pilotId: 'A', name, subject: name, evidence: { kind: 'name', name } },
      { id, address, note: '' },
      at,
    );
  return {
    db,
    run,
    file,
    queries: () => queries,
    queue: async (at = NOW) => (await listReports(db, { state: 'open' }, at)).reports,
    crowd: (count, name, banned = 0) =>
      run(`${upTo(count)} INSERT INTO pilots (id, token_hash, name, bot, created_at, banned)
        SELECT printf('P%07d', i), i, ${name}, 0, 0, ${banned} FROM n`),
  };
}

async function allPages(read) {
  const pages = [await read(undefined)];
  while (pages.at(-1).next) pages.push(await read(pages.at(-1).next.toLowerCase()));
  return pages;
}

test('reports of one thing merge, and a dismissed one comes back only with a new reporter', async () => {
  const { db, file, queue } = await open();
  expect([await file('x', 'B'), await file('x', 'B'), await file('x', 'C')]).toEqual([
    'filed',
    'repeated',
    'filed',
  ]);
  const [report, ...others] = await queue();
  expect([report.count, report.reporters.map(({ id }) => id), others]).toEqual([2, ['B', 'C'], []]);
  await dismissReport(db, report.id, NOW);
  await file('x', 'B');
  expect(await queue()).toEqual([]);
  await file('x', 'D');
  expect(await queue()).toMatchObject([{ count: 3 }]);
});

test('a name that comes back after a rename can be reported again by the same pilot', async () => {
  const { db, queue } = await open();
  const report = async () =>
    fileReport(db, await findName(db, 'A'), { id: 'B', address: '', note: '' }, NOW);
  await report();
  await renamePilot(db, 'A', undefined, true);
  expect(await queue()).toHaveLength(1);
  await renamePilot(db, 'A', 'Plain');
  expect(await queue()).toEqual([]);
  await renamePilot(db, 'A', 'Pilot A');
  await report();
  expect(await queue()).toMatchObject([{ count: 1, pilot: { nameLocked: true } }]);
});

test('a message that a pilot was banned for does not come back with the same reporter', async () => {
  const { db, queue } = await open();
  const evidence = { kind: 'message', sentAt: 1, text: 'a threat' };
  const found = { pilotId: 'A', name: 'Pilot A', subject: '1000 a threat', evidence };
  const report = () => fileReport(db, found, { id: 'B', address: '', note: '' }, NOW);
  await report();
  await setBanned(db, 'A', true);
  expect([await report(), await queue()]).toEqual(['repeated', []]);
});

test("a day's reports are limited for a pilot and for an address, and settling refills neither", async () => {
  const { db, file, run } = await open();
  const address = 'office';
  for (const id of 'BCDEF') {
    for (let n = 0; n < limits.REPORTS_A_DAY_PER_PILOT; n++)
      expect(await file(id + n, id, { address })).toBe('filed');
  }
  await setBanned(db, 'A', true);
  expect([await file('x', 'B'), await file('x', 'G', { address })]).toEqual([
    'pilotLimit',
    'addressLimit',
  ]);
  expect(await file('C0', 'B')).toBe('pilotLimit');
  expect(await run('SELECT count(*) AS n FROM reporters')).toEqual([{ n: 100 }]);
  expect(await file('x', 'B', { address, at: NOW + DAY_MS })).toBe('filed');
});

test('a full queue takes no new thing, and loses none', async () => {
  const { db, file, run } = await open();
  await run(`${upTo(limits.MAX_OPEN_REPORTS - 1)} INSERT INTO reports (pilot_id, kind, subject, name, evidence, reported_at)
    SELECT i, 'name', '', '', '{"kind":"name","name":""}', ${NOW} FROM n`);
  expect([await file('x', 'B'), await file('y', 'B'), await file('x', 'C')]).toEqual([
    'filed',
    'full',
    'filed',
  ]);
  const { reports, open: waiting, next } = await listReports(db, { state: 'open' }, NOW);
  expect([reports[0].count, waiting]).toEqual([2, limits.MAX_OPEN_REPORTS]);
  const second = await listReports(db, { state: 'open', after: next }, NOW);
  expect(second.reports[0].id).toBe(reports.at(-1).id - 1);
});

test('an expired report is never shown or merged with, and the sweep deletes it', async () => {
  const { db, file, queue, run } = await open();
  const end = NOW + limits.REPORT_DAYS * DAY_MS;
  await file('x', 'B');
  await file('y', 'B');
  expect([(await queue(end - 1)).length, (await queue(end)).length]).toEqual([2, 0]);
  await file('x', 'C', { at: end });
  await dropExpiredReports(db, end);
  expect(await queue(end)).toMatchObject([{ count: 1, pilot: { openReports: 1 } }]);
  expect(await run('SELECT pilot_id FROM reporters')).toEqual([{ pilot_id: 'C' }]);
});

test('evidence outlives both pilots, and a deleted reporter is no longer named', async () => {
  const { db, file, queue } = await open();
  await file('Rude', 'B');
  await deletePilot(db, '#A');
  await deletePilot(db, '#B');
  expect(await queue()).toMatchObject([
    {
      pilot: { id: 'A', name: 'Rude', deleted: true },
      evidence: { name: 'Rude' },
      reporters: [{ id: null, name: null }],
    },
  ]);
});

test("a ban ends by the clock alone, and an earlier ban's alarm does not lift a later one", async () => {
  const { db } = await open();
  await setBanned(db, 'A', true, { reason: 'Spam', until: Math.floor(NOW / 1000) });
  expect(await findPilot(db, '#A')).toMatchObject({ id: 'A' });
  expect((await listBans(db, undefined, NOW)).bans).toEqual([]);
  await setBanned(db, 'A', true);
  await liftEndedBan(db, 'A', NOW + DAY_MS);
  expect(await findPilot(db, '#A')).toMatchObject({ ban: { reason: '', until: null } });
});

test('the pages of bans have each once, with those from 0.1.0 last', async () => {
  const { db, crowd } = await open();
  await crowd(120, "'Old'", 1);
  await setBanned(db, 'A', true);
  const bans = (await allPages((after) => listBans(db, after, NOW))).flatMap((page) => page.bans);
  expect([bans.length, new Set(bans.map(({ id }) => id)).size]).toEqual([121, 121]);
  expect([bans[0].id, bans[1].ban.since]).toEqual(['A', null]);
});

test('a search goes on through a large server, and finds each match once', async () => {
  const { db, crowd } = await open();
  await crowd(
    PILOTS_A_SEARCH + 3000,
    "CASE WHEN i % 100 = 0 THEN 'Ann ZOË' WHEN i > 21000 THEN '小明' ELSE 'Bo' END",
  );
  await renamePilot(db, 'P0019999', 'Zoe');
  const pages = await allPages((after) => searchPilots(db, 'zoé', after, NOW));
  const ids = pages.flatMap(({ pilots }) => pilots.map(({ id }) => id));
  expect([ids.length, new Set(ids).size]).toEqual([231, 231]);
  await renamePilot(db, 'P0019001', 'Zoe');
  expect((await searchPilots(db, 'ZOE', undefined, NOW)).pilots[0].id).toBe('P0019001');
  expect((await searchPilots(db, '%', undefined, NOW)).pilots).toEqual([]);
});

test('the list of words is read once in a while, and takes all of a request or none', async () => {
  const { db, queries } = await open();
  await addWords(
    db,
    Array.from({ length: MAX_WORDS - 1 }, (_, n) => `w${n}`),
  );
  expect(await addWords(db, ['one', 'two'])).toBeNull();
  expect(await addWords(db, ['ONE', 'W1'])).toMatchObject({ changed: ['ONE'] });
  const before = queries();
  for (const later of [0, 1, WORDS_CACHE_MS - 1, WORDS_CACHE_MS])
    await foldedWords(db, NOW + later);
  expect(queries() - before).toBe(2);
});

test('the log keeps its latest entries, in pages', async () => {
  const { db, run } = await open();
  await run(`${upTo(MAX_LOG_ENTRIES)} INSERT INTO admin_log SELECT i, 0, 'old', '{}' FROM n`);
  await addLogEntry(db, 'new', { text: 'é' });
  expect(await run('SELECT min(id) AS first, count(*) AS n FROM admin_log')).toEqual([
    { first: 2, n: MAX_LOG_ENTRIES },
  ]);
  const { entries, next } = await readLog(db);
  expect(entries[0]).toMatchObject({ action: 'new', details: { text: 'é' } });
  expect((await readLog(db, next)).entries[0].id).toBe(entries.at(-1).id - 1);
});
