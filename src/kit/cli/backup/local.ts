// A local database, opened in the workerd that wrangler brings.
import { cpSync, existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { setTimeout } from 'node:timers/promises';
import { Failure } from '../failure.ts';
import type { Target } from '../hosting/target.ts';
import { wranglerBin } from '../installation.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { type Database, rowsIn } from './database.ts';
import { dumpInPages } from './local-dump.ts';
import { created, DEFER_FOREIGN_KEYS, insertedInto } from './sql.ts';

const BATCH_CHARACTERS = 4_000_000;
const BATCH_STATEMENTS = 5000;
const COPY_TRIES = 20;
const COPY_RETRY_MS = 100;

const BATCH_WORKER = `export default {
  async fetch(request, { DB }) {
    const statements = (await request.json()).map((sql) => DB.prepare(sql));
    return DB.batch(statements).then(
      (results) => Response.json(results),
      (error) => new Response(error.message, { status: 500 }),
    );
  },
};`;

const folderOf = ({ state }: Target) => join(state, 'v3/d1');

/** Each batch is a transaction. Rows that refer to others of their table have to share one. */
async function* batchesOf(statements: AsyncIterable<string>): AsyncGenerator<string[]> {
  const selfReferring = new Set<string>();
  let batch: string[] = [];
  let characters = 0;
  for await (const statement of statements) {
    const made = created(statement);
    if (made && new RegExp(`REFERENCES "?${made}\\b`).test(statement)) selfReferring.add(made);
    const isFull = characters > BATCH_CHARACTERS || batch.length > BATCH_STATEMENTS;
    // What follows the last row, such as the migrations, stays together too.
    const isRow = /^(?:INSERT|UPDATE replays SET file)/.test(statement);
    if (isFull && isRow && !selfReferring.has(insertedInto(statement) ?? '')) {
      yield batch;
      [batch, characters] = [[DEFER_FOREIGN_KEYS], 0];
    }
    batch.push(statement);
    characters += statement.length;
  }
  yield batch;
}

function open(folder: string, id: string, stop: AbortSignal): Database {
  const { Miniflare }: typeof import('miniflare') = createRequire(wranglerBin())('miniflare');
  const miniflare = new Miniflare({
    host: '127.0.0.1',
    cf: false,
    modules: true,
    script: BATCH_WORKER,
    d1Persist: folder,
    d1Databases: { DB: id },
    // After many statements workerd warns about its own hash tables. A real fault is in the answer.
    handleRuntimeStdio: (stdout: Readable, stderr: Readable) => {
      stdout.resume();
      stderr.resume();
    },
  });

  async function query(statements: readonly string[]) {
    if (stop.aborted) throw new Failure('It was interrupted.');
    const body = JSON.stringify(statements);
    const response = await miniflare.dispatchFetch('http://localhost/', { method: 'POST', body });
    if (!response.ok) throw new Failure(`The database answered: ${await response.text()}.`);
    return rowsIn(await response.json());
  }

  return {
    query,
    dump: () => dumpInPages({ query }),
    async load(statements) {
      for await (const batch of batchesOf(statements)) await query(batch);
    },
    close: () => miniflare.dispose(),
  };
}

/** Makes the database if there is none. */
export const openLocal = (target: Target, stop: AbortSignal): Database =>
  open(folderOf(target), target.localId, stop);

/** Readers write to the `-shm` file too, and SQLite makes it again from the log. */
const holdsData = (path: string) => !path.endsWith('-shm');

const versionOf = (folder: string): string =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter(holdsData)
    .map((name) => {
      const file = statSync(join(folder, name), { bigint: true, throwIfNoEntry: false });
      return `${name} ${file?.size} ${file?.mtimeNs}`;
    })
    .join();

/**
 * Opens a copy of the files, taken while none of them changed, so a server can go on running.
 * Null if nothing was ever stored there.
 */
export async function openLocalCopy(target: Target, stop: AbortSignal): Promise<Database | null> {
  const folder = folderOf(target);
  if (!existsSync(folder)) return null;
  const copy = join(scratchFolder(), 'd1');
  for (let tries = 0; tries < COPY_TRIES; tries++) {
    const before = versionOf(folder);
    cpSync(folder, copy, { recursive: true, filter: holdsData });
    if (versionOf(folder) === before) return open(copy, target.localId, stop);
    rmSync(copy, { recursive: true });
    await setTimeout(COPY_RETRY_MS);
  }
  throw new Failure('The server wrote to the database during every copy. Stop it, and try again.');
}
