import { JournalWriter } from '../../src/kit/match/journal.ts';
import { shooter } from '../../src/shooter/game.ts';
import { npmScript } from '../support/script.ts';
import { cases } from './cases.ts';
import { hasGolden, writeGolden } from './files.ts';
import { hashRecording } from './replay.ts';

const isNamed = (name: string, wanted: string) => name === wanted || name.startsWith(`${wanted}/`);

const command = npmScript('golden', 'Records the golden replays that are missing.')
  .argument('[cases...]', `a ruleset, or one of: ${cases.map(({ name }) => name).join(', ')}`)
  .option('--force', 'record them again')
  .parse();
const { force } = command.opts();
const wanted = command.args;
const unknown = wanted.find((each) => !cases.some(({ name }) => isNamed(name, each)));
if (unknown) command.error(`There is no case ${unknown}.`);

for (const { name, setup, headStart, play } of cases) {
  if (wanted.length > 0 && !wanted.some((each) => isNamed(name, each))) continue;
  if (hasGolden(name) && !force) {
    console.log(`${name}: kept (--force records it again)`);
    continue;
  }
  const writer = new JournalWriter(shooter);
  for (const entry of play(setup, headStart)) writer.append(entry);
  const recording = { setup, headStart, journal: writer.bytes() };
  const hashes = hashRecording(recording);
  writeGolden(name, { ...recording, ...hashes });
  console.log(`${name}: recorded ${hashes.seconds.length} s`);
}
