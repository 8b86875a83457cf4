import { expect, onTestFinished, test, vi } from 'vitest';
import { migrate } from '../../src/kit/store/database/migrate.ts';
import { scratchFolder } from '../scripts/scratch.ts';
import { wrangler } from '../support/bundle.ts';
import { startServer } from '../support/server.ts';
import { appliedMigrations, emptyDatabase, MIGRATION_FILES } from './store-support.ts';

const NAMES = MIGRATION_FILES.map((file) => file.name);

test('isolates that race on an empty database all succeed, and apply each file once', async () => {
  const db = await emptyDatabase();
  const racers = 4;
  const held = [];
  // Nobody's transaction starts until everybody has seen that the first file is pending.
  const batch = async (statements) => {
    await new Promise((release) => {
      if (held.push(release) >= racers) for (const waiting of held) waiting();
    });
    return db.batch(statements);
  };
  const isolate = () => migrate({ prepare: (sql) => db.prepare(sql), batch });
  await Promise.all(Array.from({ length: racers }, isolate));
  expect(await appliedMigrations(db)).toEqual(NAMES);
});

test('a migration that fails halfway leaves nothing behind, and is tried again', async () => {
  const db = await emptyDatabase();
  await db.exec('CREATE TABLE bests (in_the_way)');
  await expect(migrate(db)).rejects.toThrow(/bests already exists/);
  await expect(db.exec('SELECT * FROM pilots')).rejects.toThrow(/no such table/);
  await db.exec('DROP TABLE bests');
  await migrate(db);
  expect(await appliedMigrations(db)).toEqual(NAMES);
});

test('a connection that is lost while the ledger is made is tried again', async () => {
  const db = await emptyDatabase();
  const lost = vi.fn(() => Promise.reject(new Error('D1_ERROR: Network connection lost.')));
  const prepare = (sql) =>
    sql.includes('IF NOT EXISTS d1_') && lost.mock.calls.length < 2
      ? { run: lost }
      : db.prepare(sql);
  await migrate({ prepare, batch: (statements) => db.batch(statements) });
  expect(lost).toHaveBeenCalledTimes(2);
  expect(await appliedMigrations(db)).toEqual(NAMES);
});

test('the bundle applies every file in the folder on its first request', async () => {
  const server = await startServer();
  onTestFinished(server.stop);
  await server.newPilot();
  expect(await appliedMigrations(server.db)).toEqual(NAMES);
});

test('the Worker carries on from a database that wrangler migrated', async () => {
  const folder = scratchFolder({});
  await wrangler(['d1', 'migrations', 'apply', 'DB', '--local', '--persist-to', folder]);
  const server = await startServer({ persist: `${folder}/v3` });
  onTestFinished(server.stop);
  expect(await appliedMigrations(server.db)).toEqual(NAMES);
  expect(await server.newPilot('Ada')).toMatchObject({ name: 'Ada' });
});
