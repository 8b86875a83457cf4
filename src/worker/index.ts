import { warmUpFilter } from '../kit/api/name-filter.ts';
import { sweep } from '../kit/store/retention.ts';
import type { Env } from '../kit/worker/env.ts';
import { log } from '../kit/worker/log.ts';
import { router } from '../kit/worker/router.ts';
import { checkSettings } from '../kit/worker/settings.ts';

export { DirectoryObject } from '../kit/worker/directory-object.ts';
export { PilotObject } from '../kit/worker/pilot-object.ts';
export { RoomObject } from '../kit/worker/room-object.ts';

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
