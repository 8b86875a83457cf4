import { isBuiltin } from 'node:module';
import { dirname, relative, resolve } from 'node:path';
import { type BuildFailure, type BuildOptions, build, type Message } from 'esbuild';
import { Failure } from '../failure.ts';
import { bundleOptions, isOwnFile } from './bundle-options.ts';
import { EXPORT_NAME, type GameScript } from './script.ts';

const ENTRY = '<entry>';

/** The file is there, but holds no game that loads. */
export class LoadFailure extends Failure {}

/** From the working folder, unless the file lies outside it. */
function shown(path: string): string {
  const near = relative('', path);
  return near.startsWith('..') ? path : near;
}

function explain({ text, location }: Message, path: string): string {
  if (!location) return `${shown(path)}: ${text}`;
  if (location.file.endsWith(ENTRY)) {
    const noDefault = 'It has no default export. Write `export default defineGame({ ... })`.';
    return `${shown(path)}: ${text.startsWith('No matching export') ? noDefault : text}`;
  }
  const place = `${shown(resolve(dirname(path), location.file))}:${location.line}`;
  const missing = /^Could not resolve "(.*?)"/.exec(text)?.[1];
  if (missing && isBuiltin(missing)) {
    return `${place}: A game cannot import "${missing}", since it also runs in browsers.`;
  }
  return `${place}: ${text.replace(/ in ".*(?:public|lib)\/(\w+)\.[jt]s"/, ' in "edgewing/$1"')}.`;
}

/** `path` is from `gamePath`. Syntax that is not `supported` is rewritten. */
export async function bundleGame(
  path: string,
  supported: BuildOptions['supported'] = {},
): Promise<GameScript> {
  const folder = dirname(path);
  const { outputFiles } = await build({
    ...bundleOptions,
    stdin: {
      contents: `import game from ${JSON.stringify(path)}; ${EXPORT_NAME} = game;`,
      resolveDir: folder,
      sourcefile: ENTRY,
    },
    absWorkingDir: folder,
    outfile: 'game.js',
    write: false,
    sourcemap: 'external',
    sourcesContent: false,
    banner: { js: `(async () => { 'use strict'; let ${EXPORT_NAME};` },
    footer: { js: `return ${EXPORT_NAME}; })()` },
    define: { ...bundleOptions.define, 'import.meta': '{}' },
    supported,
  }).catch(({ errors, message }: BuildFailure) => {
    throw new LoadFailure(errors?.[0] ? explain(errors[0], path) : message);
  });
  const [map = '', code = ''] = outputFiles.map(({ text }) => text);
  const parsed: { sources: string[] } = JSON.parse(map);
  const sources = parsed.sources.map((source) => {
    const file = resolve(folder, decodeURIComponent(source));
    return file.endsWith(ENTRY) || isOwnFile(file) ? '' : shown(file);
  });
  return { name: shown(path), code, map: JSON.stringify({ ...parsed, sources }) };
}
