// Reads a file of SQL a statement at a time, so that its size does not matter.
import { createReadStream } from 'node:fs';
import { MAX_REPLAY_BYTES } from '../../match/replay.ts';

/** A plain export has the largest replay in one statement, as hex. */
const LONGEST = 3 * MAX_REPLAY_BYTES;
const QUOTED_OR_COMMENT = /'[^']*'?|"[^"]*"?|--.*/gs;

/** Its message completes "The file …". */
export class BadFile extends Error {}

export const NO_BACKUP = 'is not a backup of an Edgewing database';

/** Only a line feed ends a line. `readline` also splits at characters that a pilot can type. */
export async function* linesOf(file: string): AsyncGenerator<string> {
  let rest = '';
  for await (const chunk of createReadStream(file, { encoding: 'utf8' })) {
    const lines = String(chunk).split('\n');
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? '';
    yield* lines;
    if (rest.length > LONGEST) throw new BadFile(NO_BACKUP);
  }
  if (rest !== '') yield rest;
}

/** As an export lays them out: each statement ends a line. Comments between them are left out. */
export async function* statementsOf(
  lines: AsyncIterable<string> | Iterable<string>,
): AsyncGenerator<string> {
  let statement = '';
  let openQuote = '';
  let isTrigger = false;
  for await (const line of lines) {
    if (statement === '') {
      if (/^\s*(?:--|$)/.test(line)) continue;
      isTrigger = /^\s*CREATE TRIGGER/i.test(line);
    }
    statement += `${line}\n`;
    if (statement.length > LONGEST) throw new BadFile(NO_BACKUP);
    const continued = openQuote + line;
    openQuote = '';
    const bare = continued.replace(QUOTED_OR_COMMENT, (token) => {
      const mark = token.charAt(0);
      if (mark !== '-' && (token.length === 1 || !token.endsWith(mark))) openQuote = mark;
      return ' ';
    });
    if (openQuote === '' && (isTrigger ? /\bEND;\s*$/i : /;\s*$/).test(bare)) {
      yield statement.trim();
      statement = '';
    }
  }
  if (statement === '') return;
  const isSql = /^\s*(?:PRAGMA|CREATE|INSERT|UPDATE|DELETE)\b/.test(statement);
  throw new BadFile(isSql ? 'is cut short: it ends in the middle of a statement' : NO_BACKUP);
}
