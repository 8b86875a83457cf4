// Bundles the gallery's page in memory, and opens it in a browser with no server.
import { fileURLToPath } from 'node:url';
import type { BrowserContext } from 'playwright-core';
import { build } from 'vite';

/** Every request is answered from memory, so nothing listens here. */
const ORIGIN = 'http://localhost';

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

export async function bundleGallery(): Promise<Map<string, string | Uint8Array>> {
  const built = await build({
    configFile: here('../../vite.config.ts'),
    root: here('.'),
    logLevel: 'error',
    build: { write: false, minify: false, reportCompressedSize: false },
  });
  const files = [built].flat().flatMap((each) => ('output' in each ? each.output : []));
  return new Map(files.map((file) => [file.fileName, 'code' in file ? file.code : file.source]));
}

/** The page has `gallery` for a global: see page.ts. */
export async function openGallery(
  context: BrowserContext,
  files: Map<string, string | Uint8Array>,
) {
  await context.route('**/*', (route) => {
    const name = new URL(route.request().url()).pathname.slice(1);
    const contentType = name.endsWith('.html') ? 'text/html' : 'text/javascript';
    const file = files.get(name);
    return route.fulfill(file ? { contentType, body: Buffer.from(file) } : { status: 404 });
  });
  const page = await context.newPage();
  const problems: string[] = [];
  page.on('pageerror', (error) => problems.push(error.stack ?? error.message));
  page.on('console', (message) => {
    const isFault = ['error', 'warning'].includes(message.type());
    if (isFault && !message.text().includes('GL Driver Message')) problems.push(message.text());
  });
  await page.goto(`${ORIGIN}/index.html`);
  return { page, problems };
}
