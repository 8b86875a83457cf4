import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

const inProject = (path: string) => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  root: inProject('src/web'),
  build: {
    outDir: process.env.EDGEWING_PAGE_DIR ?? inProject('dist/web'),
    emptyOutDir: true,
    // The content security policy admits no data: addresses.
    assetsInlineLimit: 0,
  },
});
