// `edgewing restore`.
import { statSync } from 'node:fs';
import { Failure, reasonOf } from '../failure.ts';
import { notDeployed } from '../hosting/ask-wrangler.ts';
import { interruption } from '../interruption.ts';
import { print } from '../terminal.ts';
import type { Database, Schema } from './database.ts';
import { clearing, FINISH, requireEmpty } from './emptiness.ts';
import { describe, inspect } from './file.ts';
import { openLocal } from './local.ts';
import { type Migration, readMigrations } from './migrations.ts';
import { findPlace, type Place, type PlaceOptions } from './place.ts';
import { createRemote, openRemote } from './remote.ts';
import { importable, insertedInto, LEDGER, quoteText } from './sql.ts';
import { linesOf, statementsOf } from './statements.ts';

/**
 * A running Worker migrates only once, so the restore brings an older backup up to date itself.
 * The ledger is filled last, so that no server starts on a database that is half restored.
 */
async function* restoring(file: string, found: Schema, pending: readonly Migration[]) {
  yield* clearing(found);
  const ledger: string[] = [];
  for await (const statement of importable(statementsOf(linesOf(file)))) {
    if (insertedInto(statement) === LEDGER) ledger.push(statement);
    else yield statement;
  }
  for (const { name, statements } of pending) {
    yield* statements;
    ledger.push(`INSERT INTO ${LEDGER} (name) VALUES (${quoteText(name)});`);
  }
  yield* ledger;
  yield FINISH;
}

async function openOrCreate({ target, isRemote }: Place): Promise<Database> {
  const stop = interruption();
  if (!isRemote) return openLocal(target, stop);
  const existing = await openRemote(target, stop);
  if (existing) return existing;
  const made = await createRemote(target, stop);
  if (!made) throw notDeployed(target);
  print(`Made the database "${target.database}". The next deploy finds it by that name.`);
  return made;
}

export async function restore(file: string, options: PlaceOptions): Promise<void> {
  // It is read twice, which a pipe cannot be.
  if (statSync(file, { throwIfNoEntry: false })?.isFile() === false) {
    throw new Failure(`${file} is not an ordinary file. Name the backup itself.`);
  }
  const contents = await inspect(file);
  const place = await findPlace(options);
  const migrations = await readMigrations();
  const pending = migrations.filter(({ name }) => !contents.migrations.includes(name));
  const database = await openOrCreate(place);
  try {
    const found = await requireEmpty(database, place, migrations);
    print(`Restoring ${file} into ${place.label}.`);
    if (place.isRemote) print('An import blocks D1 while it runs.');
    await database.load(restoring(file, found, pending)).catch((error) => {
      throw new Failure(`The restore did not finish, and can be run again. ${reasonOf(error)}`);
    });
  } finally {
    await database.close();
  }
  print(`Restored ${describe(contents)}.`);
  if (pending.length > 0) print('It was of an earlier release, and has been migrated.');
}
