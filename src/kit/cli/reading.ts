import type * as z from 'zod/mini';
import { errorResponse } from '../api/errors.ts';

const MAX_REFUSAL_BYTES = 4096;

/** Stops as soon as there is more than `limit`, so that an endless source costs no more. */
export async function readPast(
  limit: number,
  source: AsyncIterable<Uint8Array> | null,
): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of source ?? []) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > limit) break;
  }
  return Buffer.concat(chunks);
}

export const readJson = async <T>(limit: number, { body }: Response, schema: z.ZodMiniType<T>) =>
  schema.parse(JSON.parse(String(await readPast(limit, body))));

/** What the server said, if it refused as Edgewing does. */
export const reasonIn = (response: Response): Promise<string> =>
  readJson(MAX_REFUSAL_BYTES, response, errorResponse).then(
    ({ error }) => error.message,
    () => response.statusText,
  );

/** Why a `fetch` failed. A host with several addresses fails with a code and no message. */
export function causeOf({ cause, message }: Error): string {
  const { message: detail, code }: Partial<NodeJS.ErrnoException> =
    cause instanceof Error ? cause : {};
  return detail || code || message;
}
