// The page, every file that it leads to, and the headers that they come with.
import { isLocal } from './address.ts';
import { allOf, check, type Exam } from './exam.ts';
import { type Advice, counted, inapplicable, Problem, skipped, someOf } from './findings.ts';
import { type Answer, refusal, request } from './http.ts';

const MAX_FILES = 1000;
const AT_ONCE = 6;
/** The page's own address for its boards. No file has it, so the Worker must answer with the page. */
const INNER_PAGE = '/leaderboard';
const NO_SUCH_FILE = '/assets/doctor-00000000.js';

const TYPES: Record<string, RegExp> = {
  js: /javascript/,
  css: /^text\/css/,
  svg: /^image\/svg/,
  jpg: /^image\/jpeg/,
  png: /^image\/png/,
  wasm: /^application\/wasm/,
};

const SECURITY_HEADERS = {
  'Content-Security-Policy': /script-src 'self'.*frame-ancestors 'none'/,
  'X-Content-Type-Options': /nosniff/,
  'Referrer-Policy': /no-referrer/,
  'X-Frame-Options': /deny/i,
};

const IN_PAGE = /<(?:script|link|img)\b[^>]*?\s(?:src|href)="([^"]+)"/g;
/** A bundler's names end in a hash, which tells them from a string that only looks like a path. */
const BUILT_FILE = /["'`(]\/?(assets\/[\w.-]+-[\w-]{8,16}\.\w+)["'`)]/g;
const IMPORT = /\b(?:from|import)\s*\(?["'`](\.\/[\w.-]+-[\w-]{8,16}\.js)["'`]/g;

const ASSETS: Advice = {
  cause: 'The upload of the assets was incomplete, or a cache or a proxy serves another build.',
  remedy:
    "Deploy again, and purge any cache in front of the site. Keep [assets] as this release's configuration has it.",
};

const captured = (text: string, pattern: RegExp) =>
  Array.from(text.matchAll(pattern), ([, found = '']) => found);

export const metaTag = (html: string, name: string): string | undefined =>
  new RegExp(`<meta property="${name}" content="([^"]*)"`).exec(html)?.[1];

const header = ({ headers }: Answer, name: string) => headers.get(name) ?? '';
const isHtml = (answer: Answer) => header(answer, 'Content-Type').startsWith('text/html');

export async function getPage(exam: Exam, path: string): Promise<Answer> {
  const page = await request(exam, path);
  if (page.status !== 200) throw refusal(page, page.status === 404 ? ASSETS : undefined);
  if (isHtml(page) && page.body.includes('id="app"')) return page;
  throw new Problem(`${page.asked} is not the game's page.`, ASSETS);
}

/** Only those on the server itself. */
const pathsOf = (links: string[], base: URL): string[] =>
  links
    .filter((link) => URL.canParse(link, base.href))
    .map((link) => new URL(link, base))
    .filter(({ origin }) => origin === base.origin)
    .map(({ pathname }) => pathname);

function namedIn(text: string, path: string, origin: string): string[] {
  const built = captured(text, BUILT_FILE).map((file) => `/${file}`);
  return pathsOf([...built, ...captured(text, IMPORT)], new URL(origin + path));
}

/** Follows scripts and styles to the chunks that they load later. */
async function fetchFiles(exam: Exam, html: string): Promise<Map<string, Answer>> {
  const { origin } = exam;
  // The picture's address starts with PUBLIC_URL, which the preview's check judges.
  const picture = metaTag(html, 'og:image')?.replace(/^https?:\/\/[^/]+/, '') ?? [];
  const named = new Set(pathsOf(captured(html, IN_PAGE).concat(picture), new URL(origin)));
  const files = new Map<string, Answer>();
  while (files.size < named.size) {
    if (named.size > MAX_FILES) throw skipped(`The page leads to over ${MAX_FILES} files.`);
    const next = [...named].filter((path) => !files.has(path)).slice(0, AT_ONCE);
    await allOf(
      next.map(async (path) => {
        const file = await request(exam, path);
        files.set(path, file);
        if (!/\.(?:js|css)$/.test(path) || isHtml(file)) return;
        for (const other of namedIn(String(file.body), path, origin)) named.add(other);
      }),
    );
  }
  return files;
}

function judgeFiles(files: Map<string, Answer>): string {
  if (![...files.keys()].some((path) => path.startsWith('/assets/'))) {
    throw new Problem('The page names no script of its own.', ASSETS);
  }
  const faults = [...files].flatMap(([path, file]) => {
    const type = header(file, 'Content-Type');
    if (file.status !== 200) return `${path} gave ${file.status}`;
    const fits = TYPES[path.split('.').at(-1) ?? '']?.test(type) ?? !isHtml(file);
    return fits ? [] : `${path} came as ${type || 'no type'}`;
  });
  if (faults.length > 0) throw new Problem(`${someOf(faults)}.`, ASSETS);
  const bytes = [...files.values()].reduce((sum, { body }) => sum + body.length, 0);
  return `${counted(files.size, 'file')} of the right types, ${Math.round(bytes / 1000)} kB with the lazy chunks.`;
}

const cachedSeconds = (answer: Answer) =>
  Number(/\bmax-age=(\d+)/.exec(header(answer, 'Cache-Control'))?.[1] ?? 0);

function judgeHeaders({ sharesAssets }: Exam, page: Answer, files: Map<string, Answer>): string {
  const faults = Object.entries(SECURITY_HEADERS)
    .filter(([name, expected]) => !expected.test(header(page, name)))
    .map(([name]) => `the page lacks its ${name}`);
  if (cachedSeconds(page) > 0) faults.push('the page may be cached, and so outlive its files');
  for (const [path, file] of files) {
    if (file.status !== 200) continue;
    if (!header(file, 'X-Content-Type-Options')) faults.push(`${path} lacks nosniff`);
    const isForGood = header(file, 'Cache-Control').includes('immutable');
    if (path.startsWith('/assets/') && !isForGood && !sharesAssets) {
      faults.push(`${path} is not cached as immutable`);
    }
  }
  if (faults.length === 0) return 'The security and cache headers are as built.';
  throw new Problem(`Not as built: ${someOf(faults)}.`, {
    cause:
      'The _headers file was not uploaded with the assets, or a rule or a proxy rewrites headers.',
    remedy:
      'Deploy again. Set Browser Cache TTL to "Respect Existing Headers", and remove any cache or transform rule for this host.',
  });
}

function judgeCompression({ origin }: Exam, files: Map<string, Answer>): string {
  const [largest] = [...files]
    .filter(([path, { status }]) => path.endsWith('.js') && status === 200)
    .sort(([, a], [, b]) => b.body.length - a.body.length);
  if (!largest) throw skipped('No script arrived.');
  const [path, file] = largest;
  const encoding = header(file, 'Content-Encoding');
  if (encoding) return `Scripts come as ${encoding}.`;
  if (isLocal(origin)) throw inapplicable('A server on this machine need not compress.');
  throw new Problem(`${path} came uncompressed.`, {
    cause:
      'A proxy or a compression rule turns it off, so the page loads several times more slowly.',
    remedy: 'Remove the compression rule for this host, or have the proxy pass Accept-Encoding on.',
  });
}

async function checkMissingFile(exam: Exam): Promise<string> {
  const answer = await request(exam, NO_SUCH_FILE);
  if (answer.status === 404 && cachedSeconds(answer) === 0)
    return 'It is a 404 that nobody caches.';
  const what = answer.status === 404 ? 'a 404 that may be cached' : `${answer.status}, not 404`;
  throw new Problem(`A file that does not exist gave ${what}.`, {
    cause:
      'Something answers for missing files before the Worker can, so open tabs break at the next deploy.',
    remedy:
      'Set not_found_handling = "none" under [assets], and remove any fallback page or cache rule.',
  });
}

export async function checkPages(exam: Exam): Promise<void> {
  let page: Answer | undefined;
  let files: Map<string, Answer> | undefined;
  await check(exam, 'pages', async () => {
    page = await getPage(exam, '/');
    await getPage(exam, INNER_PAGE);
    if (!page.body.includes('rocket-loader')) return 'The home page and an inner page load.';
    throw new Problem("The page's scripts have been rewritten.", {
      cause: "Cloudflare's Rocket Loader is on, and the page's security policy bars what it does.",
      remedy: 'Turn Rocket Loader off for this host.',
    });
  });
  await check(exam, 'assets', async () => {
    if (!page) throw skipped('There is no page to name them.');
    files = await fetchFiles(exam, String(page.body));
    return judgeFiles(files);
  });
  await check(exam, 'headers', () => {
    if (!page || !files) throw skipped('The files did not arrive.');
    return judgeHeaders(exam, page, files);
  });
  await check(exam, 'compression', () => judgeCompression(exam, files ?? new Map()));
  await check(exam, 'missing file', () => checkMissingFile(exam));
}
