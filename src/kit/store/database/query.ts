import { migrate } from './migrate.ts';

export async function allRows<Row>(db: D1Database, sql: string, ...values: unknown[]) {
  await migrate(db);
  const { results } = await db
    .prepare(sql)
    .bind(...values)
    .all<Row>();
  return results;
}

export async function firstRow<Row>(db: D1Database, sql: string, ...values: unknown[]) {
  const [row] = await allRows<Row>(db, sql, ...values);
  return row ?? null;
}
