// A game's names on Cloudflare, and its configuration for wrangler.
import { join } from 'node:path';
import type { GameDefinition } from '../../define/definition.ts';
import { Failure } from '../failure.ts';
import { hashOf } from './files.ts';
import type { Host } from './host.ts';

/** The Worker and the database that `deploy` makes when it is given no game. */
const TAKEN = 'edgewing';
const VALID = /^[a-z\d](?:[a-z\d-]{0,61}[a-z\d])?$/;

/** The id without its version, so that a new version replaces the old and keeps its pilots. */
export function defaultName({ id }: GameDefinition): string {
  const words = id.toLowerCase().replace(/[-_.]v?\d[\d.]*$/, '');
  const name = words.replace(/[-_.]+/g, '-').replace(/-$/, '');
  return name === TAKEN ? `${name}-game` : name;
}

export function chosenName(typed: string): string {
  const name = typed.trim().toLowerCase();
  if (name === TAKEN) {
    throw new Failure(
      `--name cannot be "${TAKEN}", the Worker and database of Edgewing's own game.`,
    );
  }
  if (VALID.test(name)) return name;
  const rule = 'up to 63 letters, digits and dashes, with no dash at either end';
  throw new Failure(`--name must be ${rule}, but is "${typed}".`);
}

/** Workers on one account that share a namespace share its counts. It has to be a whole number. */
const namespaceOf = (name: string, limit: string) =>
  String(1_000_000 + Number.parseInt(hashOf(name, limit).slice(0, 7), 16));

/** `site` is the folder of `buildSite`'s files. */
export function siteConfig({ config, folder }: Host, name: string, site: string, dev: boolean) {
  return {
    ...config,
    name,
    main: join(site, 'worker/index.js'),
    assets: { ...config.assets, directory: join(site, 'page') },
    ratelimits: config.ratelimits.map((limit) => ({
      ...limit,
      namespace_id: namespaceOf(name, limit.name),
    })),
    d1_databases: config.d1_databases.map((database) => ({
      ...database,
      database_name: name,
      migrations_dir: join(folder, 'migrations'),
      // A local database is known by this, or else by its binding, which every game has in common.
      ...(dev && { preview_database_id: name }),
    })),
    ...(dev && {
      // It is bundled already, and wrangler's bundler reloads several times for files this new.
      no_bundle: true,
      // Servers that start together would all try the usual port.
      dev: { inspector_port: 0 },
    }),
  };
}
