// Pictures an expedition's sectors into screenshots/gallery/, with no server.
import { mkdirSync, writeFileSync } from 'node:fs';
import { Option, program } from 'commander';
import { launchBrowser } from '../../test/support/chromium.ts';
import { bundleGallery, openGallery } from './open.ts';

const FOLDER = 'screenshots/gallery';
const SETS = ['pieces', 'boss', 'creatures', 'gates', 'crew'];

program
  .name('npm run gallery --')
  .argument('<sector...>', 'ids of sectors')
  .addOption(new Option('--only <set...>').choices(SETS).default(SETS.slice(0, 3)))
  .option('--piece <name...>', 'these pieces at full size, and nothing else')
  .option('--flipped', 'turn the pieces upside down, where they may be')
  .option('--webgl', 'draw as players see it, which is slower without a GPU')
  .option('--reduced-motion')
  .option('--colour-blind')
  .parse();

const options = program.opts();
const [files, browser] = await Promise.all([bundleGallery(), launchBrowser()]);
mkdirSync(FOLDER, { recursive: true });
try {
  const { page, problems } = await openGallery(await browser.newContext(), files);
  for (const sector of program.args) {
    for (const set of options.piece ? ['pieces'] : options.only) {
      const shots = await page.evaluate(
        ([set, sector, options]) => globalThis.gallery.shoot(set, sector, options),
        [set, sector, options],
      );
      for (const { name, data, notes = [] } of shots) {
        const path = `${FOLDER}/${sector}-${name}.png`;
        writeFileSync(path, Buffer.from(data.split(',')[1], 'base64'));
        console.log([path, ...notes].join('\n  '));
      }
    }
  }
  for (const problem of problems) console.error(problem);
  process.exitCode = problems.length > 0 ? 1 : 0;
} finally {
  await browser.close();
}
