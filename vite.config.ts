import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

const inProject = (path: string) => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  root: inProject('src/web'),
  plugins: [
    {
      name: 'patient-imports',
      enforce: 'pre',
      resolveId: (id) =>
        id === '\0vite/preload-helper.js' ? inProject('src/kit/web/browser/download.ts') : null,
    },
    {
      // Importing Pixi registers sprite sheets, masks, video, filters and events. The page uses none.
      name: 'bare-pixi',
      transform: {
        filter: { id: /pixi\.js\/lib\/(index|rendering\/init|spritesheet\/init)\.mjs$/ },
        handler: () => ({ moduleSideEffects: false }),
      },
    },
    {
      // A constant from the simulation's index must not bring the rulesets into the first download.
      name: 'lazy-rules',
      transform: {
        filter: { id: /src\/shooter\/sim\// },
        handler: () => ({ moduleSideEffects: false }),
      },
    },
  ],
  // The worker that paints sectors downloads each one's look as it is needed.
  worker: { format: 'es' },
  build: {
    outDir: process.env.EDGEWING_PAGE_DIR ?? inProject('dist/web'),
    emptyOutDir: true,
    // The oldest that work. src/web/public/browser-check.js tells older ones so.
    target: ['chrome111', 'edge111', 'firefox125', 'safari16.4', 'ios16.4'],
    modulePreload: {
      polyfill: false,
      // Vite lists no files for a chunk that needs no other, and download.ts has to know its own.
      resolveDependencies: (file, needed, { hostType }) =>
        hostType === 'js' ? [...new Set([file, ...needed])] : needed,
    },
    // The content security policy admits no data: addresses.
    assetsInlineLimit: 0,
  },
});
