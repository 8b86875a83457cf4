import type * as z from 'zod/mini';
import { type ErrorCode, errorResponse } from '../../api/errors.ts';
import { type NewPilot, newPilot, type PilotChanges, pilotCard } from '../../api/pilots.ts';
import { type NewRoomRequest, newRoom, roomInfo, roomList } from '../../api/rooms.ts';
import { PRIVATE_CHALLENGE } from '../../api/site.ts';
import { fromServer } from '../game/wording.ts';
import { savedPilot } from './saved-pilot.ts';
import { isPrivate } from './site.ts';

const TIMEOUT_MS = 20_000;

/** The server said no, in words that are fit to show. */
class Refused extends Error {
  readonly code: string;

  constructor({ code, message }: { code: string; message: string }) {
    super(fromServer(message));
    this.code = code;
  }
}

export const isRefusal = (error: unknown, code: ErrorCode): boolean =>
  error instanceof Refused && error.code === code;

let checkToken = async () => {};

/** Names what finds out about a token that a private server refused, and may save a newer one. */
export function onTokenRefused(check: () => Promise<void>): void {
  checkToken = check;
}

/** `fetch` for the API. A private server is sent the pilot's token with every read. */
export async function fetchApi(path: string, init: RequestInit = {}): Promise<Response> {
  const headers = new Headers(init.headers);
  if ((init.method ?? 'GET') !== 'GET' || headers.has('Authorization')) return fetch(path, init);
  const tokenNow = () => (isPrivate.get() ? savedPilot.read()?.token : undefined);
  const token = tokenNow();
  if (token) headers.set('Authorization', `Bearer ${token}`);
  const response = await fetch(path, { ...init, headers });
  if (response.headers.get('WWW-Authenticate') !== PRIVATE_CHALLENGE) return response;
  isPrivate.set(true);
  if (tokenNow() === token) await checkToken();
  return tokenNow() === token ? response : fetchApi(path, init);
}

const send = (path: string, init: RequestInit) =>
  fetchApi(path, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) }).catch((cause) => {
    throw new Error('The server cannot be reached. Check your connection.', { cause });
  });

const jsonIn = (response: Response): Promise<unknown> => response.json().catch(() => null);

function failureOf({ status }: Response, body: unknown): Error {
  const refusal = errorResponse.safeParse(body);
  if (refusal.success) return new Refused(refusal.data.error);
  // A limit in front of the Worker, such as Cloudflare's own, does not answer in JSON.
  if (status === 429) return new Error('The server is busy. Wait a minute, then try again.');
  return new Error(`The server's answer could not be read (status ${status}).`);
}

export async function request<T>(
  schema: z.ZodMiniType<T>,
  path: string,
  init: RequestInit = {},
): Promise<T> {
  const response = await send(path, init);
  const body = await jsonIn(response);
  const answer = schema.safeParse(body);
  if (response.ok && answer.success) return answer.data;
  throw failureOf(response, body);
}

export async function requestFile(path: string, init: RequestInit = {}): Promise<Blob> {
  const response = await send(path, init);
  if (!response.ok) throw failureOf(response, await jsonIn(response));
  return response.blob();
}

export function sending(method: string, body: object, token?: string): RequestInit {
  const headers = new Headers({ 'Content-Type': 'application/json' });
  if (token) headers.set('Authorization', `Bearer ${token}`);
  return { method, headers, body: JSON.stringify(body) };
}

export const createPilot = (name?: string, joinCode?: string) =>
  request(newPilot, '/api/pilots', sending('POST', { name, joinCode }));

export const patchPilot = ({ id, token }: NewPilot, changes: PilotChanges) =>
  request(pilotCard, `/api/pilots/${id}`, sending('PATCH', changes, token));

/** By default, the game's first mode. */
export type RoomWish = Pick<NewRoomRequest, 'mode' | 'options' | 'challenge' | 'beat'>;

export const createRoom = (token: string, wish: RoomWish = {}) =>
  request(newRoom, '/api/rooms', sending('POST', { ...wish, public: false }, token));

export const fetchRoom = (code: string) => request(roomInfo, `/api/rooms/${code}`);

export const quickJoin = (token: string, wish: RoomWish = {}) =>
  request(newRoom, '/api/rooms/quick-join', sending('POST', wish, token));

export const fetchRooms = () => request(roomList, '/api/rooms?include=full');
