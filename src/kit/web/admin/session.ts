// The operator's secret, and the calls that carry it. It travels only in a header.
import * as z from 'zod/mini';
import { reportList } from '../../api/moderation.ts';
import { saved } from '../browser/saved.ts';
import { watched } from '../browser/watched.ts';
import { isRefusal, request, requestFile, sending } from '../state/http.ts';
import { isPrivate } from '../state/site.ts';

const stored = saved('admin-secret', 1, z.nullable(z.string()), 'sessionStorage');

export const secret = watched(stored.read());
/** The server has stopped taking the secret that this tab has. */
export const refused = watched(false);
/** Rises with each sign-in, after which what failed is asked for again. */
export const signIns = watched(0);
export const openReports = watched(0);

const WRONG = 'That is not this server’s admin secret.';
const NOT_SET =
  'This server has no ADMIN_SECRET, so there is nothing to sign in to. Set that secret on the Worker, with 16 characters or more.';
const LIMITED =
  'Too many admin requests have come from your network, counting wrong secrets. Wait a minute, then try again.';

export function signOut(): void {
  stored.write(null);
  secret.set(null);
  refused.set(false);
}

export async function signIn(typed: string): Promise<void> {
  const given = typed.trim();
  if (!given) throw new Error('Type or paste the secret.');
  // `Headers` would refuse it too, but quote it in the error.
  if (/[^ -~]/.test(given)) {
    throw new Error(`${WRONG} A secret has no accents, curly quotes or invisible characters.`);
  }
  const init = { headers: { Authorization: `Bearer ${given}` } };
  const { open } = await request(reportList, '/api/admin/reports', init).catch((error) => {
    if (isRefusal(error, 'unauthorized')) throw new Error(WRONG);
    if (isRefusal(error, 'not_found')) throw new Error(NOT_SET);
    throw isRefusal(error, 'rate_limited') ? new Error(LIMITED) : error;
  });
  openReports.set(open);
  stored.write(given);
  secret.set(given);
  refused.set(false);
  signIns.set(signIns.get() + 1);
}

const withSecret = (): RequestInit => ({ headers: { Authorization: `Bearer ${secret.get()}` } });

function explain(error: unknown): never {
  if (isRefusal(error, 'rate_limited')) throw new Error(LIMITED);
  if (!isRefusal(error, 'unauthorized')) throw error;
  refused.set(secret.get() !== null);
  throw new Error('The secret was refused. Try again once you have signed in.');
}

/** `path` is under `/api/admin`. */
export const read = <T>(schema: z.ZodMiniType<T>, path: string): Promise<T> =>
  request(schema, `/api/admin${path}`, withSecret()).catch(explain);

/** A private server takes the secret in place of a pilot's token. An open one would refuse it as one. */
function askPublic<T>(ask: (init: RequestInit) => Promise<T>): Promise<T> {
  const sendsSecret = isPrivate.get();
  return ask({ cache: 'no-store', ...(sendsSecret && withSecret()) }).catch((error) =>
    // The server has been given a join code since this page was loaded.
    !sendsSecret && isPrivate.get() ? askPublic(ask) : explain(error),
  );
}

export const readPublic = <T>(schema: z.ZodMiniType<T>, path: string): Promise<T> =>
  askPublic((init) => request(schema, path, init));

export const readPublicFile = (path: string): Promise<Blob> =>
  askPublic((init) => requestFile(path, init));

export function change<T>(schema: z.ZodMiniType<T>, method: string, path: string, body = {}) {
  const init = sending(method, body, secret.get() ?? '');
  return request(schema, `/api/admin${path}`, init).catch(explain);
}
