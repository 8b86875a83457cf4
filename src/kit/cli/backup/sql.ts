// The statements of a dump: how to tell them apart, and how to write them so that D1 takes them.

export const LEDGER = 'd1_migrations';
export const DEFER_FOREIGN_KEYS = 'PRAGMA defer_foreign_keys=TRUE;';

/** D1 refuses a statement of over 100,000 bytes, and a dump has each replay in one, as hex. */
const PIECE_DIGITS = 90_000;
const REPLAY_ROW = /^(INSERT INTO "?replays"?[^']*VALUES ?\(('\w+'),[^']*)X'(?=[\da-f]*'\);$)/i;
const LITERAL = /'[^']*'(?:'[^']*')*/g;
/** An editor may change a line's end, SQLite stops at a NUL, and wrangler refuses those two words. */
const FRAGILE = /[\0\r\n]|BEGIN TRANSACTION/;

export const quoteName = (name: string): string => `"${name.replaceAll('"', '""')}"`;
export const quoteText = (text: string): string => `'${text.replaceAll("'", "''")}'`;

/** The table that a statement adds a row to. */
export const insertedInto = (statement: string): string | undefined =>
  /^INSERT INTO "?(\w+)/.exec(statement)?.[1];

/** The table, index, view or trigger that a statement makes. */
export const created = (statement: string): string | undefined =>
  /^\s*CREATE (?:UNIQUE )?(?:TABLE|INDEX|VIEW|TRIGGER) (?:IF NOT EXISTS )?"?(\w+)/i.exec(
    statement,
  )?.[1];

/** A long replay goes in as its first piece, and the others are appended. */
export function* splitReplay(line: string): Generator<string> {
  const [opening, row, matchId] = (line.length > PIECE_DIGITS && REPLAY_ROW.exec(line)) || [];
  if (!opening) return yield line;
  const hex = line.slice(opening.length, line.lastIndexOf("'"));
  for (let at = 0; at < hex.length; at += PIECE_DIGITS) {
    const piece = `X'${hex.slice(at, at + PIECE_DIGITS)}'`;
    yield at === 0
      ? `${row}${piece});`
      : `UPDATE replays SET file = CAST(file || ${piece} AS BLOB) WHERE match_id = ${matchId};`;
  }
}

function sturdy(literal: string): string {
  if (!FRAGILE.test(literal)) return literal;
  const text = literal.slice(1, -1).replaceAll("''", "'");
  return `CAST(X'${Buffer.from(text).toString('hex')}' AS TEXT)`;
}

/** The same dump, in statements that any import takes as they are. */
export async function* importable(statements: AsyncIterable<string>): AsyncGenerator<string> {
  for await (const statement of statements) {
    if (insertedInto(statement)) yield* splitReplay(statement.replace(LITERAL, sturdy));
    else yield statement;
  }
}
