import { warmUpFilter } from '../api/name-filter.ts';
import { sweep } from '../store/retention.ts';
import type { Env } from './env.ts';
import { log } from './log.ts';
import { router } from './router.ts';
import { checkSettings } from './settings.ts';

export { DirectoryObject } from './directory-object.ts';
export { PilotObject } from './pilot-object.ts';
export { RoomObject } from './room-object.ts';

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
