import { printError } from '../terminal.ts';

export function printFindings(found: { faults: string[]; warnings: string[] }): void {
  const all = [
    ...found.faults.map((fault) => `Fault: ${fault}`),
    ...found.warnings.map((warning) => `Warning: ${warning}`),
  ];
  for (const line of all.flatMap((text) => text.split('\n'))) printError(line);
}
