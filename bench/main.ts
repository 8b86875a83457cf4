import { cpus } from 'node:os';
import { printBoardRows } from './board-rows.ts';
import { printFeel } from './feel.ts';
import { formatFigure, HEADING } from './figures.ts';
import { DESCRIPTION } from './match.ts';
import { stepTime } from './step-time.ts';
import { streamBytes } from './stream-bytes.ts';

const MEASURES = [streamBytes, stepTime];

const only = process.argv[2];

if (only !== 'feel' && only !== 'rows') {
  console.log(`${DESCRIPTION}\nNode ${process.versions.node} on ${cpus()[0]?.model}\n\n${HEADING}`);
  for (const measure of MEASURES) {
    for (const figure of measure()) console.log(formatFigure(figure));
  }
  console.log();
}
// Filling D1 with a million runs is slow, so that measure runs only when asked for.
await (only === 'rows' ? printBoardRows() : printFeel());
