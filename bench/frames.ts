import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { playBotMatch } from '../src/shooter/bots/index.ts';
import { type Entry, MODES } from '../src/shooter/sim/index.ts';
import { launchBrowser } from '../test/support/browser.ts';
import { printTable, quantile } from './figures.ts';
import type { Sample, Script } from './frames-page.ts';

declare const framesPage: typeof import('./frames-page.ts');

const SETUP = { ruleset: MODES.swarm, seed: 1, speedPercent: 100 };
const ENTITIES = 2000;
const ROLLBACK_TICKS = 6;
const FRAMES = 400;
/** Frames drawn before the first that counts, while the scenery is painted and the code warms up. */
const WARM_UP = 200;
/** Script time does not depend on the pixels, and without a GPU they are slow to fill. */
const VIEWPORT = { width: 320, height: 180 };
const PAGE = `<script type="module">
  import * as page from '/page.js';
  window.framesPage = page;
</script>`;
/** A page that is not isolated has its clock rounded to a tenth of a millisecond. */
const ISOLATED = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

/** A bot flies alone until enough ticks have been crowded. */
function record(): Script {
  const journal: Entry[] = [];
  const crowded: number[] = [];
  for (const { world, entry } of playBotMatch(SETUP, [{ skill: 'good' }])) {
    journal.push(entry);
    const entities = world.enemies.length + world.enemyMissiles.length + world.missiles.length;
    if (entities >= ENTITIES) crowded.push(world.tick);
    const first = crowded.at(-FRAMES);
    // The crowd comes and goes, so look for a stretch that is short enough to draw.
    if (first !== undefined && world.tick - first < FRAMES * 2) {
      return { setup: SETUP, journal, from: first - WARM_UP, rollbackTicks: ROLLBACK_TICKS };
    }
  }
  throw new Error(`The match had no long stretch with ${ENTITIES} entities.`);
}

/** Three bots fly from the first boss's death, through the draft and a gate, into the next sector. */
function recordExpedition(): Script {
  const setup = { ...SETUP, ruleset: MODES.expedition };
  const journal: Entry[] = [];
  let from: number | undefined;
  for (const { world, entry } of playBotMatch(setup, new Array(3).fill({ skill: 'good' }))) {
    journal.push(entry);
    if (world.bossesBeaten > 0) from ??= world.tick - WARM_UP;
    if (from !== undefined && world.tick === from + WARM_UP + 2 * FRAMES) {
      return { setup, journal, from, rollbackTicks: ROLLBACK_TICKS };
    }
  }
  throw new Error('The bots did not reach the second sector.');
}

/** The page and its worker, by path. */
async function bundlePage(): Promise<Map<string, string>> {
  const entry = fileURLToPath(new URL('frames-page.ts', import.meta.url));
  const built = await build({
    configFile: false,
    logLevel: 'error',
    worker: { format: 'es' },
    build: { write: false, lib: { entry, fileName: 'page', formats: ['es'] } },
  });
  const [bundle] = [built].flat();
  if (!bundle || !('output' in bundle)) throw new Error('Vite built nothing.');
  return new Map(
    bundle.output.map((file) => [
      `/${file.fileName}`,
      file.type === 'chunk' ? file.code : Buffer.from(file.source).toString(),
    ]),
  );
}

async function draw(script: Script, files: Map<string, string>): Promise<Sample[]> {
  const browser = await launchBrowser();
  try {
    console.log(`Chromium ${browser.version()}\n`);
    const page = await browser.newPage({ viewport: VIEWPORT });
    await page.route('**', (route) => {
      const code = files.get(new URL(route.request().url()).pathname);
      const contentType = code ? 'text/javascript' : 'text/html';
      return route.fulfill({ body: code ?? PAGE, contentType, headers: ISOLATED });
    });
    await page.goto('http://localhost/');
    return await page.evaluate((given) => framesPage.play(given), script);
  } finally {
    await browser.close();
  }
}

function report(title: string, samples: readonly Sample[]): void {
  if (!samples.every(({ rolledBack }) => rolledBack)) throw new Error('A frame had no rollback.');
  const entities = samples.map((sample) => sample.entities);
  const crowd = `${Math.min(...entities)} to ${Math.max(...entities)} entities`;
  const times = (part: 'frame' | 'rollback') =>
    [0.5, 0.99].map((share) =>
      quantile(
        samples.map((sample) => sample[part]),
        share,
      ).toFixed(1),
    );
  printTable(
    [`${title}: ${samples.length} frames of ${crowd}`, 'p50, ms', 'p99, ms', 'Target'],
    [
      ['Whole frame', ...times('frame'), 8],
      [`${ROLLBACK_TICKS}-tick rollback`, ...times('rollback'), 3],
    ],
  );
}

/** Script time for a frame when every guess is wrong: predictor, playfield and renderer. */
export default async function frames() {
  const files = await bundlePage();
  const swarm = await draw(record(), files);
  report(
    'Swarm',
    swarm.filter(({ entities }) => entities >= ENTITIES),
  );
  report('Expedition', (await draw(recordExpedition(), files)).slice(WARM_UP));
}
