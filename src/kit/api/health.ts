import './jitless.ts';
import * as z from 'zod/mini';

/** The version in package.json. A test holds the two together. */
export const RELEASE = '0.2.0';

/** The answer to `GET /api/health`. Each check says whether that part answered in time. */
export const health = z.object({
  ok: z.boolean(),
  version: z.string(),
  checks: z.object({ database: z.boolean(), rooms: z.boolean(), directory: z.boolean() }),
});
export type Health = z.infer<typeof health>;
