// `edgewing backup`.
import { createWriteStream, existsSync, renameSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { Failure, reasonOf } from '../failure.ts';
import { notDeployed } from '../hosting/ask-wrangler.ts';
import { VERSION } from '../installation.ts';
import { interruption } from '../interruption.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { print } from '../terminal.ts';
import { describe, inspect, sealed } from './file.ts';
import { openLocalCopy } from './local.ts';
import { findPlace, type Place, type PlaceOptions } from './place.ts';
import { openRemote } from './remote.ts';
import { created, importable } from './sql.ts';
import { BadFile } from './statements.ts';

/** A backup of nothing would pass for a backup until the day that it was needed. */
function nothingAt({ label, isRemote }: Place): Failure {
  const advice = isRemote
    ? 'No Worker has used it yet.'
    : 'Add --remote for the deployed one, or give the flags that the local server runs with.';
  return new Failure(`There is nothing to back up in ${label}. ${advice}`);
}

async function* unlessEmpty(statements: AsyncIterable<string>, place: Place) {
  let hasPilots = false;
  for await (const statement of statements) {
    hasPilots ||= created(statement) === 'pilots';
    yield statement;
  }
  if (!hasPilots) throw nothingAt(place);
}

/** A folder goes on to hold a file with the usual name. */
function chooseFile(typed: string | undefined, database: string, now: Date): string {
  const time = now.toISOString().slice(0, 19).replace('T', '-').replaceAll(':', '');
  const usual = `${database}-${time}.backup.sql`;
  if (typed === undefined) return usual;
  if (typed.trim() === '') throw new Failure('The name of the file is empty.');
  const isFolder =
    /[\\/]$/.test(typed) || statSync(typed, { throwIfNoEntry: false })?.isDirectory();
  return isFolder ? join(typed, usual) : typed;
}

function requireFree(file: string, force: boolean): void {
  const folder = dirname(file);
  if (!existsSync(folder)) throw new Failure(`There is no folder ${folder}. Make it first.`);
  const there = statSync(file, { throwIfNoEntry: false });
  if (there && !there.isFile()) throw new Failure(`${file} is not an ordinary file. Name one.`);
  if (there && !force) throw new Failure(`${file} already exists. Add --force to replace it.`);
}

async function write(place: Place, file: string, now: Date, force: boolean): Promise<void> {
  const { target, isRemote, label } = place;
  const stop = interruption();
  requireFree(file, force);
  // Beside the file, so that one rename puts it there whole.
  const partial = join(scratchFolder(dirname(file)), 'partial.sql');
  const database = await (isRemote ? openRemote : openLocalCopy)(target, stop);
  if (!database) throw isRemote ? notDeployed(target) : nothingAt(place);
  print(`Backing up ${label}.`);
  if (isRemote) print('An export blocks D1 while it runs: until it ends, nobody can join a room.');
  const note = `Taken at ${now.toISOString()} by Edgewing ${VERSION}.`;
  await pipeline(
    sealed(importable(unlessEmpty(database.dump(), place)), note),
    createWriteStream(partial, { mode: 0o600, flush: true }),
  ).finally(() => database.close());
  const contents = await inspect(partial, 'The export');
  requireFree(file, force);
  renameSync(partial, file);
  const megabytes = (statSync(file).size / 1e6).toFixed(2);
  print(`Wrote ${file} (${megabytes} MB), with ${describe(contents)}. Keep it private.`);
}

export async function backup(
  typed: string | undefined,
  { force = false, ...options }: PlaceOptions & { force?: boolean },
): Promise<void> {
  const place = await findPlace(options);
  const now = new Date();
  try {
    await write(place, chooseFile(typed, place.target.database, now), now, force);
  } catch (error) {
    if (error instanceof Failure) throw error;
    if (error instanceof BadFile) throw new Failure(`The export ${error.message}. Try again.`);
    throw new Failure(`Cannot write ${typed ?? 'the backup'}. ${reasonOf(error)}`);
  }
}
