import { Option } from 'commander';
import type * as z from 'zod/mini';
import { ADDRESS_LIMITS, type AddressLimit } from '../api/limits.ts';
import { newPilot } from '../api/pilots.ts';
import { type NewRoomRequest, newRoom, roomInfo } from '../api/rooms.ts';
import { JOIN_CODE_NEEDED, PRIVATE_CHALLENGE, TOO_MANY_GUESSES } from '../api/site.ts';
import { Failure } from './failure.ts';
import { causeOf, readJson, reasonIn } from './reading.ts';

const TIMEOUT_SECONDS = 30;
/** Enough for the list of live rooms. */
const MAX_ANSWER_BYTES = 4 * 1024 * 1024;
const TOO_MANY_REQUESTS = 429;

export const joinCodeOption = (): Option =>
  new Option('--join-code <code>', "the server's JOIN_CODE, if it has one").env(
    'EDGEWING_JOIN_CODE',
  );

export const NEEDS_JOIN_CODE =
  'This server needs its join code. Give it with --join-code, or in EDGEWING_JOIN_CODE.';

export const isClosedToStrangers = ({ headers }: Response): boolean =>
  headers.get('WWW-Authenticate') === PRIVATE_CHALLENGE;

async function refusalIn(response: Response, limit: AddressLimit): Promise<string> {
  const location = response.headers.get('Location');
  const reason = location ? `it has moved to ${location}` : await reasonIn(response);
  if (reason === JOIN_CODE_NEEDED || isClosedToStrangers(response)) return NEEDS_JOIN_CODE;
  if (response.status !== TOO_MANY_REQUESTS || reason === TOO_MANY_GUESSES) return reason;
  return `${reason} The limit on ${ADDRESS_LIMITS[limit]} from one address is ${limit}, under [[ratelimits]] in the server's wrangler.toml.`;
}

/** The HTTP side of one Edgewing server. Whatever goes wrong is a Failure that names the cause. */
export function apiClient(origin: string, signal?: AbortSignal, joinCode?: string) {
  async function call<T>(
    method: string,
    path: string,
    limit: AddressLimit,
    answer: z.ZodMiniType<T>,
    body?: object,
    token?: string,
  ): Promise<T> {
    const timeout = AbortSignal.timeout(TIMEOUT_SECONDS * 1000);
    const response = await fetch(origin + path, {
      method,
      headers: token ? { Authorization: `Bearer ${token}` } : {},
      body: JSON.stringify(body),
      // Only the server that the user named is ever called.
      redirect: 'manual',
      signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
    }).catch((error) => {
      if (timeout.aborted) throw new Failure(`${origin} took longer than ${TIMEOUT_SECONDS} s.`);
      throw new Failure(`Cannot connect to ${origin}: ${causeOf(error)}.`);
    });
    if (!response.ok) {
      const reason = await refusalIn(response, limit);
      throw new Failure(`${origin} answered ${method} ${path} with ${response.status}: ${reason}`);
    }
    return readJson(MAX_ANSWER_BYTES, response, answer).catch(() => {
      throw new Failure(`${origin} did not answer ${method} ${path} as Edgewing does.`);
    });
  }

  return {
    newBot: (name: string) =>
      call('POST', '/api/pilots', 'NEW_PILOTS_PER_MINUTE', newPilot, { name, bot: true, joinCode }),
    newRoom: (token: string, options: NewRoomRequest) =>
      call('POST', '/api/rooms', 'NEW_ROOMS_PER_MINUTE', newRoom, options, token),
    /** A server with a join code answers only with a token. */
    room: (code: string, token?: string) =>
      call('GET', `/api/rooms/${code}`, 'READS_PER_MINUTE', roomInfo, undefined, token),
    admin: <T>(
      secret: string,
      method: string,
      path: string,
      answer: z.ZodMiniType<T>,
      body?: object,
    ) => call(method, `/api/admin${path}`, 'ADMIN_CALLS_PER_MINUTE', answer, body, secret),
  };
}
