// The last step of `deploy`.
import { createInterface } from 'node:readline';
import { runDoctor } from '../doctor/index.ts';
import type { CliGame } from '../game.ts';
import { interruption } from '../interruption.ts';
import { print } from '../terminal.ts';
import type { Deployment } from './upload.ts';

const quoted = (word: string) =>
  /^[\w./:@-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;

/** Ctrl-C and Ctrl-D both mean no. */
function agrees(question: string): Promise<boolean> {
  const terminal = createInterface({
    input: process.stdin,
    output: process.stdout,
    signal: interruption(),
  });
  return new Promise((resolve) => {
    terminal.on('close', () => resolve(false));
    terminal.question(`${question} [Y/n] `, (answer) => {
      resolve(/^(?:y|yes)?$/i.test(answer.trim()));
      terminal.close();
    });
  });
}

/** What the doctor finds does not change the exit status, which is about the deploy. */
export async function offerDoctor(builtIn: CliGame, { url }: Deployment, game?: string) {
  const { npm_lifecycle_event: script, EDGEWING_JOIN_CODE: joinCode, CI } = process.env;
  const program = script === 'edgewing' ? 'npm run edgewing --' : 'npx edgewing';
  const words = ['doctor', url ?? 'URL', ...(game === undefined ? [] : ['--game', game])];
  const command = `${program} ${words.map(quoted).join(' ')}`;
  print();
  const canAsk = url && process.stdin.isTTY && process.stdout.isTTY && !CI;
  if (!canAsk || !(await agrees(`Check ${url} now? It takes under a minute.`))) {
    return print(`To check that it works: ${command}`);
  }
  const { ok } = await runDoctor(builtIn, url, { game, joinCode });
  if (!ok) print(`To check again: ${command}`);
}
