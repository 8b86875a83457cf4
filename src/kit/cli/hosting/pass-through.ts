// `edgewing wrangler`: any other command of wrangler's, aimed at this game's Worker and database.
import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { Failure } from '../failure.ts';
import { migrationsFolder } from '../installation.ts';
import { interruption } from '../interruption.ts';
import { findDatabaseId, notDeployed } from './ask-wrangler.ts';
import { runWrangler } from './run-wrangler.ts';
import { BINDING, configure, findTarget, type Target, type TargetOptions } from './target.ts';

/** These need the code, the bindings or the cron, and would publish a Worker without them. */
const NEEDS_THE_SITE = /^(?:dev|deploy|triggers|versions upload)(?: |$)/;
const ALWAYS_REMOTE = ['info', 'insights', 'time-travel', 'delete'];
const LOCAL_BY_DEFAULT = ['execute', 'export', 'migrations'];

async function flagsFor(target: Target, args: string[], stop: AbortSignal): Promise<string[]> {
  const [group, verb = ''] = args;
  if (group !== 'd1' || args.includes('--help')) return configure(target).flags;
  const database = {
    binding: BINDING,
    database_name: target.database,
    migrations_dir: migrationsFolder(),
  };
  if (args.includes('--remote') || ALWAYS_REMOTE.includes(verb)) {
    const id = await findDatabaseId(target, stop);
    if (!id) throw notDeployed(target);
    return configure(target, { ...database, database_id: id }).flags;
  }
  if (!LOCAL_BY_DEFAULT.includes(verb)) return configure(target).flags;
  const { folder, flags } = configure(target, { ...database, preview_database_id: target.localId });
  // `d1 export` has no --persist-to, and only looks beside its configuration.
  for (const each of [target.state, join(folder, '.wrangler')])
    mkdirSync(each, { recursive: true });
  symlinkSync(target.state, join(folder, '.wrangler/state'), 'junction');
  return flags;
}

export async function passThrough(args: string[], options: TargetOptions): Promise<void> {
  if (NEEDS_THE_SITE.test(args.join(' '))) {
    throw new Failure('That needs the whole site. Use `edgewing dev` or `edgewing deploy`.');
  }
  const stop = interruption();
  await runWrangler([...args, ...(await flagsFor(await findTarget(options), args, stop))], stop);
}
