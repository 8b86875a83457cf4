// A route is described once. The router serves it, and the OpenAPI document is made from it.
import type { Context, Handler } from 'hono';
import type * as z from 'zod/mini';
import type { ErrorCode } from '../../api/errors.ts';
import type { AddressLimit } from '../../api/limits.ts';
import type { App } from '../platform/env.ts';
import { requireWithinLimit } from './address-limits.ts';
import { readBody, readQuery } from './requests.ts';

interface Description<Body = z.ZodMiniType, Query = z.ZodMiniObject, Answer = z.ZodMiniType> {
  /** What a generated client calls it. */
  readonly name: string;
  readonly summary: string;
  readonly description?: string;
  /** A pilot's token, or with `admin` the operator's secret. */
  readonly token?: 'required' | 'optional' | 'admin';
  /** Whether a server with a join code lets a stranger call it. Otherwise it takes a token there. */
  readonly open?: true;
  /** What each call counts against, before anything else is checked. */
  readonly limit?: AddressLimit;
  readonly query?: Query;
  readonly body?: Body;
  /** Of success. By default 200. */
  readonly status?: 101 | 201 | 204;
  /** The schema of a JSON answer, or the media type of any other. */
  readonly answer?: Answer | string;
  /** Besides those that follow from having parameters, a body or a token. */
  readonly errors?: readonly ErrorCode[];
}

export interface Route extends Description {
  readonly method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  readonly path: string;
  readonly handler: Handler<App>;
}

/** The body and the query are checked when asked for, so that a bad token can be refused first. */
interface Exchange<Body, Query, Answer> {
  body(): z.output<Body>;
  query(): z.output<Query>;
  reply(answer: z.output<Answer>, headers?: Record<string, string>): Response;
}

function undescribed(part: string): never {
  throw new Error(`This route describes no ${part}`);
}

export function route<
  Path extends string,
  Body extends z.ZodMiniType,
  Query extends z.ZodMiniObject,
  Answer extends z.ZodMiniType,
>(
  method: Route['method'],
  path: Path,
  described: Description<Body, Query, Answer> & {
    handle(
      c: Context<App, Path>,
      exchange: Exchange<Body, Query, Answer>,
    ): Response | Promise<Response>;
  },
): Route {
  const { limit, body, query, status, handle } = described;
  async function handler(c: Context<App>) {
    if (limit) await requireWithinLimit(c, limit);
    return handle(c, {
      body: () => readBody(c, body ?? undescribed('body')),
      query: () => readQuery(c.req, query ?? undescribed('query')),
      reply: (answer: unknown, headers) => c.json(answer, status === 201 ? status : 200, headers),
    });
  }
  return { ...described, method, path, handler };
}
