// D1's export writes a line break as \n, and does not escape a \n that was typed. In a text with
// both, each would come back as a line break. Such rows are read again with a query.
import { type Database, readColumns } from './database.ts';
import { insertedInto, quoteName, quoteText } from './sql.ts';

const BREAKS = [
  { character: '\r', escaped: "'\\r'", code: 'char(13)' },
  { character: '\n', escaped: "'\\n'", code: 'char(10)' },
];

function exact(cell: unknown): string {
  if (Array.isArray(cell)) return `X'${Buffer.from(cell).toString('hex')}'`;
  return typeof cell === 'string' ? quoteText(cell) : String(cell ?? 'NULL');
}

const asExported = (cell: unknown): string =>
  BREAKS.reduce(
    (sql, { character, escaped, code }) =>
      sql.includes(character)
        ? `replace(${sql.replaceAll(character, escaped.slice(1, -1))},${escaped},${code})`
        : sql,
    exact(cell),
  );

const hasBoth = (column: string) =>
  BREAKS.map(
    ({ escaped, code }) => `(instr(${column}, ${code}) AND instr(${column}, ${escaped}))`,
  ).join(' OR ');

/** The exact values of each such row, by its table and its values as exported. */
async function exactRows(database: Pick<Database, 'query'>, names: string[]) {
  const tables = await readColumns(database, names);
  const answers = await database.query(
    tables.map(
      ({ table, columns }) =>
        `SELECT * FROM ${quoteName(table)} WHERE ${columns.map(quoteName).map(hasBoth).join(' OR ')}`,
    ),
  );
  return new Map(
    tables.flatMap(({ table, columns }, at) =>
      (answers[at] ?? []).map((row) => {
        const values = (write: typeof exact) =>
          `VALUES(${columns.map((column) => write(row[column])).join(',')});`;
        return [`${table} ${values(asExported)}`, values(exact)];
      }),
    ),
  );
}

/** `exported` is read twice. */
export async function* withExactLineBreaks(
  exported: () => AsyncIterable<string>,
  database: Pick<Database, 'query'>,
): AsyncGenerator<string> {
  const tables = new Set<string>();
  for await (const statement of exported()) {
    const table = insertedInto(statement);
    if (table && BREAKS.some(({ code }) => statement.includes(code))) tables.add(table);
  }
  if (tables.size === 0) return yield* exported();
  const rows = await exactRows(database, [...tables]);
  for await (const statement of exported()) {
    const table = insertedInto(statement) ?? '';
    const at = statement.indexOf('VALUES(');
    const values = tables.has(table) && rows.get(`${table} ${statement.slice(at)}`);
    yield values ? statement.slice(0, at) + values : statement;
  }
}
