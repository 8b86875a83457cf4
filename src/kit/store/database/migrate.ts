import { MIGRATION_FILES } from './migration-files.ts';

/** The table of `wrangler d1 migrations`, so that either of us can carry on from the other. */
const CREATE_LEDGER = `
  CREATE TABLE IF NOT EXISTS d1_migrations (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT UNIQUE,
    applied_at TIMESTAMP DEFAULT CURRENT_TIMESTAMP NOT NULL
  )`;

/** D1 does not retry a write whose connection is lost or reset. Every step here is safe to repeat. */
const RETRY_MS = [50, 200];
/** A fault in the SQL would come again, and an overloaded database needs fewer requests. */
const NO_USE_RETRYING = /SQLITE_(?:ERROR|CONSTRAINT|FULL)|overloaded/;

// Only success is remembered. A shared promise would hang every request if its own were cancelled.
const upToDate = new WeakSet<D1Database>();

async function appliedNames(db: D1Database): Promise<string[]> {
  const { results } = await db.prepare('SELECT name FROM d1_migrations').all<{ name: string }>();
  return results.map((row) => row.name);
}

async function apply(db: D1Database, name: string, sql: string): Promise<void> {
  const statements = sql
    .replace(/^\s*--.*$/gm, '')
    .split(/;\s*$/m)
    .filter((statement) => statement.trim() !== '');
  try {
    // One transaction, in which the loser of a race fails on the ledger's unique name.
    await db.batch([
      db.prepare('INSERT INTO d1_migrations (name) VALUES (?)').bind(name),
      ...statements.map((statement) => db.prepare(statement)),
    ]);
  } catch (error) {
    if (!(await appliedNames(db)).includes(name)) throw error;
  }
}

async function applyPending(db: D1Database): Promise<void> {
  // Most isolates find the ledger there, and so start with one read and no write.
  const applied = await appliedNames(db).catch(async (error) => {
    if (!String(error).includes('no such table')) throw error;
    await db.prepare(CREATE_LEDGER).run();
    return appliedNames(db);
  });
  for (const { name, sql } of MIGRATION_FILES) {
    if (!applied.includes(name)) await apply(db, name, sql);
  }
}

/** Applies pending migrations, which a deploy does not. */
export async function migrate(db: D1Database): Promise<void> {
  for (let attempt = 0; !upToDate.has(db); attempt++) {
    try {
      await applyPending(db);
      upToDate.add(db);
    } catch (error) {
      const wait = RETRY_MS[attempt];
      if (wait === undefined || NO_USE_RETRYING.test(String(error))) throw error;
      await new Promise((resolve) => setTimeout(resolve, wait));
    }
  }
}
