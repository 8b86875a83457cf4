// Bundles a game and its views for the browser, and joins them to the host's page.
import { existsSync } from 'node:fs';
import { basename, dirname, relative, resolve } from 'node:path';
import type { Metafile } from 'esbuild';
import type { GameDefinition } from '../../define/definition.ts';
import { LoadFailure } from '../game-file/index.ts';
import { bundle, viewOptions, viewsOf } from './bundling.ts';
import { type Files, hashOf } from './files.ts';
import type { Host } from './host.ts';
import type { PageStart } from './shell.ts';

export interface Build {
  readonly revision: string;
  readonly dev: boolean;
}

export interface PageCode {
  readonly files: Files;
  readonly game: PageStart;
  readonly views: readonly (PageStart & { readonly id: string })[];
}

const onSite = (output: string) => `assets/${basename(output)}`;

/** The chunk that was made of the entry point with that name, and all that it needs at once. */
function startOf({ outputs }: Metafile, name: string, source: string): PageStart {
  const [script, entry] =
    Object.entries(outputs).find(
      ([path]) => basename(path).startsWith(`${name}-`) && path.endsWith('.js'),
    ) ?? [];
  if (!script || !entry?.exports.includes('default')) {
    const advice = 'Write `export default defineView(game, { ... })`.';
    throw new LoadFailure(`${relative('', source)}: It has no default export. ${advice}`);
  }
  const needed = new Set([script]);
  for (const path of needed) {
    for (const { path: next, kind, external } of outputs[path]?.imports ?? []) {
      if (kind === 'import-statement' && !external) needed.add(onSite(next));
    }
  }
  if (entry.cssBundle) needed.add(entry.cssBundle);
  return { script: onSite(script), files: [...needed].map(onSite) };
}

/** They are built together, so a module that the rules and a view both import is there once. */
export async function bundlePage(
  file: string,
  game: GameDefinition,
  host: Host,
  dev: boolean,
): Promise<PageCode> {
  const views = viewsOf(file, game);
  const sources = [...new Set(views.values())];
  for (const source of sources.filter((path) => !existsSync(path))) {
    throw new LoadFailure(`The game's view is ${source}, but there is no such file.`);
  }
  const nameOfView = (source: string) => `view${sources.indexOf(source) + 1}`;
  const { outputFiles, metafile } = await bundle(file, {
    ...viewOptions,
    entryPoints: [
      { in: file, out: 'rules' },
      ...sources.map((source) => ({ in: source, out: nameOfView(source) })),
    ],
    outdir: resolve(dirname(file), 'assets'),
    publicPath: '/assets',
    entryNames: '[name]-[hash]',
    chunkNames: 'shared-[hash]',
    assetNames: 'file-[hash]',
    splitting: true,
    target: host.target,
    minify: !dev,
    sourcemap: dev,
  });
  return {
    files: new Map(outputFiles.map(({ path, contents }) => [onSite(path), contents])),
    game: startOf(metafile, 'rules', file),
    views: [...views].map(([id, source]) => ({
      id,
      ...startOf(metafile, nameOfView(source), source),
    })),
  };
}

/** The script that the HTML names. Its name changes with anything that it leads to. */
export function startScript(host: Host, { game, views }: PageCode, build: Build) {
  const text = JSON.stringify;
  const loaders = views.map(
    ({ id, script, files }) => `[${text(id)},()=>import("/${script}"),${text(files)}]`,
  );
  const code = `import{hostGame}from"/${host.script}";import game from"/${game.script}";
hostGame(game,{...${text(build)},views:[${loaders}]});
`;
  return { code, script: `assets/start-${hashOf(code)}.js`, files: [...host.files, ...game.files] };
}
