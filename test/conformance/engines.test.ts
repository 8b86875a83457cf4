// The golden replays and a defined game, each bundled into one script and run in each engine that a match can meet.
import { execFile } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { build } from 'vite';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { cases } from '../golden/cases.ts';
import { readGolden } from '../golden/files.ts';
import { launchBrowser } from '../support/browser.ts';
import { Miniflare } from '../support/miniflare.ts';
import pinned from './defined.json' with { type: 'json' };

/** The bare shells have no web APIs. The only text in a world is its ruleset's ASCII id. */
const TEXT_FOR_SHELLS = `
  globalThis.TextEncoder = class { encode(text) { return Uint8Array.from(text, (c) => c.charCodeAt(0)); } };
  globalThis.TextDecoder = class {};`;

const inShell = (command: string, debianPackage: string) => async (expression: string) => {
  const folder = await mkdtemp(join(tmpdir(), 'edgewing-engines-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const script = join(folder, 'goldens.js');
  await writeFile(script, `${TEXT_FOR_SHELLS}\nprint(JSON.stringify(${expression}));`);
  const { stdout } = await promisify(execFile)(command, [script]).catch((error) => {
    const advice = error.code === 'ENOENT' ? `Debian has it in ${debianPackage}.` : error.stdout;
    throw new Error(`${error.message}\n${advice}`);
  });
  return JSON.parse(stdout);
};

async function inWorkerd(expression: string) {
  const miniflare = new Miniflare({
    host: '127.0.0.1',
    cf: false,
    modules: true,
    script: `export default { fetch: () => Response.json(${expression}) };`,
  });
  onTestFinished(() => miniflare.dispose());
  return (await miniflare.dispatchFetch(await miniflare.ready)).json();
}

async function inChromium(expression: string) {
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  return (await browser.newPage()).evaluate(expression);
}

/** A script that puts the file's exports in a variable called `name`. */
async function bundled(file: string, name: string): Promise<string> {
  const entry = fileURLToPath(new URL(file, import.meta.url));
  const [{ output }] = await build({
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    build: { write: false, lib: { entry, name, formats: ['iife'] } },
  });
  return output[0].code;
}

let bundle: string;
let definedBundle: string;
beforeAll(async () => {
  bundle = await bundled('../golden/replay.ts', 'replays');
  definedBundle = await bundled('./defined.ts', 'defined');
}, 120_000);

const ENGINES = [
  ['workerd', inWorkerd],
  ['Chromium', inChromium],
  ['JavaScriptCore', inShell('jsc', 'libjavascriptcoregtk-4.0-bin')],
  ['SpiderMonkey', inShell('js102', 'libmozjs-102-dev')],
] as const;

// The hashes are also pinned: a change in a last bit of `math` would falsify authors' replays.
test.each(ENGINES)(
  '%s gives the pinned bits for math, and for a defined game',
  async (_, evaluate) => {
    const hashes = await evaluate(`(() => { ${definedBundle}\n return defined.hashes(); })()`);
    expect(hashes).toEqual(pinned);
  },
);

test.each(ENGINES)('%s gives every golden hash, and notices a wrong one', async (_, evaluate) => {
  const goldens = cases.map(({ name }) => ({ name, ...readGolden(name) }));
  const short = readGolden('classic-1/slow-solo');
  const spoilt = { name: 'spoilt', ...short, seconds: short.seconds.with(9, 'wrong') };
  const verdicts = await evaluate(`(() => {
    ${bundle}
    const goldens = ${JSON.stringify([...goldens, spoilt])};
    return goldens.map((golden) => ({ name: golden.name, ...replays.check(golden) }));
  })()`);
  expect(verdicts).toEqual([
    ...goldens.map(({ name }) => ({ name })),
    { name: 'spoilt', seconds: 9 },
  ]);
});
