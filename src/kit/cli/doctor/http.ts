// Requests to the server. Unlike the other commands, this one needs the headers, and a cause for each refusal.
import type * as z from 'zod/mini';
import { errorResponse } from '../../api/errors.ts';
import { causeOf, readPast } from '../reading.ts';
import { DATABASE, LOGS, OLDER, rateLimited } from './advice.ts';
import type { Exam } from './exam.ts';
import { type Advice, Problem, skipped } from './findings.ts';

/** The largest asset that Cloudflare takes. */
const MAX_BYTES = 25 * 1024 * 1024;

export interface Answer {
  /** Such as `GET /api/health`. */
  readonly asked: string;
  readonly status: number;
  readonly headers: Headers;
  readonly body: Buffer;
  readonly ms: number;
}

const UNREACHABLE: Advice = {
  cause:
    'The address is mistyped, the server is not running, or a new domain has no DNS record or certificate yet.',
  remedy:
    'Use the address that `deploy` printed, and give a new one a few minutes. Check workers_dev and routes in the configuration.',
};

export const NOT_EDGEWING: Advice = {
  cause: 'Something other than the Worker answers at this address.',
  remedy:
    'Check the address, and that the routes, any proxy, and run_worker_first under [assets] send /api/* to the Worker.',
};

/** A request that changes something is never called off, or what it made could not be tidied away. */
export async function request(
  exam: Exam,
  path: string,
  { method = 'GET', body, token }: { method?: string; body?: object; token?: string } = {},
): Promise<Answer> {
  const { origin, plan, signal } = exam;
  signal.throwIfAborted();
  const asked = `${method} ${path}`;
  const timeout = AbortSignal.timeout(plan.patienceMs);
  const bearer = token ?? (path.startsWith('/api/') ? exam.made.pilots[0]?.token : undefined);
  const startedAt = performance.now();
  try {
    const response = await fetch(origin + path, {
      method,
      headers: bearer ? { Authorization: `Bearer ${bearer}` } : {},
      body: JSON.stringify(body),
      // Only the server that the user named is ever called.
      redirect: 'manual',
      signal: method === 'GET' ? AbortSignal.any([signal, timeout]) : timeout,
    });
    const { status, headers } = response;
    const bytes = await readPast(MAX_BYTES, response.body);
    return { asked, status, headers, body: bytes, ms: Math.round(performance.now() - startedAt) };
  } catch (error) {
    const why = timeout.aborted
      ? `no whole answer in ${plan.patienceMs / 1000} s`
      : error instanceof Error && causeOf(error).trim();
    throw new Problem(`${asked} failed: ${why}.`, UNREACHABLE);
  }
}

/** Undefined if the body is anything else. */
export function jsonIn<T>({ body }: Answer, schema: z.ZodMiniType<T>): T | undefined {
  try {
    return schema.parse(JSON.parse(String(body)));
  } catch {
    return undefined;
  }
}

export const errorIn = (answer: Answer) => jsonIn(answer, errorResponse)?.error;

/** For an answer that did not come from Edgewing. Cloudflare's own pages carry a numbered error. */
function adviceOnStranger({ status, headers, body }: Answer): Advice {
  const numbered = /error(?: code:)? (1\d{3})\b/i.exec(String(body))?.[1];
  if (headers.has('Location')) {
    return {
      cause: 'A redirect, or a login such as Cloudflare Access, stands before the Worker.',
      remedy:
        'If the site has moved, check the new address. For a private server, use JOIN_CODE in place of a login.',
    };
  }
  if (headers.has('CF-Mitigated') || status === 401 || status === 403) {
    return {
      cause: 'A firewall, a bot challenge or a login stands before the Worker.',
      remedy:
        'Turn off Bot Fight Mode and any challenge for this host, or add a WAF rule that skips it.',
    };
  }
  if (numbered === '1027' || status === 429) {
    return {
      cause:
        "The free plan's 100,000 Worker requests for today are used up, or a proxy limits requests.",
      remedy: 'Wait until midnight UTC, or move to the Workers Paid plan.',
    };
  }
  if (numbered === '1102') {
    return {
      cause: 'The Worker ran past its limit on CPU time or memory.',
      remedy: 'Move to the Workers Paid plan, or raise cpu_ms under [limits].',
    };
  }
  if (status < 500) return NOT_EDGEWING;
  return {
    cause: 'The Worker crashed, or a proxy cannot reach it.',
    remedy: `${LOGS}. If nothing shows, check where the proxy sends requests.`,
  };
}

function adviceOn(answer: Answer): Advice {
  const error = errorIn(answer);
  if (!error) return adviceOnStranger(answer);
  const { code, message } = error;
  if (code === 'rate_limited') return rateLimited(message);
  if (message.includes('set up wrongly')) {
    return {
      cause: 'A variable has a value that the Worker refuses.',
      remedy:
        'Correct the variable that is named, under [vars], in --var or in the dashboard, and deploy again.',
    };
  }
  if (message.includes('database')) return DATABASE;
  return {
    cause: 'A binding is missing from the configuration, or the Worker failed.',
    remedy: `Compare your configuration, and its [[ratelimits]] above all, with this release's. ${LOGS}, and look for request_failed.`,
  };
}

export function refusal(answer: Answer, advice = adviceOn(answer)): Problem {
  const { asked, status, headers } = answer;
  const location = headers.get('Location');
  const said = location ? `it leads to ${location}` : errorIn(answer)?.message.replace(/\.$/, '');
  return new Problem(`${asked} gave ${status}${said ? `: ${said}` : ''}.`, advice);
}

export function expectJson<T>(answer: Answer, schema: z.ZodMiniType<T>): T {
  if (answer.status >= 300) throw refusal(answer);
  const value = jsonIn(answer, schema);
  if (value !== undefined) return value;
  throw new Problem(`${answer.asked} was not answered as Edgewing does.`, NOT_EDGEWING);
}

export const getJson = async <T>(exam: Exam, path: string, schema: z.ZodMiniType<T>) =>
  expectJson(await request(exam, path), schema);

/** Null from a release that has no such route. */
export async function getDiagnostics<T>(exam: Exam, path: string, schema: z.ZodMiniType<T>) {
  const answer = await request(exam, `/api${path}/diagnostics`);
  return errorIn(answer)?.code === 'not_found' ? null : expectJson(answer, schema);
}

export const noDiagnostics = (what: string) => skipped(`The server cannot say ${what}.`, OLDER);
