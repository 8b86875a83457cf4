import type { MiddlewareHandler } from 'hono';
import type { App } from '../platform/env.ts';
import { settingsOf } from '../platform/settings.ts';
import { Refusal } from './refusal.ts';

const DRAIN_BYTES = 256 * 1024;
const DRAIN_MS = 250;

type Reader = ReadableStreamDefaultReader<Uint8Array>;

/** The rest of a stream, or null as soon as that is more than `limit` bytes. */
async function readUpTo(reader: Reader, limit: number): Promise<Blob | null> {
  const chunks: Uint8Array[] = [];
  for (let size = 0; size <= limit; ) {
    const { done, value } = await reader.read();
    if (done) return new Blob(chunks);
    chunks.push(value);
    size += value.length;
  }
  return null;
}

/**
 * Answering with a body unread makes workerd drop the connection, under the caller's next request.
 * That is worth avoiding for an honest mistake, but not for an endless or a stalled upload.
 */
async function drain(reader: Reader): Promise<boolean> {
  const rest = readUpTo(reader, DRAIN_BYTES).catch(() => null);
  return Boolean(await Promise.race([rest, scheduler.wait(DRAIN_MS)]));
}

/**
 * Reads the body before any route runs, so that no other refusal leaves one unread. `ownLimits` has
 * the paths that `MAX_BODY_BYTES` does not apply to.
 */
export const receiveBody =
  (ownLimits: ReadonlyMap<string, number>): MiddlewareHandler<App> =>
  async (c, next) => {
    const reader = c.req.raw.body?.getReader();
    if (!reader) return next();
    const limit = ownLimits.get(c.req.path) ?? settingsOf(c.env).MAX_BODY_BYTES;
    const declared = Number(c.req.header('Content-Length'));
    const body = declared > limit ? null : await readUpTo(reader, limit);
    if (!body) {
      const reason = `The body must be at most ${limit} bytes.`;
      const drained = await drain(reader);
      throw new Refusal('body_too_large', reason, drained ? {} : { Connection: 'close' });
    }
    c.set('body', await body.text());
    return next();
  };
