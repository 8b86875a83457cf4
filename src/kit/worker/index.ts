import { warmUpFilter } from '../api/text/name-filter.ts';
import type { HostedGame } from '../game/hosted-game.ts';
import { sweep } from '../store/scores/retention.ts';
import { settleUsage } from '../store/usage.ts';
import { DirectoryObject } from './objects/directory-object.ts';
import { PilotObject } from './objects/pilot-object.ts';
import { RoomObject } from './objects/room-object.ts';
import type { Env } from './platform/env.ts';
import { sweepModeration } from './platform/expiry.ts';
import { log } from './platform/log.ts';
import { checkSettings } from './platform/settings.ts';
import { tellWebhook } from './platform/webhook.ts';
import { createRouter } from './router.ts';

/** All that a Worker's main module exports: `handler` as its default, and each class by its name. */
export function createWorker(game: HostedGame) {
  warmUpFilter();
  const handler: ExportedHandler<Env> = {
    fetch: createRouter(game).fetch,
    async scheduled({ scheduledTime }, env) {
      const { settings, problem } = checkSettings(env);
      // A sweep to the default budget could delete replays that a mistyped one was meant to keep.
      if (problem) return;
      await tellWebhook(env);
      await sweepModeration(env, scheduledTime);
      log('swept', await sweep(env.DB, game, scheduledTime, settings.REPLAY_BUDGET_BYTES));
      await settleUsage(env.DB, scheduledTime);
    },
  };
  return {
    handler,
    RoomObject: class extends RoomObject {
      constructor(state: DurableObjectState, env: Env) {
        super(state, env, game);
      }
    },
    DirectoryObject: class extends DirectoryObject {
      constructor(state: DurableObjectState, env: Env) {
        super(state, env, game);
      }
    },
    PilotObject: class extends PilotObject {
      constructor(state: DurableObjectState, env: Env) {
        super(state, env, game);
      }
    },
  };
}
