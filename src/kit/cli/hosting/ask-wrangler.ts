// Calls on the operator's account, through wrangler, which holds the login.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import stripAnsi from 'strip-ansi';
import * as z from 'zod/mini';
import { Failure } from '../failure.ts';
import { wranglerCall } from './run-wrangler.ts';
import { configure, type Target } from './target.ts';

const printed = z.object({ stdout: z.string(), stderr: z.string() });

/** Gives what wrangler printed, and shows none of it: an export prints a link to the whole database. */
export async function askWrangler(args: string[], stop: AbortSignal): Promise<string> {
  // The answer is printed at this level, and a higher one would mix other lines into it.
  const env = { ...process.env, WRANGLER_LOG: 'log' };
  const options = { env, signal: stop, maxBuffer: 256 * 2 ** 20 };
  try {
    return (await promisify(execFile)(process.execPath, wranglerCall(...args), options)).stdout;
  } catch (error) {
    if (stop.aborted) throw new Failure('It was interrupted.');
    const { stdout, stderr } = printed.parse(error);
    const said = stripAnsi(`${args.includes('--json') ? stdout : ''} ${stderr}`)
      .replace(/\s+/g, ' ')
      .trim();
    const hint = said.includes('CLOUDFLARE_API_TOKEN') ? ' Or run `edgewing wrangler login`.' : '';
    throw new Failure(`wrangler ${args.slice(0, 2).join(' ')} failed: ${said}${hint}`);
  }
}

/** A notice, such as the one about a proxy, can come before the list. */
export const listIn = (output: string): unknown => JSON.parse(output.slice(output.search(/^\[/m)));

const databases = z.array(z.object({ uuid: z.string(), name: z.string() }));

/** A deploy whose configuration has no id binds the account's database of that name. */
export async function findDatabaseId(target: Target, stop: AbortSignal) {
  if (target.databaseId) return target.databaseId;
  const output = await askWrangler(['d1', 'list', '--json', ...configure(target).flags], stop);
  return databases.parse(listIn(output)).find(({ name }) => name === target.database)?.uuid;
}

export const notDeployed = ({ database }: Target): Failure =>
  new Failure(
    `Your account has no D1 database named "${database}". Give the --game, --name, --config and --env that you deploy with.`,
  );
