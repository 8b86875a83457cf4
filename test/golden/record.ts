import { parseArgs } from 'node:util';
import { JournalWriter } from '../../src/match/journal.ts';
import { cases } from './cases.ts';
import { hasGolden, writeGolden } from './files.ts';
import { hashSeconds } from './replay.ts';

const USAGE = `Usage: npm run golden -- [--force] [RULESET | RULESET/NAME]...
Records the golden replays that are missing. With --force, records them again.
Cases: ${cases.map(({ name }) => name).join(', ')}`;

const isNamed = (name: string, wanted: string) => name === wanted || name.startsWith(`${wanted}/`);

function readOptions() {
  try {
    const { values, positionals } = parseArgs({
      options: { force: { type: 'boolean' } },
      allowPositionals: true,
    });
    const unknown = positionals.find((wanted) => !cases.some(({ name }) => isNamed(name, wanted)));
    if (unknown) throw new Error(`There is no case ${unknown}.`);
    return { force: values.force, wanted: positionals };
  } catch (error) {
    console.error(`${error.message}\n${USAGE}`);
    process.exit(2);
  }
}

const { force, wanted } = readOptions();
for (const { name, setup, play } of cases) {
  if (wanted.length > 0 && !wanted.some((each) => isNamed(name, each))) continue;
  if (hasGolden(name) && !force) {
    console.log(`${name}: kept (--force records it again)`);
    continue;
  }
  const writer = new JournalWriter();
  for (const entry of play(setup)) writer.append(entry);
  const recording = { setup, journal: writer.bytes() };
  const seconds = hashSeconds(recording);
  writeGolden(name, { ...recording, seconds });
  console.log(`${name}: recorded ${seconds.length} s`);
}
