import { availableParallelism } from 'node:os';
import { Option } from 'commander';
import { between } from '../../src/kit/cli/arguments.ts';
import { npmScript } from '../../test/support/script.ts';
import { printClassic } from './classic.ts';
import { content } from './expedition/flight.ts';
import { withPool } from './expedition/pool.ts';
import { checkSector, TABLES } from './expedition/report.ts';

const sectors = content.sectors.map(({ id }) => id);
const ofExpedition = (flags: string, text: string) =>
  new Option(flags, text).implies({ mode: 'expedition' });

const options = npmScript('balance', 'Plays seeded bot matches and prints Markdown tables.')
  .addOption(new Option('--mode <mode>').choices(['classic', 'expedition']).default('classic'))
  .option('--matches <count>', 'how many for each row (50, or 6 of one sector)', between(1, 10_000))
  .addOption(ofExpedition('--from <seed>', 'the first seed').argParser(between(1, 1e9)).default(1))
  .addOption(ofExpedition('--tables <names...>', 'only these').choices(Object.keys(TABLES)))
  .addOption(
    ofExpedition('--sector <id>', 'only this sector, with a fitting build').choices(sectors),
  )
  .addOption(ofExpedition('--detailed', 'name the pieces and creatures that hurt most'))
  .addOption(ofExpedition('--threads <count>', 'by default, one a core').argParser(between(1, 256)))
  .parse()
  .opts<{
    mode: string;
    matches?: number;
    from: number;
    tables?: string[];
    sector?: string;
    detailed?: boolean;
    threads?: number;
  }>();

const { mode, from, sector, detailed = false, tables = Object.keys(TABLES) } = options;
const { matches = sector ? 6 : 50, threads = sector ? 1 : availableParallelism() } = options;

if (mode === 'classic') {
  printClassic(matches);
} else {
  console.log(`${matches} matches a row, from seed ${from}.\n`);
  const seeds = Array.from({ length: matches }, (_, index) => from + index);
  await withPool(threads, async (flyAll) => {
    const trial = { seeds, flyAll, detailed };
    if (sector) return checkSector(trial, sectors.indexOf(sector));
    for (const name of tables) await TABLES[name]?.(trial);
  });
}
