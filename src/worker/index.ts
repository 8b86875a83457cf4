import { retentionSettings, sweep } from '../store/retention.ts';
import type { Env } from './env.ts';
import { log } from './log.ts';
import { router } from './router.ts';

export { DirectoryObject } from './directory-object.ts';
export { PilotObject } from './pilot-object.ts';
export { RoomObject } from './room-object.ts';

export default {
  fetch: router.fetch,
  async scheduled({ scheduledTime }, env) {
    const { REPLAY_BUDGET_BYTES } = retentionSettings.parse(env);
    log('swept', await sweep(env.DB, scheduledTime, REPLAY_BUDGET_BYTES));
  },
} satisfies ExportedHandler<Env>;
