// The Worker, database and local state that `dev` and `deploy` would use, for the other commands.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Command } from 'commander';
import * as z from 'zod/mini';
import { Failure, reasonOf } from '../failure.ts';
import { gameOption, loadGame } from '../game-file/index.ts';
import { inPackage, isCheckout, wranglerBin } from '../installation.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { defaultName } from '../site/config.ts';
import { takeFlag } from './flags.ts';
import { gameState, readRequest } from './workspace.ts';

export const BINDING = 'DB';

export interface TargetOptions {
  readonly game?: string | undefined;
  readonly name?: string | undefined;
  readonly config?: string | undefined;
  readonly env?: string | undefined;
  readonly persistTo?: string | undefined;
}

export interface Target {
  readonly worker: string | undefined;
  readonly env: string | undefined;
  /** The keys of the configuration that say whose account it is. */
  readonly account: object;
  readonly database: string;
  /** Only if the configuration has one. */
  readonly databaseId: string | undefined;
  /** What a local server knows the database by. */
  readonly localId: string;
  readonly state: string;
}

export const addTargetOptions = (command: Command): Command =>
  command
    .addOption(gameOption())
    .option('--name <name>', 'the name that it was deployed under')
    .option('-c, --config <file>', 'your own copy of the configuration')
    .option('-e, --env <name>', 'an environment in that configuration')
    .option('--persist-to <folder>', 'where the local server keeps its state');

const manifest = z.object({ scripts: z.object({ deploy: z.string() }) });

/** In a project from `edgewing create`, nobody means the built-in game. Its deploy script names the game. */
function projectOptions(): TargetOptions {
  if (!existsSync('package.json')) return {};
  const script = manifest.safeParse(JSON.parse(readFileSync('package.json', 'utf8'))).data;
  const [, flags = ''] = /\bedgewing deploy ([^&|;]*)/.exec(script?.scripts.deploy ?? '') ?? [];
  const words = (flags.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? []).map((word) =>
    word.replace(/(["'])(.*?)\1/g, '$2'),
  );
  const [game, name, env] = ['game', 'name', 'env'].map((flag) => takeFlag(words, flag)[0]);
  return game === undefined ? {} : { game, name, env };
}

const configShape = z.object({
  name: z.optional(z.string()),
  targetEnvironment: z.optional(z.string()),
  account_id: z.optional(z.string()),
  compliance_region: z.optional(z.string()),
  d1_databases: z.array(
    z.object({
      binding: z.string(),
      database_name: z.optional(z.string()),
      database_id: z.optional(z.string()),
      preview_database_id: z.optional(z.string()),
    }),
  ),
});

async function readTarget(config: string, state: string, options: TargetOptions): Promise<Target> {
  const { unstable_readConfig: readConfig } = await import('wrangler');
  let read: z.infer<typeof configShape>;
  try {
    read = configShape.parse(readConfig({ config, env: options.env }, { hideWarnings: true }));
  } catch (error) {
    throw new Failure(`Cannot use ${config}. ${reasonOf(error)}`);
  }
  const { name, targetEnvironment: env, d1_databases: databases, ...account } = read;
  const database = databases.find(({ binding }) => binding === BINDING);
  if (!database) {
    const where = env ? `The environment "${env}" of ${config}` : config;
    throw new Failure(`${where} has no D1 database with the binding ${BINDING}.`);
  }
  const worker = options.name ?? name;
  return {
    worker,
    env,
    account,
    // These two are wrangler's own rules, for a deploy and for a local server.
    database: database.database_name ?? `${worker}-${BINDING.toLowerCase()}`,
    localId: database.preview_database_id ?? database.database_id ?? BINDING,
    databaseId: database.database_id,
    state: resolve(options.persistTo ?? state),
  };
}

function writeTemporary(config: object): string {
  const file = join(scratchFolder(), 'wrangler.json');
  writeFileSync(file, JSON.stringify(config));
  return file;
}

async function gameTarget(file: string, options: TargetOptions): Promise<Target> {
  const request = readRequest(file, [
    ...(options.name === undefined ? [] : [`--name=${options.name}`]),
    ...(options.config === undefined ? [] : ['--config']),
  ]);
  const name = request.name ?? defaultName(await loadGame(request.file));
  const database = { binding: BINDING, database_name: name, preview_database_id: name };
  const config = writeTemporary({ name, d1_databases: [database] });
  return readTarget(config, gameState(name), { ...options, name: undefined });
}

export function findTarget(typed: TargetOptions): Promise<Target> {
  // It fails if wrangler is not installed.
  wranglerBin();
  const namesOne = typed.game !== undefined || typed.config !== undefined;
  const options = namesOne ? typed : { ...projectOptions(), ...typed };
  if (options.game !== undefined) return gameTarget(options.game, options);
  const ours = inPackage(isCheckout() ? 'wrangler.toml' : 'dist/package/site/wrangler.json');
  const state = join(dirname(options.config ?? '.'), '.wrangler/state');
  return readTarget(options.config ?? ours, state, options);
}

/** Writes a configuration with the target's names and this one database. `flags` give it to wrangler. */
export function configure({ worker, env, account }: Target, database?: object) {
  const config = { ...account, name: worker, d1_databases: database ? [database] : [] };
  // The environment also chooses a `.env` file, which may hold the token.
  const file = writeTemporary(env ? { ...config, env: { [env]: config } } : config);
  return { folder: dirname(file), flags: ['--config', file, ...(env ? ['--env', env] : [])] };
}
