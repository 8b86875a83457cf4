// A deployed database, reached through wrangler's `d1` commands.
import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { askWrangler, findDatabaseId, listIn } from '../hosting/ask-wrangler.ts';
import { BINDING, configure, type Target } from '../hosting/target.ts';
import { type Database, rowsIn } from './database.ts';
import { withExactLineBreaks } from './line-breaks.ts';
import { linesOf, statementsOf } from './statements.ts';

/** Null if the account has none of that name. */
export async function openRemote(target: Target, stop: AbortSignal): Promise<Database | null> {
  const id = await findDatabaseId(target, stop);
  if (!id) return null;
  const database = { binding: BINDING, database_name: target.database, database_id: id };
  const { folder, flags } = configure(target, database);
  const d1 = (verb: string, ...args: string[]) =>
    askWrangler(['d1', verb, BINDING, '--remote', '-y', ...args, ...flags], stop);
  const query = async (statements: readonly string[]) =>
    rowsIn(listIn(await d1('execute', '--json', '--command', statements.join(';\n'))));
  const file = join(folder, 'dump.sql');

  return {
    query,
    async *dump() {
      await d1('export', '--output', file);
      yield* withExactLineBreaks(() => statementsOf(linesOf(file)), { query });
    },
    async load(statements) {
      await pipeline(async function* () {
        for await (const statement of statements) yield `${statement}\n`;
      }, createWriteStream(file));
      await d1('execute', '--file', file);
    },
    close: async () => {},
  };
}

/** A later deploy finds it by its name. */
export async function createRemote(target: Target, stop: AbortSignal): Promise<Database | null> {
  await askWrangler(['d1', 'create', target.database, ...configure(target).flags], stop);
  return openRemote(target, stop);
}
