// What the page's, the Worker's and the watcher's uses of esbuild share.
import { dirname, relative, resolve } from 'node:path';
import { type BuildFailure, type BuildOptions, build, type Loader, type Message } from 'esbuild';
import type { GameDefinition } from '../../define/definition.ts';
import { versionsOf } from '../../game/options.ts';
import { bundleOptions, LoadFailure } from '../game-file/index.ts';

const FILE_TYPES = `png jpg jpeg gif webp avif svg ktx2 hdr mp3 ogg opus wav m4a flac webm mp4
  woff woff2 ttf otf glb gltf wasm bin`;
const TEXT_TYPES = 'glsl vert frag wgsl';

const loaders = (types: string, loader: Loader) =>
  Object.fromEntries(types.split(/\s+/).map((type) => [`.${type}`, loader]));

/** A view gets the address of a picture or a sound that it imports, and the text of a shader. */
export const viewOptions = {
  loader: { ...loaders(FILE_TYPES, 'file'), ...loaders(TEXT_TYPES, 'text') },
  plugins: [
    {
      name: 'public-files',
      setup: (bundler) =>
        bundler.onResolve({ filter: /^\// }, ({ kind }) =>
          kind === 'url-token' ? { external: true } : undefined,
        ),
    },
  ],
} satisfies BuildOptions;

/** The absolute path of each version's view, by the version's id. */
export function viewsOf(file: string, game: GameDefinition): Map<string, string> {
  // Reversed, so that of two versions with one id the nearer counts.
  const all = versionsOf(game).reverse();
  return new Map(all.flatMap(({ id, view }) => (view ? [[id, resolve(dirname(file), view)]] : [])));
}

export const publicFolder = (file: string): string => resolve(dirname(file), 'public');

function explain({ text, location }: Message, folder: string): string {
  if (!location) return text;
  return `${relative('', resolve(folder, location.file))}:${location.line}: ${text}`;
}

/** Builds in memory, from the folder of the game's file. A failure names its file and line. */
export function bundle(file: string, options: BuildOptions) {
  const folder = dirname(file);
  return build({
    ...bundleOptions,
    absWorkingDir: folder,
    ...options,
    write: false,
    metafile: true,
  }).catch(({ errors, message }: BuildFailure) => {
    throw new LoadFailure(errors?.[0] ? explain(errors[0], folder) : message);
  });
}
