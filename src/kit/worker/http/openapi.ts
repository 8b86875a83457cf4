// Turns the routes' descriptions into an OpenAPI 3.1 document.
import * as z from 'zod/mini';
import { ERROR_STATUS, type ErrorCode, errorResponse } from '../../api/errors.ts';
import { MATCH_ID_LENGTH, PILOT_ID_LENGTH, ROOM_CODE_LENGTH } from '../../api/text/codes.ts';
import { isGated } from './private-gate.ts';
import type { Route } from './route.ts';

const INTRODUCTION =
  'Pilots, rooms, boards and replays. Times are in seconds since the epoch, and durations in ' +
  'seconds. Names are stored as typed, so show them as text. Answers may gain fields.';

const PATH_PARAMETER = /:(\w+)/g;
const PATH_PARAMETERS: Record<string, string> = {
  id: `A pilot's id, of ${PILOT_ID_LENGTH} characters`,
  code: `A room's code, of ${ROOM_CODE_LENGTH} characters`,
  reportId: "A report's number",
  challengeId: "A challenge's id, such as `weekend-cup` or `daily-2027-01-09`",
  matchId: `A match's id, of ${MATCH_ID_LENGTH} characters`,
};

const SUCCESS = { 101: 'Switching protocols', 200: 'OK', 201: 'Created', 204: 'Done' };
const RETRY_AFTER = { description: 'Seconds to wait', schema: { type: 'integer' } };

/** As input, an object is open to more fields, and a field with a default is optional. */
function jsonSchema(schema: z.core.$ZodType, io: 'input' | 'output' = 'input') {
  const { $schema: _dialect, ...described } = z.toJSONSchema(schema, { io });
  return described;
}

const json = (schema: object) => ({ 'application/json': { schema } });

function parametersOf({ path, query }: Route) {
  const inPath = Array.from(path.matchAll(PATH_PARAMETER), ([, name = '']) => ({
    name,
    in: 'path',
    required: true,
    description: PATH_PARAMETERS[name],
    schema: { type: 'string' },
  }));
  // A query is all text on the way in, so its types and defaults are those of the output.
  const inQuery = Object.entries(query?.shape ?? {}).map(([name, field]) => ({
    name,
    in: 'query',
    required: !z.safeParse(field, undefined).success,
    schema: jsonSchema(field, 'output'),
  }));
  return [...inPath, ...inQuery];
}

function errorsOf({ path, query, body, token, errors = [] }: Route): ErrorCode[] {
  const codes: ErrorCode[] = [...errors, 'rate_limited', 'internal_error', 'unavailable'];
  if (query || body || path.includes(':')) codes.push('invalid_request');
  if (body) codes.push('invalid_json', 'body_too_large');
  if (token) codes.push('unauthorized', token === 'admin' ? 'not_found' : 'banned');
  return codes;
}

function refusals(codes: ErrorCode[]) {
  return Object.fromEntries(
    codes.map((code) => {
      const status = ERROR_STATUS[code];
      const alike = codes.filter((other) => ERROR_STATUS[other] === status);
      const refusal = {
        description: alike.map((each) => `\`${each}\``).join(' or '),
        headers: code === 'rate_limited' ? { 'Retry-After': RETRY_AFTER } : undefined,
        content: json({ $ref: '#/components/schemas/Error' }),
      };
      return [status, refusal];
    }),
  );
}

function contentOf(answer: Route['answer']) {
  if (answer === undefined) return undefined;
  return typeof answer === 'string' ? { [answer]: {} } : json(jsonSchema(answer));
}

function operation(described: Route, isPrivate: boolean) {
  const closed = isPrivate && isGated(described);
  const route: Route = closed ? { ...described, token: 'required' } : described;
  const { name, summary, description, token, body, status = 200, answer } = route;
  const bearer = { pilotToken: [] };
  const ways = { required: [bearer], optional: [{}, bearer], admin: [{ adminSecret: [] }] };
  return {
    operationId: name,
    summary,
    description,
    security: closed ? [bearer, ...ways.admin] : token ? ways[token] : [],
    parameters: parametersOf(route),
    requestBody: body && { required: !body.safeParse({}).success, content: contentOf(body) },
    responses: {
      [status]: { description: SUCCESS[status], content: contentOf(answer) },
      ...refusals(errorsOf(route)),
    },
  };
}

export function openApiDocument(title: string, routes: Route[], isPrivate = false) {
  const paths: Record<string, Record<string, object>> = {};
  for (const route of routes) {
    const { method, path } = route;
    const template = path.replace(PATH_PARAMETER, '{$1}');
    paths[template] = { ...paths[template], [method.toLowerCase()]: operation(route, isPrivate) };
  }
  return {
    openapi: '3.1.0',
    info: { title, version: '1', description: INTRODUCTION },
    servers: [{ url: '/' }],
    paths,
    components: {
      schemas: { Error: jsonSchema(errorResponse) },
      securitySchemes: {
        pilotToken: { type: 'http', scheme: 'bearer', description: 'From `POST /api/pilots`' },
        adminSecret: { type: 'http', scheme: 'bearer', description: 'The `ADMIN_SECRET` variable' },
      },
    },
  };
}
