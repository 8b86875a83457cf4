// A backup file is a dump between a heading and a checksum, both of them comments.
import { createHash } from 'node:crypto';
import { Failure, reasonOf } from '../failure.ts';
import { namesAfter, readMigrations } from './migrations.ts';
import { created, insertedInto, LEDGER } from './sql.ts';
import { BadFile, linesOf, NO_BACKUP, statementsOf } from './statements.ts';

const HEADING = '-- Edgewing backup, format 1.';
const ENDING = '-- End of backup. SHA-256 of the lines above: ';
const OF_A_DUMP =
  /^(?:PRAGMA defer_foreign_keys|CREATE |INSERT INTO |UPDATE replays SET file |DELETE FROM sqlite_sequence|ANALYZE )/;

export interface Contents {
  /** The names in its ledger. */
  readonly migrations: readonly string[];
  readonly pilots: number;
  readonly runs: number;
  readonly replays: number;
}

/** The text of the file. `note` is one line for whoever opens it. */
export async function* sealed(statements: AsyncIterable<string>, note: string) {
  const hash = createHash('sha256');
  const hashed = (line: string) => {
    hash.update(`${line}\n`);
    return `${line}\n`;
  };
  yield hashed(`${HEADING} ${note}`);
  for await (const statement of statements) yield hashed(statement);
  yield `${ENDING}${hash.digest('hex')}\n`;
}

/** Passes the lines on, and throws at the end if they have a heading and not its checksum. */
async function* checked(lines: AsyncIterable<string>, seen: { heading?: boolean }) {
  const hash = createHash('sha256');
  let isSealed = false;
  for await (const line of lines) {
    // A copy may have gained a byte order mark or carriage returns.
    const plain = line.replace(/^\uFEFF/, '').replace(/\r$/, '');
    seen.heading ??= plain.startsWith(HEADING);
    if (seen.heading && plain.startsWith(ENDING)) {
      isSealed = plain === ENDING + hash.copy().digest('hex');
      if (!isSealed) throw new BadFile('is damaged, or was edited: its checksum does not match');
    } else if (plain !== '') isSealed = false;
    hash.update(`${plain}\n`);
    yield line;
  }
  if (seen.heading && !isSealed) throw new BadFile('is cut short: it does not end in its checksum');
}

async function read(file: string): Promise<Contents> {
  const seen: { heading?: boolean } = {};
  const names = new Set<string | undefined>();
  const rows = new Map<string | undefined, number>();
  const migrations: string[] = [];
  for await (const statement of statementsOf(checked(linesOf(file), seen))) {
    if (!OF_A_DUMP.test(statement)) throw new BadFile(NO_BACKUP);
    const table = insertedInto(statement);
    names.add(created(statement));
    rows.set(table, (rows.get(table) ?? 0) + 1);
    if (table === LEDGER) migrations.push(/'([^']*)'/.exec(statement)?.[1] ?? '');
  }
  const ours = await readMigrations();
  const applied = ours.filter(({ name }) => migrations.includes(name));
  if (applied[0] !== ours[0]) throw new BadFile(NO_BACKUP);
  // A plain export has no checksum, but its indexes, triggers and views come after its last row.
  const missing = [...namesAfter(applied)].find((name) => !names.has(name));
  if (missing && !seen.heading) throw new BadFile(`is cut short: it lacks ${missing}`);
  const count = (table: string) => rows.get(table) ?? 0;
  return { migrations, pilots: count('pilots'), runs: count('runs'), replays: count('replays') };
}

/** Reads a backup or a plain export to its end, and refuses one that is not whole. */
export const inspect = (file: string, called = file): Promise<Contents> =>
  read(file).catch((error) => {
    if (error instanceof BadFile) throw new Failure(`${called} ${error.message}.`);
    throw new Failure(`Cannot read ${called}. ${reasonOf(error)}`);
  });

export function describe({ pilots, runs, replays }: Contents): string {
  const counted = (count: number, noun: string) =>
    `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
  return `${counted(pilots, 'pilot')}, ${counted(runs, 'run')} and ${counted(replays, 'replay')}`;
}
