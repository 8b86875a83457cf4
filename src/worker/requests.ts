import type { HonoRequest } from 'hono';
import type * as z from 'zod';
import { isOffensive } from '../api/name-filter.ts';
import type { Pilot } from '../room/ports.ts';
import { findPilot } from '../store/pilots.ts';
import { hashToken } from '../store/tokens.ts';
import { Refusal } from './refusal.ts';

function check<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const causes = result.error.issues.map(
    ({ path, message }) => `The ${path.join('.') || 'body'} ${message}.`,
  );
  throw new Refusal('invalid_request', [...new Set(causes)].join(' '));
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal('invalid_json', 'The body is not valid JSON.');
  }
}

/** No body counts as `{}`, and the content type is ignored, so that a plain `curl -d` works. */
export async function readBody<Schema extends z.ZodType>(request: HonoRequest, schema: Schema) {
  return check(schema, parseJson((await request.text()).trim() || '{}'));
}

/** Values count in any case, and an empty one is the same as none. */
export function readQuery<Schema extends z.ZodType>(request: HonoRequest, schema: Schema) {
  const given = Object.entries(request.query())
    .map(([key, value]) => [key, value.trim().toLowerCase()])
    .filter(([, value]) => value !== '');
  return check(schema, Object.fromEntries(given));
}

export function refuseOffensive(name: string | undefined): void {
  if (name !== undefined && isOffensive(name)) {
    throw new Refusal('invalid_request', 'The name has a word that others may find offensive.');
  }
}

const unauthorized = (message: string) =>
  new Refusal('unauthorized', message, { 'WWW-Authenticate': 'Bearer' });

export async function requirePilot(request: HonoRequest, db: D1Database): Promise<Pilot> {
  const token = /^Bearer\s+([0-9a-f]{64})$/i.exec(request.header('Authorization') ?? '')?.[1];
  if (!token) {
    throw unauthorized(
      'Send "Authorization: Bearer TOKEN", with the 64 hex digits from POST /api/pilots.',
    );
  }
  const pilot = await findPilot(db, await hashToken(token));
  if (!pilot) throw unauthorized('No pilot has this token.');
  return pilot;
}
