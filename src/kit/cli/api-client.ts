import type * as z from 'zod';
import { ADDRESS_LIMITS, type AddressLimit } from '../api/limits.ts';
import { type NewPilot, newPilot } from '../api/pilots.ts';
import {
  type NewRoom,
  type NewRoomRequest,
  newRoom,
  type RoomInfo,
  roomInfo,
} from '../api/rooms.ts';
import { Failure } from './failure.ts';
import { causeOf, readPast, reasonIn } from './reading.ts';

const TIMEOUT_SECONDS = 30;
/** Enough for the list of live rooms. */
const MAX_ANSWER_BYTES = 4 * 1024 * 1024;
const TOO_MANY_REQUESTS = 429;

/** The HTTP side of one Edgewing server. Whatever goes wrong is a Failure that names the cause. */
export class ApiClient {
  readonly origin: string;
  private readonly signal: AbortSignal;

  constructor(origin: string, signal: AbortSignal) {
    this.origin = origin;
    this.signal = signal;
  }

  newBot(name: string): Promise<NewPilot> {
    return this.call('POST', '/api/pilots', 'NEW_PILOTS_PER_MINUTE', newPilot, { name, bot: true });
  }

  newRoom(token: string, options: NewRoomRequest): Promise<NewRoom> {
    return this.call('POST', '/api/rooms', 'NEW_ROOMS_PER_MINUTE', newRoom, options, token);
  }

  room(code: string): Promise<RoomInfo> {
    return this.call('GET', `/api/rooms/${code}`, 'READS_PER_MINUTE', roomInfo);
  }

  admin<T>(secret: string, method: string, path: string, answer: z.ZodType<T>, body?: object) {
    return this.call(method, `/api/admin${path}`, 'ADMIN_CALLS_PER_MINUTE', answer, body, secret);
  }

  private async call<T>(
    method: string,
    path: string,
    limit: AddressLimit,
    answer: z.ZodType<T>,
    body?: object,
    token?: string,
  ): Promise<T> {
    const { origin } = this;
    const request = `${method} ${path}`;
    const timeout = AbortSignal.timeout(TIMEOUT_SECONDS * 1000);
    const response = await fetch(origin + path, {
      method,
      headers: token ? { Authorization: `Bearer ${token}` } : {},
      body: JSON.stringify(body),
      // Only the server that the user named is ever called.
      redirect: 'manual',
      signal: AbortSignal.any([this.signal, timeout]),
    }).catch((error) => {
      if (timeout.aborted) throw new Failure(`${origin} took longer than ${TIMEOUT_SECONDS} s.`);
      throw new Failure(`Cannot connect to ${origin}: ${causeOf(error)}.`);
    });
    if (!response.ok) throw await this.refusal(response, request, limit);
    try {
      const bytes = await readPast(MAX_ANSWER_BYTES, response.body);
      return answer.parse(JSON.parse(bytes.toString()));
    } catch {
      throw new Failure(`${origin} did not answer ${request} as Edgewing does.`);
    }
  }

  private async refusal(
    response: Response,
    request: string,
    limit: AddressLimit,
  ): Promise<Failure> {
    const { status, headers } = response;
    const location = headers.get('Location');
    const reason = location ? `it has moved to ${location}` : await reasonIn(response);
    const remedy =
      status === TOO_MANY_REQUESTS
        ? ` The limit on ${ADDRESS_LIMITS[limit]} from one address is ${limit}, under [[ratelimits]] in the server's wrangler.toml.`
        : '';
    return new Failure(`${this.origin} answered ${request} with ${status}: ${reason}${remedy}`);
  }
}
