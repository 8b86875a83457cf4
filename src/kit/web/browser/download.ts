// The build sends every `import()` through here, in place of Vite's own helper. A browser remembers
// an import that failed until the page is reloaded, so none is tried before its files have arrived.
import { retryBudget } from './attention.ts';
import { watched } from './watched.ts';

const RETRY_MS = 2000;

/** How many files have failed to come, and are being asked for again. */
export const stalledDownloads = watched(0);

const arrivals = new Map<string, Promise<void>>();

/** False if the link or the server is down. A file that is gone is for the import to report. */
async function answers(file: string): Promise<boolean> {
  try {
    const response = await fetch(file);
    await response.blob();
    return response.status < 500 && response.status !== 429;
  } catch {
    return false;
  }
}

const retries = retryBudget();

async function waitToRetry(): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  retries.countRetry();
  if (retries.spent.get()) await new Promise((resolve) => retries.spent.subscribe(resolve));
}

/** Brings a file into the browser's cache, however long the link is down. */
async function download(file: string): Promise<void> {
  if (await answers(file)) return;
  stalledDownloads.set(stalledDownloads.get() + 1);
  do await waitToRetry();
  while (!(await answers(file)));
  stalledDownloads.set(stalledDownloads.get() - 1);
}

function applyStyles(href: string): Promise<unknown> {
  const link = Object.assign(document.createElement('link'), { rel: 'stylesheet', href });
  document.head.append(link);
  return new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = () => {
      link.remove();
      reject(new Error(`Could not load ${href}`));
    };
  });
}

const inPage = (file: string) => document.querySelector(`[src="${file}"], [href="${file}"]`);

function arrival(file: string): Promise<void> {
  const arriving = arrivals.get(file) ?? download(file);
  arrivals.set(file, arriving);
  return arriving;
}

const applied = new Map<string, Promise<unknown>>();

/** `paths` are the chunk's file and all that it needs. The name is the one that the build calls. */
export async function __vitePreload<Chunk>(load: () => Promise<Chunk>, paths: string[] = []) {
  const files = paths.map((path) => `/${path}`);
  try {
    await Promise.all(files.filter((file) => !inPage(file)).map(arrival));
    const sheets = files.filter((file) => file.endsWith('.css'));
    for (const sheet of sheets) if (!inPage(sheet)) applied.set(sheet, applyStyles(sheet));
    await Promise.all(sheets.map((sheet) => applied.get(sheet)));
    return await load();
  } catch (payload) {
    dispatchEvent(Object.assign(new Event('vite:preloadError'), { payload }));
    throw payload;
  }
}
