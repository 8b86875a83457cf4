import type * as z from 'zod';
import { ADDRESS_LIMITS, type AddressLimit } from '../api/limits.ts';
import { type NewPilot, newPilot } from '../api/pilots.ts';
import { type NewRoom, type NewRoomRequest, newRoom } from '../api/rooms.ts';
import { Failure } from './failure.ts';
import { causeOf, readPast, reasonIn } from './reading.ts';

const PATIENCE_SECONDS = 30;
const MAX_ANSWER_BYTES = 4096;
const TOO_MANY = 429;

/** The HTTP side of one Edgewing server. Whatever goes wrong is a Failure that names the cause. */
export class Site {
  readonly origin: string;
  private readonly signal: AbortSignal;

  constructor(origin: string, signal: AbortSignal) {
    this.origin = origin;
    this.signal = signal;
  }

  newBot(name: string): Promise<NewPilot> {
    return this.post('/api/pilots', 'NEW_PILOTS_PER_MINUTE', newPilot, { name, bot: true });
  }

  newRoom(token: string, options: NewRoomRequest): Promise<NewRoom> {
    return this.post('/api/rooms', 'NEW_ROOMS_PER_MINUTE', newRoom, options, token);
  }

  private async post<T>(
    path: string,
    limit: AddressLimit,
    answer: z.ZodType<T>,
    body: object,
    token?: string,
  ): Promise<T> {
    const { origin } = this;
    const timeout = AbortSignal.timeout(PATIENCE_SECONDS * 1000);
    const response = await fetch(origin + path, {
      method: 'POST',
      headers: token ? { Authorization: `Bearer ${token}` } : {},
      body: JSON.stringify(body),
      // Only the server that the user named is ever called.
      redirect: 'manual',
      signal: AbortSignal.any([this.signal, timeout]),
    }).catch((error) => {
      if (timeout.aborted) throw new Failure(`${origin} took longer than ${PATIENCE_SECONDS} s.`);
      throw new Failure(`Cannot connect to ${origin}: ${causeOf(error)}.`);
    });
    if (!response.ok) throw await this.refusal(response, path, limit);
    try {
      const bytes = await readPast(MAX_ANSWER_BYTES, response.body);
      return answer.parse(JSON.parse(bytes.toString()));
    } catch {
      throw new Failure(`${origin} did not answer POST ${path} as Edgewing does.`);
    }
  }

  private async refusal(response: Response, path: string, limit: AddressLimit): Promise<Failure> {
    const { status, headers } = response;
    const location = headers.get('Location');
    const reason = location ? `it has moved to ${location}` : await reasonIn(response);
    const remedy =
      status === TOO_MANY
        ? ` The limit on ${ADDRESS_LIMITS[limit]} from one address is ${limit}, under [[ratelimits]] in the server's wrangler.toml.`
        : '';
    return new Failure(`${this.origin} answered POST ${path} with ${status}: ${reason}${remedy}`);
  }
}
