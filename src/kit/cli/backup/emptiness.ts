// Whether a restore may replace what a database holds, and the statements that clear it.
import { Failure } from '../failure.ts';
import { type Database, readSchema, type Schema } from './database.ts';
import { type Migration, namesAfter } from './migrations.ts';
import type { Place } from './place.ts';
import { DEFER_FOREIGN_KEYS, LEDGER, quoteName } from './sql.ts';

/** This table is there from a restore's first statement to its last, so the next knows what it found. */
const UNFINISHED = 'unfinished_restore';
export const FINISH = `DROP TABLE ${UNFINISHED};`;

/** What a server writes by itself, and what the doctor's matches leave once its pilots are gone. */
const NOBODYS = [LEDGER, 'replay_total', 'usage_days', 'periods', 'matches', 'replays'];

const anyRowIn = (table: string) =>
  `EXISTS (SELECT 1 FROM ${quoteName(table)}${table === 'challenges' ? ' WHERE NOT daily' : ''})`;

const tablesIn = (schema: Schema) =>
  schema.filter(({ type }) => type === 'table').map(({ name }) => name);

const isUnfinished = (schema: Schema) => tablesIn(schema).includes(UNFINISHED);

const guardedIn = (schema: Schema) =>
  isUnfinished(schema) ? [] : tablesIn(schema).filter((table) => !NOBODYS.includes(table));

function notEmpty({ label, isRemote }: Place, holds: string): Failure {
  const advice = isRemote
    ? 'Restore into a new one, with --config or with --game and --name. Or back this one up, remove it with `edgewing wrangler d1 delete DB`, restore, and deploy again.'
    : 'Restore into a new folder with --persist-to, or stop the server and move this folder aside.';
  return new Failure(`Nothing was restored, as ${label} is not empty: it has ${holds}. ${advice}`);
}

/** Gives the schema of a database that nobody has used, and refuses any other. */
export async function requireEmpty(
  database: Database,
  place: Place,
  migrations: readonly Migration[],
): Promise<Schema> {
  const schema = await readSchema(database);
  if (schema.length === 0 || isUnfinished(schema)) return schema;
  const ours = namesAfter(migrations).add(LEDGER);
  const tables = tablesIn(schema);
  const others = tables.filter((table) => !ours.has(table));
  if (others.length > 0 || !tables.includes(LEDGER)) {
    const named = (others.length > 0 ? others : schema.map(({ name }) => name)).join(', ');
    throw notEmpty(place, `tables that this release did not make (${named})`);
  }
  const guarded = guardedIn(schema);
  const [applied = [], ...found] = await database.query([
    `SELECT name FROM ${LEDGER}`,
    ...guarded.map((table) => `SELECT 1 WHERE ${anyRowIn(table)}`),
  ]);
  const used = guarded.filter((_, at) => found[at]?.length);
  if (used.length > 0) throw notEmpty(place, `rows in ${used.join(', ')}`);
  // Its running Worker would not apply that migration a second time.
  if (applied.some((row) => !migrations.some(({ name }) => name === row.name))) {
    throw new Failure(`A later release has migrated ${place.label}. Restore with that release.`);
  }
  return schema;
}

/** Drops all of `schema`, but fails if somebody has arrived since it was found empty. */
export function clearing(schema: Schema): string[] {
  const dropped = schema.filter(({ type, name }) => type !== 'index' && name !== UNFINISHED);
  const isTable = ({ type }: Schema[number]) => type === 'table';
  return [
    DEFER_FOREIGN_KEYS,
    `CREATE TABLE IF NOT EXISTS ${UNFINISHED} (used INTEGER CONSTRAINT database_is_empty CHECK (NOT used));`,
    ...guardedIn(schema).map((table) => `INSERT INTO ${UNFINISHED} SELECT ${anyRowIn(table)};`),
    // A table goes before those that it refers to, which were made earlier.
    ...[...dropped.filter((each) => !isTable(each)), ...dropped.filter(isTable).reverse()].map(
      ({ type, name }) => `DROP ${type.toUpperCase()} ${quoteName(name)};`,
    ),
  ];
}
