// The Worker with no game in it. `edgewing dev` and `deploy` bundle it with the one they are given.
import type { GameDefinition } from '../kit/define/definition.ts';
import { toHostedGame } from '../kit/define/to-hosted-game.ts';
import { createWorker } from '../kit/worker/index.ts';
import { printStacks } from '../kit/worker/platform/log.ts';

type Handler = ReturnType<typeof createWorker>['handler'];

/** Under `wrangler dev`, a body that is left unread breaks the next request on its connection. */
const readingBodies = ({ fetch, ...rest }: Handler): Handler => ({
  ...rest,
  fetch:
    fetch &&
    (async (request, env, context) => {
      const response = await fetch(request, env, context);
      if (!request.bodyUsed) await request.body?.pipeTo(new WritableStream()).catch(() => {});
      return response;
    }),
});

export function hostGame(definition: GameDefinition, build: { revision: string; dev: boolean }) {
  const worker = createWorker({ ...toHostedGame(definition), ...build });
  if (!build.dev) return worker;
  printStacks();
  return { ...worker, handler: readingBodies(worker.handler) };
}
