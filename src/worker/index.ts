import { warmUpFilter } from '../kit/api/text/name-filter.ts';
import { sweep } from '../kit/store/scores/retention.ts';
import type { Env } from '../kit/worker/platform/env.ts';
import { log } from '../kit/worker/platform/log.ts';
import { checkSettings } from '../kit/worker/platform/settings.ts';
import { router } from '../kit/worker/router.ts';

export { DirectoryObject } from '../kit/worker/objects/directory-object.ts';
export { PilotObject } from '../kit/worker/objects/pilot-object.ts';
export { RoomObject } from '../kit/worker/objects/room-object.ts';

warmUpFilter();

export default {
  fetch: router.fetch,
  async scheduled({ scheduledTime }, env) {
    const { settings, problem } = checkSettings(env);
    // A sweep to the default budget could delete replays that a mistyped one was meant to keep.
    if (problem) return;
    log('swept', await sweep(env.DB, scheduledTime, settings.REPLAY_BUDGET_BYTES));
  },
} satisfies ExportedHandler<Env>;
