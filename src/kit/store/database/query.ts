import { migrate } from './migrate.ts';

/** SQLite gives a boolean as 0 or 1. */
export type Row<Fields> = {
  [Key in keyof Fields]: Fields[Key] extends boolean ? number : Fields[Key];
};

export async function allRows<Fields>(db: D1Database, sql: string, ...values: unknown[]) {
  await migrate(db);
  const { results } = await db
    .prepare(sql)
    .bind(...values)
    .all<Fields>();
  return results;
}

export async function firstRow<Fields>(db: D1Database, sql: string, ...values: unknown[]) {
  const [row] = await allRows<Fields>(db, sql, ...values);
  return row ?? null;
}
