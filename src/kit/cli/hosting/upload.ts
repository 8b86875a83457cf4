// Runs `wrangler deploy`, and finds out where the site went.
import { randomUUID } from 'node:crypto';
import { readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { Failure } from '../failure.ts';
import { interruption } from '../interruption.ts';
import { runWrangler } from './run-wrangler.ts';

/** It has no `url` after a dry run, with no route, or with only one that has a wildcard. */
export interface Deployment {
  readonly url: string | undefined;
}

const deployEntry = z.object({ targets: z.optional(z.array(z.string())) });

/** A target is a workers.dev address, a route or a domain with a note after it, or a cron's schedule. */
const HOST = /^(?:https?:\/\/)?((?:[\w-]+\.)+[\w-]+)(?:\/\*?)?(?: |$)/;

/** `output` is wrangler's, with a line of JSON for each thing that it did. */
function addressIn(output: string): string | undefined {
  const line = output.split('\n').findLast((each) => each.includes('"type":"deploy"')) ?? '{}';
  const { targets = [] } = deployEntry.parse(JSON.parse(line));
  const hosts = targets.flatMap((target) => HOST.exec(target)?.[1] ?? []);
  // Players are given the operator's own domain, if there is one.
  const host = hosts.find((each) => !each.endsWith('.workers.dev')) ?? hosts[0];
  return host && `https://${host}`;
}

/** Null if it failed. */
export async function upload(flags: string[], stop = interruption()): Promise<Deployment | null> {
  // A CI job may have asked for this output too, and then gets it where it expects it.
  const { WRANGLER_OUTPUT_FILE_PATH: path, WRANGLER_OUTPUT_FILE_DIRECTORY: folder } = process.env;
  const file = path || join(folder || tmpdir(), `wrangler-output-${randomUUID()}.json`);
  const succeeded = await runWrangler(['deploy', ...flags], stop, {
    WRANGLER_OUTPUT_FILE_PATH: file,
  });
  const output = await readFile(file, 'utf8').catch(() => '');
  if (!path && !folder) await rm(file, { force: true });
  if (stop.aborted) throw new Failure('The deploy was interrupted.');
  return succeeded ? { url: addressIn(output) } : null;
}
