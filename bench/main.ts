import { cpus } from 'node:os';
import { printFeel } from './feel.ts';
import { formatFigure, HEADING } from './figures.ts';
import { DESCRIPTION } from './match.ts';
import { stepTime } from './step-time.ts';
import { streamBytes } from './stream-bytes.ts';

const MEASURES = [streamBytes, stepTime];

if (process.argv[2] !== 'feel') {
  console.log(`${DESCRIPTION}\nNode ${process.versions.node} on ${cpus()[0]?.model}\n\n${HEADING}`);
  for (const measure of MEASURES) {
    for (const figure of measure()) console.log(formatFigure(figure));
  }
  console.log();
}
await printFeel();
