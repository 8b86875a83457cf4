import type { Env } from './env.ts';
import { router } from './router.ts';

export { RoomObject } from './room-object.ts';

export default { fetch: router.fetch } satisfies ExportedHandler<Env>;
