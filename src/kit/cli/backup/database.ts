// What backup and restore need of a database, whether it is local or deployed.
import * as z from 'zod/mini';
import { quoteName } from './sql.ts';

const row = z.record(z.string(), z.unknown());
export type Row = z.infer<typeof row>;

/** D1's answer to several statements. */
export const rowsIn = (answer: unknown): Row[][] =>
  z
    .array(z.object({ results: z.array(row) }))
    .parse(answer)
    .map(({ results }) => results);

export interface Database {
  /** The rows of each statement. */
  query(statements: readonly string[]): Promise<Row[][]>;
  /** The whole database as it was at one moment, in the order of `wrangler d1 export`. */
  dump(): AsyncIterable<string>;
  /** Runs a dump. If it fails, a deployed database is as it was, and a local one has a part of it. */
  load(statements: AsyncIterable<string>): Promise<void>;
  close(): Promise<void>;
}

type Queried = Pick<Database, 'query'>;

const schemaRows = z.array(z.object({ type: z.string(), name: z.string(), sql: z.string() }));
export type Schema = z.infer<typeof schemaRows>;

/** In the order in which they were made, and without D1's and SQLite's own. */
export async function readSchema(database: Queried): Promise<Schema> {
  const [rows] = await database.query([
    `SELECT type, name, sql FROM sqlite_schema
      WHERE name NOT GLOB '_cf_*' AND name NOT GLOB 'sqlite_*' ORDER BY rowid`,
  ]);
  return schemaRows.parse(rows);
}

/** The names of each table's columns. */
export async function readColumns(database: Queried, tables: readonly string[]) {
  const answers = await database.query(
    tables.map((table) => `PRAGMA table_info(${quoteName(table)})`),
  );
  return tables.map((table, at) => ({
    table,
    columns: (answers[at] ?? []).map(({ name }) => String(name)),
  }));
}
