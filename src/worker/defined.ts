// The Worker with no game in it. `edgewing dev` and `deploy` bundle it with the one they are given.
import type { GameDefinition } from '../kit/define/definition.ts';
import { toHostedGame } from '../kit/define/to-hosted-game.ts';
import { createWorker } from '../kit/worker/index.ts';
import { printStacks } from '../kit/worker/platform/log.ts';

export function hostGame(definition: GameDefinition, build: { revision: string; dev: boolean }) {
  if (build.dev) printStacks();
  return createWorker({ ...toHostedGame(definition), ...build });
}
