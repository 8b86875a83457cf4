import type { Context, HonoRequest } from 'hono';
import type * as z from 'zod/mini';
import { hasAddedWord } from '../../api/text/added-words.ts';
import { isOffensive } from '../../api/text/name-filter.ts';
import { bearerToken, queryValues } from '../../api/text/pasted.ts';
import type { Pilot } from '../../room/state/ports.ts';
import { foldedWords } from '../../store/oversight/words.ts';
import { findPilot } from '../../store/pilots/pilots.ts';
import { hashToken } from '../../store/pilots/tokens.ts';
import type { App } from '../platform/env.ts';
import { pilotBanned, Refusal } from './refusal.ts';

function check<Schema extends z.ZodMiniType>(schema: Schema, input: unknown): z.output<Schema> {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const causes = result.error.issues.map(
    ({ path, message }) => `The ${path.join('.') || 'body'} ${message}.`,
  );
  throw new Refusal('invalid_request', [...new Set(causes)].join(' '));
}

/** Many languages write a field that was left out as null. */
function parseJson(text: string): unknown {
  try {
    return JSON.parse(text, (key, value) => (key && value === null ? undefined : value));
  } catch {
    throw new Refusal(
      'invalid_json',
      'The body must be JSON in UTF-8, with straight quotes, such as {"name": "Ada"}.',
    );
  }
}

/** No body counts as `{}`, and the content type is ignored, so that a plain `curl -d` works. */
export function readBody<Schema extends z.ZodMiniType>(c: Context<App>, schema: Schema) {
  return check(schema, parseJson(c.var.body?.trim() || '{}'));
}

/** A parameter may be repeated, as long as it does not contradict itself. */
export function readQuery<Schema extends z.ZodMiniObject>(request: HonoRequest, schema: Schema) {
  const given = queryValues(new URL(request.url).searchParams);
  const fields = Object.keys(schema.shape).map((key) => {
    const [value, other] = given.get(key) ?? [];
    if (other === undefined) return [key, value];
    throw new Refusal('invalid_request', `The ${key} is given twice, with different values.`);
  });
  return check(schema, Object.fromEntries(fields));
}

export function requireUpgrade(request: HonoRequest): void {
  if (request.header('Upgrade')?.toLowerCase() !== 'websocket') {
    throw new Refusal('upgrade_required', 'Open this address as a WebSocket.');
  }
}

export async function refuseOffensive(db: D1Database, name: string | undefined): Promise<void> {
  if (name === undefined) return;
  if (isOffensive(name) || hasAddedWord(name, await foldedWords(db, Date.now()))) {
    throw new Refusal('invalid_request', 'The name has a word that others may find offensive.');
  }
}

export const unauthorized = (message: string) =>
  new Refusal('unauthorized', message, { 'WWW-Authenticate': 'Bearer' });

export const unknownToken = () =>
  unauthorized('No pilot has this token. It may have been replaced, or its pilot deleted.');

export function requireToken(request: HonoRequest): string {
  const token = bearerToken(request.header('Authorization') ?? '');
  if (!token) {
    throw unauthorized(
      'Send "Authorization: Bearer TOKEN", with the 64 hex digits from POST /api/pilots.',
    );
  }
  return token;
}

export const requireTokenHash = (request: HonoRequest) => hashToken(requireToken(request));

const callers = new WeakMap<HonoRequest, ReturnType<typeof findPilot>>();

/** Whose token the request has. A private server's gate and the route behind it share one lookup. */
export function findCaller(request: HonoRequest, db: D1Database) {
  const found =
    callers.get(request) ?? requireTokenHash(request).then((hash) => findPilot(db, hash));
  callers.set(request, found);
  return found;
}

export async function requirePilot(request: HonoRequest, db: D1Database): Promise<Pilot> {
  const pilot = await findCaller(request, db);
  if (!pilot) throw unknownToken();
  if ('ban' in pilot) throw pilotBanned(pilot.ban);
  return pilot;
}

/** Nobody if no token was sent. A bad one is still refused. */
export const optionalPilot = (request: HonoRequest, db: D1Database) =>
  request.header('Authorization') ? requirePilot(request, db) : undefined;
