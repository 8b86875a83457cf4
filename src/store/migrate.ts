import { MIGRATION_FILES } from './migration-files.ts';

/** The table of `wrangler d1 migrations`, so that either of us can carry on from the other. */
const CREATE_LEDGER = `
  CREATE TABLE IF NOT EXISTS d1_migrations (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT UNIQUE,
    applied_at TIMESTAMP DEFAULT CURRENT_TIMESTAMP NOT NULL
  )`;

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

/** Applies pending migrations, which a deploy does not. Call it before any query. */
export async function migrate(db: D1Database): Promise<void> {
  if (upToDate.has(db)) return;
  await db.prepare(CREATE_LEDGER).run();
  const applied = await appliedNames(db);
  for (const { name, sql } of MIGRATION_FILES) {
    if (!applied.includes(name)) await apply(db, name, sql);
  }
  upToDate.add(db);
}
