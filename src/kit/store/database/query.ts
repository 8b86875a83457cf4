// Every query goes through here, and so finds the migrations applied.
import { migrate } from './migrate.ts';

/** SQLite gives a boolean as 0 or 1. */
export type Row<Fields> = {
  [Key in keyof Fields]: Fields[Key] extends boolean ? number : Fields[Key];
};

export type Statement = readonly [sql: string, ...values: unknown[]];

export const bindAll = (texts: string[], ...values: unknown[]): Statement[] =>
  texts.map((sql) => [sql, ...values]);

const prepare = (db: D1Database, [sql, ...values]: Statement) => db.prepare(sql).bind(...values);

export async function transaction<Fields>(db: D1Database, statements: Statement[]) {
  await migrate(db);
  return db.batch<Fields>(statements.map((statement) => prepare(db, statement)));
}

export async function allRows<Fields>(db: D1Database, ...statement: Statement) {
  await migrate(db);
  return (await prepare(db, statement).all<Fields>()).results;
}

export async function firstRow<Fields>(db: D1Database, ...statement: Statement) {
  const [row] = await allRows<Fields>(db, ...statement);
  return row ?? null;
}
