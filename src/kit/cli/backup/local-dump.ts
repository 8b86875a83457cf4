// Dumps a local database a page at a time. Wrangler's own export holds all of it in one string.
import { type Database, readColumns, readSchema } from './database.ts';
import { DEFER_FOREIGN_KEYS, quoteName } from './sql.ts';

type Queried = Pick<Database, 'query'>;

const PAGE_ROWS = 5000;
/** A value is at most 2 MB, and hex doubles it. */
const PIECE_BYTES = 900_000;
const BYTES_AT_ONCE = 2_000_000;

/** `quote` stops at a NUL. */
const literalOf = (column: string) =>
  `iif(typeof(${column}) = 'text' AND instr(${column}, char(0)),
    'CAST(X''' || hex(${column}) || ''' AS TEXT)', quote(${column}))`;

const valuesOf = (columns: readonly string[]) =>
  columns.map((column) => literalOf(quoteName(column))).join(` || ',' || `);

async function* pagesOf(database: Queried, select: string) {
  for (let offset = 0; ; offset += PAGE_ROWS) {
    const [rows = []] = await database.query([`${select} LIMIT ${PAGE_ROWS} OFFSET ${offset}`]);
    yield rows;
    if (rows.length < PAGE_ROWS) return;
  }
}

async function* rowsOf(database: Queried, table: string, columns: readonly string[]) {
  const name = quoteName(table);
  // Otherwise SQLite may read an index, and the rows would come back in another order.
  const select = `SELECT ${valuesOf(columns)} AS cells FROM ${name} NOT INDEXED`;
  for await (const rows of pagesOf(database, select)) {
    for (const { cells } of rows) yield `INSERT INTO ${name} VALUES(${cells});`;
  }
}

interface Replay {
  readonly id: number;
  readonly size: number;
  readonly cells: string;
}

async function* withFiles(database: Queried, replays: readonly Replay[]) {
  const reads = replays.map(({ id, size }) =>
    Array.from(
      { length: Math.ceil(size / PIECE_BYTES) || 1 },
      (_, at) =>
        `SELECT hex(substr(file, ${at * PIECE_BYTES + 1}, ${PIECE_BYTES})) AS hex FROM replays WHERE rowid = ${id}`,
    ),
  );
  const pieces = (await database.query(reads.flat())).flat();
  for (const [at, { cells }] of replays.entries()) {
    const file = pieces.splice(0, reads[at]?.length).map(({ hex }) => hex);
    yield `INSERT INTO "replays" VALUES(${cells},X'${file.join('')}');`;
  }
}

/** The file is a replay's last column, and the only long value in the database. */
async function* replaysOf(database: Queried, columns: readonly string[]) {
  const select = `SELECT rowid AS id, length(file) AS size, ${valuesOf(columns.slice(0, -1))} AS cells
    FROM replays ORDER BY rowid`;
  let group: Replay[] = [];
  let bytes = 0;
  for await (const rows of pagesOf(database, select)) {
    for (const { id, size, cells } of rows) {
      group.push({ id: Number(id), size: Number(size), cells: String(cells) });
      bytes += Number(size);
      if (bytes < BYTES_AT_ONCE) continue;
      yield* withFiles(database, group);
      [group, bytes] = [[], 0];
    }
  }
  if (group.length > 0) yield* withFiles(database, group);
}

/** Nothing may write to `database` meanwhile. Triggers come after the rows, so that none fires. */
export async function* dumpInPages(database: Queried): AsyncGenerator<string> {
  const schema = await readSchema(database);
  const tables = schema.filter(({ type }) => type === 'table');
  if (tables.length === 0) return;
  yield DEFER_FOREIGN_KEYS;
  const names = tables.map(({ name }) => name);
  for (const [at, { table, columns }] of (await readColumns(database, names)).entries()) {
    yield `${tables[at]?.sql};`;
    const endsInFile = table === 'replays' && columns.at(-1) === 'file';
    yield* endsInFile ? replaysOf(database, columns) : rowsOf(database, table, columns);
  }
  if (tables.some(({ sql }) => sql.includes('AUTOINCREMENT'))) {
    yield 'DELETE FROM sqlite_sequence;';
    yield* rowsOf(database, 'sqlite_sequence', ['name', 'seq']);
  }
  for (const { type, sql } of schema) if (type !== 'table') yield `${sql};`;
}
